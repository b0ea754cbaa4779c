### The last hand: the cheapest win that takes a place. Each $rival and $discarder is a player-at.

exercise-about-overtake = What takes the place?
south-hand = South { $number }
sticks = Riichi sticks
scores = Scores
scores-afterwards = Scores afterwards
scoreboard-you = you
overtake-terms = What is the cheapest that passes? A tie is not enough.
overtake-terms-honba = What is the cheapest that passes, before honba? A tie is not enough.

## Show me

close-already = What lies on the table closes { $extras }, so any win will do.
close-extras = What lies on the table closes { $extras }.
close-direct = Twice the payment must be over { $points }.
close-ron = The payment must be over { $points }.
close-tsumo = All the shares, and { $rival }’s once more, must be over { $points }.

## Feedback

overtake-swing = Swing
overtake-ahead = Ahead
overtake-less-gap = { $swing } − { $gap } behind
overtake-cheaper = Cheaper
after-direct = After { $payment } from { $discarder }
after-ron = After { $payment } from another, here { $discarder }
after-tsumo = After a tsumo of { $payment }
rarer-need = With more fu, { $payment } will do: { $count }.
rarer-right = Your { $answer } is cheaper still, with { $count }.
note-honba-added = { $answer } has the honba in it. Give the payment before honba.
note-not-cheapest = { $answer } is enough, but a cheaper hand is too.

## Slips

ask-direct-hit = Did you count the hit once? What you gain, { $rival } also loses.
ask-rival-share = Did you count only what you take in? { $rival } also drops by a share.
ask-rival-is-dealer = Did you take the smaller share? { $rival } is the dealer and pays the larger.
ask-rival-not-dealer = Did you take the dealer’s share? { $rival } pays the smaller one.
ask-gap-honba = Did you leave out the honba? They close the gap too.
ask-gap-honba-once = Did you count the honba once? { $rival } also drops by paying them.
ask-sticks = Did you leave out the riichi sticks? The winner takes them all.
ask-tie = That only draws level. Did you take a tie as enough?

## The tool

tools-overtake = Overtake
tools-overtake-detail = From the scores, what you need for each place
overtake-seat = Your seat
fewer-sticks = One stick fewer
more-sticks = One stick more
negate-score = Change the sign for { $player }
overtake-enter-scores = Enter every score in full, such as 25200.
overtake-standing = You are { $place }.
overtake-standing-tied = You are tied for { $place }.
overtake-odd-total = With the sticks these add up to { $total }. Is one mistyped?
overtake-for-place =
    { $points ->
        [0] For { $place }: Level with { $rival }
       *[other] For { $place }: { $points } behind { $rival }
    }
overtake-tool-terms = Payments are before honba, and a tie is not enough. If you declare riichi, move your stick from your score to the table first.
