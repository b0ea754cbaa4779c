### The working of a hand. Space is tight: all of this must fit a small phone.

## The chain of han, fu and payment

link-han = Han
link-fu = Fu
link-pays = Pays
part-han = { $source } { $han }
part-unrounded = { $fu }, rounded up
# $detail is a payment, or one of the winner-* messages.
part-limit = { $limit } · { $detail }
part-price = { $winner } { $payment }
part-honba = { $points } for honba
part-honba-each = { $points } each for honba
winner-ron = Non-dealer ron
winner-tsumo = Non-dealer tsumo
winner-dealer-ron = Dealer ron
winner-dealer-tsumo = Dealer tsumo
say-it = Say “{ $words }”

## Captions under the tiles

caption-fu = { $reason } { $fu }
caption-open-ron = open minimum
caption-dora =
    { $count ->
        [1] dora
       *[other] dora ×{ $count }
    }
caption-ura =
    { $count ->
        [1] ura
       *[other] ura ×{ $count }
    }
caption-red-five = red five

## A row of the score table

row-of-fu = { $winner }, { $fu } fu
row-of-limits = { $winner }, limits

## Hints

chip-no-fu = No fu
chip-dora = Dora { $count }
chip-dora-included = incl. { $count } dora
chip-dora-uncounted = { $count } dora, not counted

## "Show me"

working-find = { $winner }: find { $cell }.
working-add-honba = Add { $points } for honba.
working-add-honba-each = Add { $points } to each for honba.
