### The result of a run.

standing-not-passed = Not yet
pass-mark-was = The pass mark is { $needed } right.
poor-run-remark = A short lesson will help more than another run.
sets-no-best = A run that was left or helped sets no best.
share-run = { $count ->
    [one] Share the question alone
    *[other] Share the { $count } questions alone
    }

## The questions

to-review = To review
review-right = Question { $number }, right
review-wrong = Question { $number }, missed
slip-fits = { $count ->
    [one] The likely slip in one miss
    *[other] The likely slip in { $count } misses
    }

## The way on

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
    Zanku daily { $date } (version { $edition })
    { $marks }
    { $figures }

## The pace

review-slow = Question { $number }, right but slow
retry-these = Retry { $count }
seconds-an-answer = { $seconds } s each
points-scored = { $points } points
new-best-over = A new best: it was { $score }.
faster-than-before = { $time } faster than before, like for like.
slower-than-before = { $time } slower than before, like for like.
as-fast-as-before = As fast as before, like for like.
pace-with-hints = With hints.
pace-of-repeat = You had seen these answers.
time-of-each = The time of each question

## The next harder thing

next-step = Next step: { $name }
harder-one-hint = Only one hint
harder-no-hints = No hints, as at a table
harder-expert = Unsorted tiles and rarer fu
harder-whole-hands = From the tiles to the payment
harder-clock = Against the clock
check-found-nothing = The check found nothing that slows you down.
pace-on-topic = { $topic }: { $time }. The others: { $others }.
review-untimed = Question { $number }, right, with a time that does not count
untimed-answers = { $count ->
    [one] One time does not count: you had help, or the clock was stopped.
    *[other] { $count } times do not count: you had help, or the clock was stopped.
    }
