### Paying with sticks.

exercise-about-sticks = Pay your share, or give change
exercise-about-call = Accept it, or object
plain-sticks = Plain sticks
plain-sticks-detail = They differ only in their dots.
five-hundred-stick = Sets with a 500 stick

## The question

sticks-your-seat = You: { $seat }
riichi-stick-count = { $count } riichi
sticks-dealt-in = You dealt in. { $winner } calls
sticks-tsumo = { $winner } wins by tsumo, and calls
sticks-own-ron = You won by ron from { $payer }, and called
sticks-own-tsumo = You won by tsumo, and called
sticks-draw = A draw, and you are not ready
sticks-you-owe = You owe { $owed }
sticks-they-owe = { $payer } owes { $owed }
sticks-lays-down = { $payer } lays down
sticks-you-lay = You lay down { $points }
sticks-your-change = Your change: { $points }
your-tray = Your tray
take-back = Take back
pay = Pay
give-change = Give change
which-sticks = Which sticks do you lay down?
which-change = What change do you give?

## The working

sticks-ron-share = The discarder pays { $points }.
sticks-all-share = Everyone pays { $points }.
sticks-dealer-share = The dealer pays { $points }.
sticks-non-dealer-share = A non-dealer pays { $points }.
sticks-with-honba = Honba add { $extra }, making { $owed }.
sticks-draw-share = { $payers ->
    [one] You alone are not ready, so you pay all { $total }.
    *[other] The { $payers } who are not ready share { $total }: { $owed } each.
    }
riichi-sticks-taken = Riichi sticks go to the winner, at no further cost.
riichi-sticks-stay = Riichi sticks stay on the table.
sticks-exactly = { $points } exactly
sticks-with-change = { $points }, { $back } back
sticks-paid = { $points } paid
sticks-change = { $points } back
sticks-neatest = The neatest way
sticks-keeps-thousand = Neater: keep a 1000 for riichi
sticks-moves-fewer = Neater: fewer sticks move

## A miss

sticks-you-laid = You laid down { $points }
review-laid = you laid down { $points }
sticks-short = That is { $points } short.
sticks-over = That is { $points } too much.
sticks-comes-back = A { $stick } would come straight back as change.
ask-dealers-share = Did you take a non-dealer's share? East is the dealer.
ask-non-dealers-share = Did you take the dealer's share? Only East pays that.
ask-honba-share = Was it the honba? Each is { $ron } on a ron, and { $each } a player on a tsumo.
ask-draw-share = Did you count who is ready?
sticks-ready = Ready: { $seats }
untimed = not timed
