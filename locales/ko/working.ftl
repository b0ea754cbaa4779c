### The working of a hand. Space is tight: all of this must fit a small phone.

## The chain of han, fu and payment

link-han = 판
link-fu = 부
link-pays = 점수
part-han = { $source } { $han }
part-unrounded = { $fu }부, 올림
# $detail is a payment, or one of the winner-* messages.
part-limit = { $limit } · { $detail }
part-price = { $winner } { $payment }
part-honba = 본장 { $points }
part-honba-each = 본장 각 { $points }
winner-ron = 자의 론
winner-tsumo = 자의 쯔모
winner-dealer-ron = 친의 론
winner-dealer-tsumo = 친의 쯔모
say-it = 말할 때 “{ $words }”

## Captions under the tiles

caption-fu = { $reason } { $fu }부
caption-open-ron = 후로 최소
caption-dora =
    { $count ->
        [1] 도라
       *[other] 도라 ×{ $count }
    }
caption-ura =
    { $count ->
        [1] 뒷도라
       *[other] 뒷도라 ×{ $count }
    }
caption-red-five = 적도라

## A row of the score table

row-of-fu = { $winner }, { $fu }부
row-of-limits = { $winner }, 만관 이상

## Hints

chip-no-fu = 부수 무관
chip-dora = 도라 { $count }
chip-dora-included = 도라 { $count } 포함
chip-dora-uncounted = 도라 { $count }, 세지 않음

## "Show me"

working-find = { $winner }에서 { $cell } 칸을 찾으세요.
working-add-honba = 본장 { $points }점을 더하세요.
working-add-honba-each = 본장 { $points }점을 각각 더하세요.
