### What the coach says of a wrong answer. It asks; it does not accuse.

## The name of each habit

slip-dora-missed = Dora missed
slip-red-five-missed = Red five missed
slip-ura-missed = Ura dora missed
slip-kita-missed = Pulled North missed
slip-one-man-indicator = 1 man indicator misread
slip-indicator-as-dora = Indicator taken as dora
slip-indicator-wrap = Indicator wrapped wrongly
slip-indicator-backwards = Indicator read backwards
slip-yaku-missed = A yaku missed
slip-open-han-not-reduced = Open yaku counted as closed
slip-open-tsumo-han = Tsumo han on an open hand
slip-pinfu-granted = Pinfu granted wrongly
slip-pinfu-denied = Pinfu denied wrongly
slip-poorer-reading = A poorer reading
slip-closed-ron-fu-missed = Closed ron fu missed
slip-closed-ron-fu-on-tsumo = 10 fu added to a closed tsumo
slip-wait-fu-missed = Wait fu missed
slip-wait-fu-added = Wait fu added wrongly
slip-pinfu-tsumo-fu = Pinfu tsumo as 30 fu
slip-triplet-fu = Triplet fu miscounted
slip-kan-fu = Kan fu miscounted
slip-ron-triplet-concealed = Ron triplet taken as concealed
slip-pair-fu = Pair fu miscounted
slip-tsumo-fu-missed = Tsumo fu missed
slip-fu-not-rounded = Fu not rounded up
slip-open-ron-20-fu = Open ron as 20 fu
slip-seven-pairs-fu = Seven pairs as 30 fu
slip-dealer-swapped = Dealer and non-dealer mixed up
slip-order-swapped = Tsumo payments swapped
slip-kiriage = The other kiriage rule
slip-honba-missed = Honba left out
slip-honba-share = Honba shared wrongly
slip-honba-as-300 = Honba as 300 with three players
slip-limit-missed = Limit missed
slip-limit-misjudged = Wrong limit
slip-total-for-split = Total given for a tsumo
slip-zeros = A zero dropped or added
slip-neighbour-cell = Neighbouring table cell
slip-yaku-granted = A yaku that is not there
slip-wait-overlooked = A wait overlooked
slip-wait-invented = A wait that is not there
slip-change-ignored = A change overlooked

## What an answer would have been right for

note-would-be = { $answer } would be { $cell }.
note-would-be-yakuman = { $answer } would be { $count } yakuman.
note-before-honba = { $answer } would be { $cell } before honba. Did you leave them out too?
note-no-hand = { $winner } never pays { $answer }.
note-no-hand-honba = { $winner } with { $honba } honba never pays { $answer }.
note-right-under = It would be right under these rules: { $presets }.
note-fits = Your answer fits { $cell }.
note-han-short =
    { $han ->
        [1] One han short.
       *[other] { $han } han short.
    }
note-han-over =
    { $han ->
        [1] One han too many.
       *[other] { $han } han too many.
    }
ask-slip = { $slip }?

## Dora. The player counted $seen of the $held that the hand has.

ask-dora = Did you miss the dora, { $tile }?
ask-some-dora =
    { $seen ->
        [0] Did you miss the { $held } dora?
       *[other] Did you count only { $seen } of the { $held } dora?
    }
ask-ura = Did you miss the ura dora, { $tile }?
ask-some-ura =
    { $seen ->
        [0] Did you miss the { $held } ura dora?
       *[other] Did you count only { $seen } of the { $held } ura dora?
    }
ask-red-five = Did you miss the red five?
ask-some-red-fives =
    { $seen ->
        [0] Did you miss the { $held } red fives?
       *[other] Did you count only { $seen } of the { $held } red fives?
    }
ask-kita = Did you miss the pulled North? It is one han.
ask-some-kita =
    { $seen ->
        [0] Did you miss the { $held } pulled Norths?
       *[other] Did you count only { $seen } of the { $held } pulled Norths?
    }
