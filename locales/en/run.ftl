### A question, its feedback and its Why.

leave-run = Leave the run
rules-of-run = The rules of this run
hand-of = Hand { $number } of { $total }
discarder-pays =
    { $honba ->
        [0] Discarder pays
       *[other] Discarder pays, with honba
    }
everyone-pays =
    { $honba ->
        [0] Everyone pays
       *[other] Everyone pays, with honba
    }
non-dealers-pay =
    { $honba ->
        [0] Non-dealers pay
       *[other] Non-dealers + honba
    }
non-dealer-pays =
    { $honba ->
        [0] Non-dealer pays
       *[other] Non-dealer + honba
    }
dealer-pays =
    { $honba ->
        [0] Dealer pays
       *[other] Dealer + honba
    }
all = all
keypad = Keypad
backspace = Backspace
declare = Declare
to-dealer = Dealer ›
to-non-dealers = ‹ Non-dealers
to-non-dealer = ‹ Non-dealer
# $payment is drawn large, on a line of its own.
announces =
    { $honba ->
        [0] { $seat } announces { $payment }
       *[other] { $seat } announces, with honba, { $payment }
    }
announced = The call was { $payment }.
slip-in-call = Their likely slip: { $slip }.
objecting = Not { $payment }, but:
accept = Accept
object = Object
right = Right
wrong = Wrong
you-said = You said { $payment }
you-accepted = You accepted { $payment }
announcement-right = Right, in { $time }. The answer is { $payment }.
announcement-wrong = Wrong. The answer is { $payment }.
announcement-answer = The answer is { $payment }.
why = Why
next = Next
see-result = Result
show-me = Show me
call-the-payment = Call the payment aloud
call-the-yaku = Name every yaku aloud
call-the-correction = Is it right? If not, call the payment aloud.
check-answer = Show the answer
check-answer-after = Tap once you have said it
said-it = Said it
missed-it = Missed
answer-shown = The answer
time-up = Time is up
hand-number = Hand { $number }
lives-left = Lives: { $lives }

## Why

payment = Payment
fu-count = Fu
total = Total
shortcut = Shortcut
losing-reading = The reading that loses
also-fits = Your answer also fits
fu-do-not-matter = The fu do not change this price.
share-hand = Share this hand
drill-like-this = Drill hands like this
see-in-table = { $cell } in the score table
call-was-right = The call of { $payment } was right.
call-was-wrong = The call of { $payment } was wrong.

reread-cards = Cards

clock-waits = The clock starts with your first key.
unnamed-sender = A player
against = { $name }’s times
rival-took = { $name }: { $time }
rival-right = { $name }: right
rival-missed = { $name }: missed
