### The working of a hand. Space is tight: all of this must fit a small phone.

## The chain of han, fu and payment

link-han = 番数
link-fu = 符数
link-pays = 点数
part-han = { $source } { $han }
part-unrounded = { $fu }符，进位
# $detail is a payment, or one of the winner-* messages.
part-limit = { $limit } · { $detail }
part-price = { $winner } { $payment }
part-honba = 本场 { $points }
part-honba-each = 本场 各{ $points }
winner-ron = 闲家荣和
winner-tsumo = 闲家自摸
winner-dealer-ron = 庄家荣和
winner-dealer-tsumo = 庄家自摸
say-it = 报“{ $words }”

## Captions under the tiles

caption-fu = { $reason } { $fu }符
caption-open-ron = 副露保底
caption-dora =
    { $count ->
        [1] 宝牌
       *[other] 宝牌×{ $count }
    }
caption-ura =
    { $count ->
        [1] 里宝
       *[other] 里宝×{ $count }
    }
caption-red-five = 赤宝

## A row of the score table

row-of-fu = { $winner }，{ $fu }符
row-of-limits = { $winner }，满贯起

## Hints

chip-no-fu = 不计符
chip-dora = 宝牌 { $count }
chip-dora-included = 含{ $count }宝牌
chip-dora-uncounted = { $count }宝牌，不计入

## "Show me"

working-find = { $winner }：查{ $cell }。
working-add-honba = 加上本场的{ $points }点。
working-add-honba-each = 每家再加本场的{ $points }点。
