### The working of a hand. Space is tight: all of this must fit a small phone.

## The chain of han, fu and payment

link-han = 翻
link-fu = 符
link-pays = 点数
part-han = { $source } { $han }
part-unrounded = { $fu }符を切り上げ
# $detail is a payment, or one of the winner-* messages.
part-limit = { $limit }・{ $detail }
part-price = { $winner } { $payment }
part-honba = 本場 { $points }
part-honba-each = 本場 各{ $points }
winner-ron = 子のロン
winner-tsumo = 子のツモ
winner-dealer-ron = 親のロン
winner-dealer-tsumo = 親のツモ
say-it = 申告は「{ $words }」

## Captions under the tiles

caption-fu = { $reason } { $fu }符
caption-open-ron = 喰い平和形
caption-dora =
    { $count ->
        [1] ドラ
       *[other] ドラ{ $count }
    }
caption-ura =
    { $count ->
        [1] 裏
       *[other] 裏{ $count }
    }
caption-red-five = 赤

## A row of the score table

row-of-fu = { $winner }・{ $fu }符
row-of-limits = { $winner }・満貫以上

## Hints

chip-no-fu = 符なし
chip-dora = ドラ{ $count }
chip-dora-included = ドラ{ $count }込み
chip-dora-uncounted = ドラ{ $count }は数えない

## "Show me"

working-find = { $winner }の{ $cell }を探します。
working-add-honba = 本場の{ $points }点を足します。
working-add-honba-each = 本場の{ $points }点をそれぞれに足します。
