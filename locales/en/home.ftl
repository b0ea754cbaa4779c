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
placed-at = You start at: { $lesson }
placed-beyond = You have passed the whole course
placed-known = You know
placed-begin = Start learning
placed-nothing-locked = Nothing is locked: you can open any lesson from Learn.

## The headline

streak-days = { $days } days in a row
today-in-whole-hands = The same, in whole hands
how-fast = How fast are you?
covered = You can price { $percent }% of wins
covered-of-four = You can price { $percent }% of four-player wins
covered-lost = A review can raise it to { $percent }%
only-what-you-know = Only what you can price
placed-from-nothing = The course begins from nothing, a few minutes at a time.
placed-skips = The lessons leave out what you know.
probe-dora = Dora
probe-first-yaku = The first yaku
probe-more-yaku = The common yaku
probe-rare-yaku = The rare yaku
probe-ron = A non-dealer's ron
probe-tsumo = A non-dealer's tsumo
probe-dealer = The dealer's prices
probe-honba = Whole hands, with honba
probe-patterns = Whole hands
probe-last-patterns = Fu by pattern
probe-full-fu = Fu in full
probe-rarer-rows = Kans and the rarer prices
covered-at-least = You can price at least { $percent }% of wins

standing-passed = Passed
right-of = { $right } of { $total } right
review-said = you said { $answer }
drill = Drill