ask-one-man-indicator = Did you look for 2 man? With three players, after { $shown } comes { $dora }.
ask-indicator-itself = Did you count the indicator itself? After { $shown } comes { $dora }.
ask-indicator-wrap = Did you miss the wrap-around? After { $shown } comes { $dora }.
ask-indicator-backwards = Did you read the indicator backwards? After { $shown } comes { $dora }.

## Yaku

ask-yaku = Did you miss { $yaku }?
ask-open-yaku = Did you count { $yaku } as closed? Open, it is one han less.
ask-open-yaku-several = Did you count the hand as closed? Open, two of its yaku lose a han.
ask-open-tsumo = Did you count a han for tsumo? Only a closed hand gets it.
ask-pinfu-open = Did you count pinfu? It needs a closed hand.
ask-pinfu-granted = Did you count pinfu? It fails on the { $spoiler }.
ask-pinfu-denied = Did you rule out pinfu? It reads as four runs with a two-sided wait.
ask-reading = Did you group the tiles another way? The reading that pays most counts.

## Fu

ask-closed-ron = Did you leave out the 10 fu for a closed ron?
ask-closed-tsumo = Did you add 10 fu for a closed hand? That is for ron only.
ask-wait-missed = Did you leave out the 2 fu for the { $wait }?
ask-wait-added = Did you count fu for the wait? The { $wait } earns none.
ask-pinfu-tsumo = Did you add fu for tsumo? Pinfu tsumo stays at 20.
ask-group = The { $group } is { $fu } fu. Did you count it otherwise?
ask-some-triplet = Did you miscount one of the triplets? They are { $fu } fu.
ask-some-kan = Did you miscount one of the kans? They are { $fu } fu.
ask-ron-triplet = Did you take the { $tile } triplet as concealed? The ron makes it open.
ask-tsumo-fu = Did you leave out the 2 fu for tsumo?
ask-rounding = Did you round the fu up? { $sum } becomes { $fu }.
ask-open-ron = Did you stop at 20 fu? An open ron has at least 30.
ask-seven-pairs = Did you round seven pairs up? It stays at 25 fu.

## The table

ask-is-dealer = Did you read the non-dealer's table? East is the dealer.
ask-not-dealer = Did you read the dealer's table? Only East is the dealer.
ask-order = Right numbers, other order? The non-dealers' share comes first.
ask-kiriage-on = Did you forget kiriage? These rules round this up to mangan.
ask-kiriage-off = Did you round up to mangan? These rules do not.
ask-honba = Did you leave out the { $honba } honba?
ask-honba-ron = Did you add too little for honba? On a ron each adds { $points }.
ask-honba-tsumo = Did you add too much for honba? Each adds { $points } to each payment.
ask-honba-of-four = Did you add 300 a honba? With three players each adds { $points }.
ask-past-limit = Did you keep doubling? { $count } is capped at { $limit }.
ask-short-of-limit = Did you take it for a mangan? { $count } falls short.
ask-which-limit = Did you pick the wrong limit? This is { $value }.
ask-total = Did you give a total? On a tsumo, say what each player pays.
ask-zeros = The digits are right. Did a zero slip?
ask-neighbour = Did you slip one cell in the table?

slip-direct-hit-once = Direct hit counted once
slip-rival-share-missed = Rival’s tsumo share left out
slip-dealer-share = Wrong share for the rival
slip-gap-honba-missed = Honba left out of a gap
slip-gap-honba-once = Rival’s honba counted once
slip-sticks-missed = Riichi sticks forgotten
slip-tie-as-enough = A tie taken as enough

slip-paid-short = Paid short
slip-stick-comes-back = A stick too many
slip-change-miscounted = Change miscounted
slip-wrong-share = The other seat's share
slip-honba-unpaid = Honba unpaid
slip-honba-mispaid = Honba paid at the wrong rate
slip-draw-share = The wrong share of a draw
