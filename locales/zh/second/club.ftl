### Hands for others, results that are sent, and printing.

print = 打印
characters-used = { $used }/{ $longest }字
question-count = { $count }题

## Setting hands

set-hands = 出题
set-hands-detail = 给别人的链接、练习卷或投影
set-title = 标题（可不填）
set-choose = 选择题目
set-exercise = 练习类型
set-rules = 规则
set-untimed = 不限时
set-other-hands = 换一批题
set-about = 做完的人可以发回带答案和用时的链接。
set-cannot-be-dealt = 符合这些条件的手牌太少。请去掉一个主题或减少题数。
qr-code = 链接的二维码
too-long-for-qr = 这组题太长，做不成手机能扫的二维码。链接仍然可用。
share-link = 分享链接
print-with-key = 打印（附答案）
present = 投影演示

## On paper and on a wide screen

worksheet-name = 姓名
worksheet-key = 答案：{ $title }
is-the-call-right = 报得对吗？不对的话是多少点？
which-yaku = 有哪些役？
which-win-is-enough = 最少要和多少点？
which-waits-and-prices = 听什么牌？{ $win }最低和最高各多少点？
slide-answer = 答案
slide-working = 讲解
slide-play-them = 用手机做这些题

## A result that is sent

your-name = 你的名字（可不填）
send-result = 发送成绩
send-result-about = 链接里有你的答案和用时，填了名字也会带上。
result-of = { $name }的成绩
their-answers = 对方的答案
review-answered = 答了{ $answer }
with-show-me = 看了提示
senders-word = 名字、答案和用时都是发送者自己报的，无法证实。Zanku 已重新判分。这不会计入你的记录。
senders-own-marks = 发送者口头作答并自行判分，对错和用时都是自己报的。这不会计入你的记录。
play-against = 挑战这些用时
race-won = 两人都答对且有计时的{ $of }题中，你有{ $won }题更快。
