### Hands for others, results that are sent, and printing.

print = Print
characters-used = { $used }/{ $longest }
question-count = { $count ->
    [one] One question
    *[other] { $count } questions
    }

## Setting hands

set-hands = Set hands
set-hands-detail = A link, a worksheet or slides
set-title = Title (optional)
set-choose = Choose the questions
set-exercise = Exercise
set-rules = Rules
set-untimed = Untimed
set-other-hands = Deal other hands
set-about = Whoever plays it can send back a link with their answers and times.
set-cannot-be-dealt = Too few hands fit these choices. Drop a theme, or ask for fewer.
qr-code = The QR code of the link
too-long-for-qr = This set is too long for a QR code that a phone can read. Its link still works.
share-link = Share link
print-with-key = Print, with key
present = Present

## On paper and on a wide screen

worksheet-name = Name
worksheet-key = Key: { $title }
is-the-call-right = Is it right? If not, what does it pay?
which-yaku = Which yaku does it have?
which-win-is-enough = What is the cheapest win that does it?
which-waits-and-prices = What are its waits, and its cheapest and dearest { $win }?
slide-answer = Answer
slide-working = Working
slide-play-them = Play these hands on your phone

## A result that is sent

your-name = Your name (optional)
send-result = Send your result
send-result-about = The link holds your answers and times, and the name if you give one.
result-of = { $name }’s result
their-answers = Their answers
review-answered = answered { $answer }
with-show-me = with Show me
senders-word = The name, answers and times are the sender's own word: nothing proves them. Zanku has marked the answers again. None of it enters your history.
senders-own-marks = The sender answered aloud and marked themselves, so the marks and times are their own word. None of it enters your history.
play-against = Play against these times
race-won = You were faster on { $won } of the { $of } that you both had right and timed.
