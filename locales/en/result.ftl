### The result of a run.

standing-passed = Passed
standing-not-passed = Not yet
standing-perfect = Perfect
standing-good = Well scored
standing-mixed = Getting there
standing-poor = A hard run
new-best = New best
pass-mark-was = The pass mark is { $needed } right.
poor-run-remark = A short lesson will help more than another run.
against-past = { $now }% right, against { $before }% in your last runs.
sets-no-best = A run that was left or helped sets no best.
right-of = { $right } of { $total } right
share-run = { $count ->
    [one] Share this question
    *[other] Share these { $count } questions
    }
median-time = Median
earlier-time = Last runs
result-score = Score
best-before = Best so far
longest-streak = In a row

## The questions

to-review = To review
right-answers = { $count ->
    [one] 1 right answer
    *[other] { $count } right answers
    }
review-right = Question { $number }, right
review-wrong = Question { $number }, missed
review-said = you said { $answer }
slip-fits = { $count ->
    [one] The likely slip in one miss
    *[other] The likely slip in { $count } misses
    }

## The way on

drill = Drill
retry-misses = { $count ->
    [one] Retry miss
    *[other] Retry misses
    }
again = Again
new-run = New run
next-lesson = Next lesson
take-a-lesson = Take a lesson

## The daily run

daily-streak = { $days }-day streak
daily-counts = This first attempt counts for the day.
daily-played-before = An earlier attempt counts for the day: { $right }/10, score { $score }.
share-result = Share
daily-result =
    Zanku daily { $date }
    { $marks }
    { $right }/10 · score { $score } · { $days }-day streak
