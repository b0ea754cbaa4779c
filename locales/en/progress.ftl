### The Progress screen.

progress-title = Progress
nothing-yet = After a run, this page shows where you miss and where you are slow.
cells-mastered = { $winner }: { $mastered } of { $total } mastered
rarer-rows = Show 60 to 110 fu
map-means = Each number counts your answers without hints. Mastered means right and within ten seconds. Tap a cell to drill it, or for its lesson if you have not had that yet.
answer-count = answers: { $count }
weak-points = Weak points
no-weakness = No weak point shows in your answers.
drill-topic = Drill: { $topic }
past-runs = Past runs
all-past-runs = Show all
confused = Payments most confused
said-for = { $said } said for { $right }
times = { $count }×

## Trends

trends = Trends
which-answers = Which answers
unaided = As at a table
aided = With help
aided-means = These are answers with hints, on a retry, to one step alone, or to someone else's call.
total-answers = Answers
total-right = Right
mean-time = Mean time
accuracy-over-time = Right answers
speed-over-time = Time to answer
chart-point = from { $date }: { $value }

## By topic

where-you-miss = Where you miss
tap-to-drill = A bar shows the share missed, from five answers on. Tap one to drill it.
missed-of = { $missed } of { $total } missed
topic-group-slips = By slip
topic-group-fu = By fu, below mangan
topic-group-winner = By win and seat
topic-group-source = By yaku source
topic-group-kind = By kind of hand
