### The exercises that ask for one count, and the one that asks for each in turn.

exercise-about-yaku = Pick every one
exercise-about-dora = With red fives and ura
exercise-about-han = Yaku and dora
exercise-about-fu-part = Triplet, kan, pair or wait
exercise-about-steps = Yaku, han, fu, payment

## Questions

pick-every-yaku = Pick every yaku
picks-done = Done
how-many-dora = How many dora, with red fives and ura?
how-many-plain-dora = How many dora?
how-many-dora-of-three = How many dora, with red, ura and kita?
how-many-han = How many han? A yakuman is 13+.
han-or-more = { $han }+
han-amount-or-more = { $han }+ han
lit-wait-fu = How many fu for the lit wait?
lit-pair-fu = How many fu for the lit pair?
lit-triplet-fu = How many fu for the lit triplet?
lit-kan-fu = How many fu for the lit kan?
lit-tiles = Lit: { $tiles }
lit-part-is = This is the { $part }.

## Dora

dora-amount = { $count } dora
dora-pointing = { $shown } → { $dora }
dora-none-shown = No indicator

## The fu of one part

rule-wide-wait = A two-sided or two-pair wait earns nothing
rule-narrow-wait = A closed, edge or single wait earns fu
note-wait-at-most = This wait does earn fu, but no wait earns more than { $fu }.
rule-double-wind-pair = Both seat and round wind, under these rules
rule-seat-wind-pair = A pair of the seat wind earns fu
rule-round-wind-pair = A pair of the round wind earns fu
rule-dragon-pair = A pair of dragons earns fu
rule-guest-wind-pair = Neither the seat wind nor the round wind
rule-number-pair = A pair of number tiles earns nothing
rule-triplet = Base fu of a triplet
rule-kan = Base fu of a kan
rule-concealed = Concealed
rule-called = Open
rule-ron = Finished by ron, so it counts as open
rule-terminals = Terminals or honours
rule-simples = Simples, 2 to 8

## Yaku. Each flaw is a sentence of its own, shown after yaku-ruled-out and on the same line if it fits.

yaku-errors =
    { $added ->
        [0] { $missed } missed
       *[other]
            { $missed ->
                [0] { $added } too many
               *[other] { $missed } missed, { $added } too many
            }
    }
yaku-left-out = You missed:
yaku-was-picked = You picked it.
yaku-ruled-out = Not { $yaku }.
flaw-open = The hand is open.
flaw-not-shown = The table does not show it.
flaw-ron = The hand was won by ron.
flaw-tsumo = The hand was won by tsumo.
flaw-replaced = { $yaku } takes its place.
flaw-yakuman = Nothing less counts beside a yakuman.
flaw-poorer-reading = Only a reading that pays less has it.
flaw-is-seven-pairs = The hand reads as seven pairs.
flaw-not-seven-pairs = These are not seven different pairs.
flaw-closed-wait = It is a closed wait.
flaw-edge-wait = It is an edge wait.
flaw-wait = It is a { $wait }.
flaw-value-pair = The pair, { $tile }, is a yaku tile.
flaw-holds = The hand holds { $tile }.
flaw-group = It has the { $group }.
flaw-inside = The { $group } has only 2 to 8.
flaw-second-suit = There is more than one suit.
flaw-twin-runs =
    { $count ->
        [0] No two runs are the same.
       *[other] Only one run comes twice.
    }
flaw-too-few =
    { $count ->
        [0] The hand has no { $tile }.
        [1] It has only one { $tile }.
       *[other] It has only { $count } { $tile } tiles.
    }
flaw-other-wind = That needs { $needed }, not { $held }.
flaw-no-run = There is no run from { $tile }.
flaw-no-triplet = There is no triplet of { $tile }.
flaw-ron-triplet = The ron makes the { $tile } triplet open.
flaw-concealed-triplets =
    { $count ->
        [0] It has no concealed triplet.
        [1] It has only one concealed triplet.
       *[other] It has only { $count } concealed triplets.
    }
flaw-kans =
    { $count ->
        [0] It has no kan.
        [1] It has only one kan.
       *[other] It has only { $count } kans.
    }

## Step by step

stage-yaku = Yaku
stage-han = Han
stage-fu = Fu
stage-payment = Pays
stages = Stages
step-skipped = skipped
steps-missed = Missed: { $stages }
step-said = You said { $said }.
replay-step-by-step = Replay step by step
