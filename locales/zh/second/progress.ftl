### The Progress screen.

progress-title = 成绩
nothing-yet = 算过一些手牌后，这里会显示你的速度和易错之处。
no-weakness = 目前没有发现常犯的错误或偏慢的地方。
drill-topic = 专练：{ $topic }
past-runs = 练习记录
confused = 最易混淆的点数
said-for = 把{ $right }报成{ $said }
times = { $count }次

## Trends

trends = 全部作答
which-answers = 统计范围
unaided = 实战条件
aided = 其他
aided-means = 包括看着提示、重做、口头报点、只算一步以及核对别人报点时的作答。
total-answers = 答题数
total-right = 正确率
mean-time = 平均用时
accuracy-over-time = 正确率

## By topic

tap-to-drill = 作答满五次后，横条显示错误率。点一项可专项练习。
missed-of = { $total }题错{ $missed }题
topic-group-slips = 按错因
topic-group-fu = 按符数（满贯以下）
topic-group-winner = 按和法与庄闲
topic-group-source = 按役的来源
topic-group-kind = 按手牌类型

## Pace

no-trend-yet = 练到五十手左右，就会显示趋势。
play-without-hints = 关掉提示来十题
seconds-for-each-price = 各点数的用时（秒）
in-whole-hands = 看手牌
from-han-and-fu = 看番和符
whose-prices = 庄闲与和法
costs-most = 最拖后腿的地方
slower-than-others = 比其他题慢{ $time }
speed-check-why = 可能有地方在拖慢你，十道小题即可查明。
more-figures = 更多数据
mastered-means = 已掌握：{ $seconds }秒内答对
all-rows = 全部符数
