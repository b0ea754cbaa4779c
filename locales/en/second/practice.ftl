### The Practice tab.

practice-title = Practice
review-accepted = you accepted { $answer }
theme-set-aside = { $theme } is off: these rules and themes have too few such hands.
practice-play = Play
practice-options = Options
practice-reset = Reset
practice-daily-played = Today: { $right } of { $total } right
exercise-group-counting = Counting
exercise-group-about-counting = Yaku, dora, han or fu alone
exercise-group-score-table = The score table
exercise-group-about-score-table = Han and fu to points
exercise-group-at-the-table = At the table
exercise-group-about-at-the-table = Check a call, pay with sticks
exercise-group-planning = Planning ahead
exercise-group-about-planning = Waits, what if, overtaking
practice-say-it-about = No typing. Call it aloud, then check.
answering-choice = How you answer
answering-typed = Typed
answering-aloud = Say it
test-is-typed = A test is always typed.
