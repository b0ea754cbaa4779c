### The Progress screen.

progress-title = 成绩
nothing-yet = 练完一轮，这里会显示你哪里易错、哪里偏慢。
cells-mastered = { $winner }：已掌握 { $mastered }/{ $total }
rarer-rows = 显示60～110符
map-means = 数字是你不用提示作答的次数。十秒内答对才算掌握。点格子可专项练习；还没学到的会打开对应的课程。
answer-count = 作答{ $count }次
weak-points = 薄弱点
no-weakness = 从作答来看，没有明显的薄弱点。
drill-topic = 专练：{ $topic }
past-runs = 练习记录
all-past-runs = 显示全部
confused = 最易混淆的点数
said-for = 把{ $right }报成{ $said }
times = { $count }次

## Trends

trends = 趋势
which-answers = 统计范围
unaided = 实战条件
aided = 有辅助
aided-means = 包括看着提示、重做、只算一步以及核对别人报点时的作答。
total-answers = 答题数
total-right = 正确率
mean-time = 平均用时
accuracy-over-time = 正确率
speed-over-time = 答题用时
chart-point = { $date }起：{ $value }

## By topic

where-you-miss = 易错之处
tap-to-drill = 作答满五次后，横条显示错误率。点一项可专项练习。
missed-of = { $total }题错{ $missed }题
topic-group-slips = 按错因
topic-group-fu = 按符数（满贯以下）
topic-group-winner = 按和法与庄闲
topic-group-source = 按役的来源
topic-group-kind = 按手牌类型
