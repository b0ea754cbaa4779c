### The Home screen.

tagline = See a winning hand. Say what it pays.
start = Start
continue = Continue
resume = Resume
resume-run = Resume: { $run }
paused-at-of = Paused at { $number } of { $total }
paused-at = Paused at { $number }

## The day's plan

today = Today
today-begin = { $minutes ->
    [one] Today's plan · a minute
    *[other] Today's plan · { $minutes } minutes
    }
today-one-more-lesson = One more lesson
today-keep-practising = Keep practising
today-finish = Finish
practice-review = Review

## Find my level

find-my-level = Find my level
find-my-level-detail = Up to twelve questions, to skip what you know
i-dont-know = I don't know
placed-at = You start at: { $unit }
placed-beyond = You have passed the whole course
placed-known = { $units ->
    [0] The course begins from nothing, a few minutes at a time.
    [one] Your answers pass one unit.
    *[other] Your answers pass { $units } units.
    }
placed-here = Start here
placed-begin = Start learning
placed-nothing-locked = Nothing is locked: you can open any lesson from Learn.

## The headline

streak-days = { $days } days in a row
today-in-whole-hands = The same, in whole hands
lessons-of = { $count } of { $total } lessons passed
how-fast = How fast are you?
