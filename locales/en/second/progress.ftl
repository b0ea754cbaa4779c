### The Progress screen.

progress-title = Progress
nothing-yet = Once you have scored some hands, your pace and your slips show here.
no-weakness = No habit of missing and no slow spot shows in your answers yet.
drill-topic = Drill: { $topic }
past-runs = Past runs
confused = Payments most confused
said-for = { $said } said for { $right }
times = { $count }×

## Trends

trends = All answers
which-answers = Which answers
unaided = As at a table
aided = The others
aided-means = These are answers with hints, on a retry, said aloud, to one step alone, or to someone else's call.
total-answers = Answers
total-right = Right
mean-time = Mean time
accuracy-over-time = Right answers

## By topic

tap-to-drill = A bar shows the share missed, from five answers on. Tap one to drill it.
missed-of = { $missed } of { $total } missed
topic-group-slips = By slip
topic-group-fu = By fu, below mangan
topic-group-winner = By win and seat
topic-group-source = By yaku source
topic-group-kind = By kind of hand

## Pace

no-trend-yet = The trend shows after about fifty hands.
play-without-hints = Turn hints off and play
seconds-for-each-price = Seconds for each price
in-whole-hands = In whole hands
from-han-and-fu = From han and fu
whose-prices = Who won, and how
costs-most = What costs you most
slower-than-others = { $time } slower than your others
speed-check-why = Something may be slowing you. Ten quick questions will tell.
more-figures = More figures
mastered-means = mastered: right within { $seconds } s
all-rows = All rows
