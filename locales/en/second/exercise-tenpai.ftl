### A ready hand: its waits, then its cheapest and its dearest win.

exercise-about-tenpai = Waits and their prices
tile-to-come = The tile to come
which-waits = What are the waits?
waits-yaku-or-not = Pick them all, with a yaku or without
waits-picked = Done
wait-count =
    { $count ->
        [1] There is one wait.
       *[other] There are { $count } waits.
    }
tenpai-waits = Waits
cheapest = Cheapest
dearest = Dearest
ask-cheapest-ron = Price the cheapest win, a ron
ask-cheapest-tsumo = Price the cheapest win, a tsumo
ask-dearest-ron = Price the dearest win, a ron
ask-dearest-tsumo = Price the dearest win, a tsumo
without-ura-or-red = Count no ura, and no red winning tile.
without-ura = Count no ura.
without-red = The winning tile is not red.

## Feedback

price-range = { $cheapest } – { $dearest }
prices-with-honba = with honba
waits-on = Waits: { $tiles }
so-many-tiles = { $count } tiles
said-cheapest = You said { $payment } for the cheapest
said-dearest = You said { $payment } for the dearest
waits-were-wrong = Those were not the waits
part-was-shown = Part of the answer was shown
waits-missed = You missed { $tiles }.
waits-invented = It does not wait on { $tiles }.
priced-another-wait = { $payment } is the win on { $tile }.
wait-has-no-yaku = No yaku
