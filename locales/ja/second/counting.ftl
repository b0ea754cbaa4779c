### The exercises that ask for one count, and the one that asks for each in turn.

exercise-about-yaku = 役をすべて選ぶ
exercise-about-dora = 赤と裏も数える
exercise-about-han = 役とドラを足す
exercise-about-fu-part = 刻子・槓子・雀頭・待ち
exercise-about-steps = 役・翻・符・点数

## Questions

pick-every-yaku = 役をすべて選んでください
picks-done = 決定
how-many-dora = 赤と裏も合わせて、ドラは何枚？
how-many-plain-dora = ドラは何枚？
how-many-dora-of-three = 赤・裏・抜きも合わせて、ドラは何枚？
how-many-han = 何翻？（役満は13+）
han-or-more = { $han }+
han-amount-or-more = { $han }翻以上
lit-wait-fu = 光っている待ちは何符？
lit-pair-fu = 光っている雀頭は何符？
lit-triplet-fu = 光っている刻子は何符？
lit-kan-fu = 光っている槓子は何符？
lit-tiles = 光っている牌：{ $tiles }
lit-part-is = これは{ $part }です。

## Dora

dora-amount = ドラ{ $count }
dora-pointing = { $shown }→{ $dora }
dora-none-shown = 表示牌なし

## The fu of one part

rule-wide-wait = 両面・シャンポン待ちに符は付かない
rule-narrow-wait = カンチャン・ペンチャン・単騎待ちは符が付く
note-wait-at-most = 符の付く待ちですが、待ちの符は{ $fu }符までです。
rule-double-wind-pair = 自風かつ場風（このルールの連風牌）
rule-seat-wind-pair = 自風の雀頭は符が付く
rule-round-wind-pair = 場風の雀頭は符が付く
rule-dragon-pair = 三元牌の雀頭は符が付く
rule-guest-wind-pair = 自風でも場風でもないオタ風
rule-number-pair = 数牌の雀頭に符は付かない
rule-triplet = 刻子の基本
rule-kan = 槓子の基本
rule-concealed = 鳴いていない
rule-called = 鳴いている
rule-ron = ロンで完成したので明刻扱い
rule-terminals = 1・9・字牌
rule-simples = 2〜8の数牌

## Yaku. Each flaw is a sentence of its own, shown after yaku-ruled-out and on the same line if it fits.

yaku-errors =
    { $added ->
        [0] 見落とし{ $missed }つ
       *[other]
            { $missed ->
                [0] 選びすぎ{ $added }つ
               *[other] 見落とし{ $missed }つ、選びすぎ{ $added }つ
            }
    }
yaku-left-out = 見落とし：
yaku-was-picked = 選んだ役です。
yaku-ruled-out = { $yaku }は不成立。
flaw-open = 鳴いています。
flaw-not-shown = 卓にその表示がありません。
flaw-ron = ロンアガリです。
flaw-tsumo = ツモアガリです。
flaw-replaced = { $yaku }とは複合しません。
flaw-yakuman = 役満と通常役は複合しません。
flaw-poorer-reading = 安くなる取り方でしか付きません。
flaw-is-seven-pairs = 七対子の形です。
flaw-not-seven-pairs = 7種類の対子ではありません。
flaw-closed-wait = カンチャン待ちです。
flaw-edge-wait = ペンチャン待ちです。
flaw-wait = { $wait }です。
flaw-value-pair = 雀頭の{ $tile }が役牌です。
flaw-holds = { $tile }があります。
flaw-group = { $group }があります。
flaw-inside = { $group }に1・9・字牌がありません。
flaw-second-suit = 数牌が2色以上あります。
flaw-twin-runs =
    { $count ->
        [0] 同じ順子が2つありません。
       *[other] 同じ順子の組が1つだけです。
    }
flaw-too-few =
    { $count ->
        [0] { $tile }がありません。
       *[other] { $tile }が{ $count }枚だけです。
    }
flaw-other-wind = 必要なのは{ $held }ではなく{ $needed }です。
flaw-no-run = { $tile }からの順子がありません。
flaw-no-triplet = { $tile }の刻子がありません。
flaw-ron-triplet = ロンした{ $tile }は明刻扱いです。
flaw-concealed-triplets =
    { $count ->
        [0] 暗刻がありません。
       *[other] 暗刻が{ $count }つだけです。
    }
flaw-kans =
    { $count ->
        [0] 槓子がありません。
       *[other] 槓子が{ $count }つだけです。
    }

## Step by step

stage-yaku = 役
stage-han = 翻
stage-fu = 符
stage-payment = 点数
stages = 手順
step-skipped = 不要
steps-missed = 間違い：{ $stages }
step-said = 答えは{ $said }ではありません。
replay-step-by-step = 順を追ってやり直す
