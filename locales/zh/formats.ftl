### Formats, themes, and the coach's question about a miss.

## On the Practice tab

format-choice = 模式
format-about-ten = 共十题，每题都有讲解，不限时。
format-about-sprint = 与时间赛跑。答错扣时间，中途离开页面不计最佳成绩。
format-about-survival = 错三次即结束。手牌越来越少见，提示逐个消失。
format-about-test = 限时20题，没有提示，最后统一判分。答对16题即合格。
themes-title = 只练这些牌
theme-kans = 有杠
theme-high-fu = 50+符
not-with-theme = 不适用于此主题
seconds-each = 每题{ $seconds }秒
practice-best = 最佳 { $score }
practice-daily-about = 每天十手，可与朋友比较

## In a run

sprint-rules = { $seconds }秒内尽量多答，答错扣{ $cost }秒。
survival-rules = 错{ $lives }次即结束，越往后越难。
test-rules = 共{ $count }题，每题{ $seconds }秒，最后判分。
no-best-left = 你离开过页面，本轮不计最佳成绩。
no-best-helped = 看过解法，本轮不计最佳成绩。
right-so-far = 答对{ $right }题
time-lost = −{ $seconds }秒
life-lost = 生命 −1

## On the result

standing-unanswered = 时间到
unanswered-remark = 还没答第一题，时间就用完了。
marked-paper = 你的答卷
review-timed-out = 超时
back-to-whole-hands = 再练整手牌

## Where several slips fit

guess = 推测：{ $note }
guess-settled = 看来原因是：{ $slip }。
guess-narrowed = 范围缩小了，最可能是：{ $slips }。
follow-up-dora = 你刚才一共数了几个宝牌？
follow-up-han = 你刚才算的是几番？
follow-up-fu = 你刚才算的是几符？
