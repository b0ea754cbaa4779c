### The Practice tab. An exercise has a name, a mark that hints at its question, and a line about it.

practice-title = Practice
exercise-payment = Full hand
exercise-mark-payment = 3900
exercise-about-payment = Declare the payment
exercise-table = Score table
exercise-mark-table = 3 · 30
exercise-about-table = Han and fu to points
exercise-call = Check the call
exercise-mark-call = “7700”
exercise-about-call = Is it right?
review-accepted = you accepted { $answer }
theme-set-aside = { $theme } is off: these rules and themes have too few such hands.
