### The result of a run.

standing-not-passed = 还需努力
pass-mark-was = 答对{ $needed }题才算合格。
poor-run-remark = 与其再练一轮，不如先学一课。
sets-no-best = 中途离开或看过解法，本轮不计最佳成绩。
share-run = 只分享这{ $count }道题

## The questions

to-review = 错题回顾
review-right = 第{ $number }题，答对
review-wrong = 第{ $number }题，答错
slip-fits = { $count }道错题可能错在这里

## The way on

again = 再来一轮
new-run = 新的一轮
next-lesson = 下一课
take-a-lesson = 先学一课

## The daily run

daily-streak = 连续{ $days }天
daily-counts = 本次是今天的首次挑战，计入当日成绩。
daily-played-before = 当日成绩以先前那次为准：{ $right }/10，得分{ $score }。
share-result = 分享
daily-result =
    Zanku 每日十题 { $date }（第{ $edition }版）
    { $marks }
    { $figures }

## The pace

review-slow = 第{ $number }题，答对但偏慢
retry-these = 重做这{ $count }题
seconds-an-answer = { $seconds }秒/题
points-scored = 得分{ $points }
new-best-over = 新纪录！此前最佳为{ $score }。
faster-than-before = 同类题比之前快了{ $time }。
slower-than-before = 同类题比之前慢了{ $time }。
as-fast-as-before = 同类题的速度与之前相当。
pace-with-hints = 本轮有提示。
pace-of-repeat = 这些题你已看过答案。
time-of-each = 每题用时

## The next harder thing

next-step = 下一步：{ $name }
harder-one-hint = 只留一个提示
harder-no-hints = 和实战一样，没有提示
harder-expert = 不理牌，还有少见的符数
harder-whole-hands = 从手牌一直算到点数
harder-clock = 限时作答
check-found-nothing = 没有发现拖慢你的地方。
pace-on-topic = { $topic }：{ $time }，其他：{ $others }。
review-untimed = 第{ $number }题，答对，用时不计
untimed-answers = 有{ $count }题因看了提示或计时暂停，不计用时。
