### The exercises that ask for one count, and the one that asks for each in turn.

exercise-about-yaku = 选出所有役种
exercise-about-dora = 含赤宝牌和里宝牌
exercise-about-han = 役种加宝牌
exercise-about-fu-part = 刻子、杠、雀头、听牌
exercise-about-steps = 役、番、符、点数

## Questions

pick-every-yaku = 选出所有役种
picks-done = 确定
how-many-dora = 算上赤宝和里宝，共几个宝牌？
how-many-dora-of-three = 算上赤宝、里宝和拔北，共几个宝牌？
how-many-plain-dora = 共几个宝牌？
how-many-han = 共几番？役满选13+。
han-or-more = { $han }+
han-amount-or-more = { $han }+番
lit-wait-fu = 高亮的听牌形有几符？
lit-pair-fu = 高亮的雀头有几符？
lit-triplet-fu = 高亮的刻子有几符？
lit-kan-fu = 高亮的杠子有几符？
lit-tiles = 高亮：{ $tiles }
lit-part-is = 这是{ $part }。

## Dora

dora-amount = { $count }宝牌
dora-pointing = { $shown } → { $dora }
dora-none-shown = 无指示牌

## The fu of one part

rule-wide-wait = 两面、双碰听牌不加符
rule-narrow-wait = 嵌张、边张、单骑听牌加符
note-wait-at-most = 这种听牌确实加符，但听牌形最多只加{ $fu }符。
rule-double-wind-pair = 连风雀头，按当前规则计
rule-seat-wind-pair = 自风作雀头加符
rule-round-wind-pair = 场风作雀头加符
rule-dragon-pair = 三元牌作雀头加符
rule-guest-wind-pair = 客风：既非自风也非场风
rule-number-pair = 数牌作雀头不加符
rule-triplet = 刻子的基数
rule-kan = 杠子的基数
rule-concealed = 暗刻或暗杠
rule-called = 明刻或明杠
rule-ron = 荣和凑成，算明刻
rule-terminals = 幺九牌（1、9、字牌）
rule-simples = 中张牌（2～8）

## Yaku. Each flaw is a sentence of its own, shown after yaku-ruled-out and on the same line if it fits.

yaku-errors =
    { $added ->
        [0] 漏选{ $missed }个
       *[other]
            { $missed ->
                [0] 错选{ $added }个
               *[other] 漏选{ $missed }个，错选{ $added }个
            }
    }
yaku-left-out = 漏选：
yaku-was-picked = 你选了这个役。
yaku-ruled-out = { $yaku }不成立。
flaw-open = 这手牌有副露。
flaw-not-shown = 牌桌上没有这项标示。
flaw-ron = 这手牌是荣和。
flaw-tsumo = 这手牌是自摸。
flaw-replaced = 已计{ $yaku }，不复合。
flaw-yakuman = 役满不与普通役复合。
flaw-poorer-reading = 只有点数更低的拆法才有。
flaw-is-seven-pairs = 这手牌按七对子算。
flaw-not-seven-pairs = 不是七个不同的对子。
flaw-closed-wait = 听的是嵌张。
flaw-edge-wait = 听的是边张。
flaw-wait = 这是{ $wait }。
flaw-value-pair = 雀头{ $tile }是役牌。
flaw-holds = 手里有{ $tile }。
flaw-group = 手里有{ $group }。
flaw-inside = { $group }不带幺九。
flaw-second-suit = 数牌不止一种花色。
flaw-twin-runs =
    { $count ->
        [0] 没有两组相同的顺子。
       *[other] 只有一个一杯口。
    }
flaw-too-few =
    { $count ->
        [0] 手里没有{ $tile }。
       *[other] { $tile }只有{ $count }张。
    }
flaw-other-wind = 要的是{ $needed }，不是{ $held }。
flaw-no-run = 没有{ $tile }起的顺子。
flaw-no-triplet = 没有{ $tile }的刻子。
flaw-ron-triplet = 荣和的{ $tile }算明刻。
flaw-concealed-triplets =
    { $count ->
        [0] 没有暗刻。
       *[other] 暗刻只有{ $count }组。
    }
flaw-kans =
    { $count ->
        [0] 没有杠子。
       *[other] 杠子只有{ $count }组。
    }

## Step by step

stage-yaku = 役种
stage-han = 番数
stage-fu = 符数
stage-payment = 点数
stages = 步骤
step-skipped = 跳过
steps-missed = 错在：{ $stages }
step-said = 你答的是{ $said }。
replay-step-by-step = 分步重做
