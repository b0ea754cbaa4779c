### Formats, themes, and the coach's question about a miss.

## On the Practice tab

format-choice = Format
format-about-ten = Ten questions, each explained. There is no time limit.
format-about-sprint = Beat the clock. A miss costs time, and leaving the page sets no best.
format-about-survival = Until your third miss. Hands grow rarer, and hints go one by one.
format-about-test = 20 timed questions with no help, marked at the end. 16 right is a pass.
themes-title = Only hands with
theme-kans = Kans
theme-high-fu = 50+ fu
not-with-theme = Not with this theme
seconds-each = { $seconds } s each
practice-best = Best { $score }
practice-daily-about = Ten hands a day, to compare with friends

## In a run

sprint-rules = As many as you can in { $seconds } s. A miss costs { $cost } s.
survival-rules = { $lives ->
    [one] One miss ends the run. It grows harder.
    *[other] { $lives } misses end the run. It grows harder.
    }
test-rules = { $count } questions, { $seconds } s each. Marked at the end.
no-best-left = You left the page, so this run sets no best.
no-best-helped = With Show me, this run sets no best.
right-so-far = { $right } right
time-lost = −{ $seconds } s
life-lost = −1 life

## On the result

standing-unanswered = Time is up
unanswered-remark = The clock ran out before your first answer.
marked-paper = Your paper
review-timed-out = out of time
back-to-whole-hands = Now whole hands

## Where several slips fit

guess = A guess: { $note }
guess-settled = That points to one slip: { $slip }.
guess-narrowed = That narrows it down. Likeliest: { $slips }.
follow-up-dora = How many dora had you counted in all?
follow-up-han = How many han had you counted?
follow-up-fu = How many fu had you counted?
