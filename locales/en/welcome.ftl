### A new player's first minutes.

## Hints, offered after misses

go-on-with-hints = Go on with hints
play-with-hints = Play with hints

## The first question. $yaku is a list, and $count such as "3 han 30 fu".

what-does-it-pay = What does it pay?
no-idea-teach-me = No idea: teach me
teach-me = Teach me
opener-right = Right. { $yaku }: { $count }.
opener-wrong = { $yaku }: { $count }.
opener-said = You said { $payment }, the price of { $count }.

## The question of set-up

where-do-you-play = Where do you play?
where-club = A club or tournament
not-sure = Not sure
not-sure-detail = Basic rules, for now
