### The Learn tab, and what surrounds a lesson. The lessons' own words are in lessons.ftl.

learn-title = Learn
lessons-passed = { $count } of { $total } lessons
unit-progress = { $done } of { $total } passed
nothing-locked = Nothing is locked. If you know a unit already, take its test: a pass counts for all its lessons.
paused-lesson = Paused: tap to go on
takes-minutes = { $minutes ->
    [one] 1 minute
    *[other] { $minutes } minutes
    }

## A card

numbered-lesson = Lesson { $number }
test-of-unit = Unit { $number } test
to-pass = { $needed } of { $total } to pass
builds-on = This builds on “{ $lesson }”
try-one = Try one
start-test = Start the test
han-span = { $from }–{ $to } han
worth-closed-only = { $han } han, closed only
worth-less-open = { $closed } han, { $open } if open
open-set-earns = Open: { $fu } fu
concealed-set-earns = Concealed: { $fu } fu

## The result

first-tries-needed = The pass mark is { $needed } right at the first try.
left-in-unit = { $count ->
    [0] Only the test is left in this unit.
    [one] One lesson is left in this unit.
    *[other] { $count } lessons are left in this unit.
    }
after-unit = This unit is done.
after-course = You can score unaided at table speed. From now on your ordinary runs have no hints.
after-failed-lesson = Read the cards once more: the second time is much easier.
after-failed-test = Go back to the lesson behind a miss, or try again.
now-known = Now known
not-yet-known = Still to learn
take-the-test = Take the test
lesson-added = This lesson is worth { $percent }% of wins.
beyond-rules = Count this in lessons, as most tables do: { $names }. The rules in your Settings leave it out.
