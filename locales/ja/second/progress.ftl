### The Progress screen.

progress-title = 成績
nothing-yet = 問題を解いていくと、ペースと間違えやすい所がここに出ます。
no-weakness = 今のところ、決まったミスも遅い所も見つかっていません。
drill-topic = 練習：{ $topic }
past-runs = これまでの記録
confused = よく取り違える点数
said-for = { $right }を{ $said }と回答
times = { $count }回

## Trends

trends = すべての回答
which-answers = 集計する回答
unaided = 実戦形式
aided = そのほか
aided-means = ヒントあり、解き直し、声で申告、部分練習、申告チェックの回答です。
total-answers = 回答数
total-right = 正解率
mean-time = 平均時間
accuracy-over-time = 正解率

## By topic

tap-to-drill = 棒はミスの割合です（5問以上で表示）。タップで練習できます。
missed-of = { $total }問中{ $missed }ミス
topic-group-slips = ミスの種類別
topic-group-fu = 符別（満貫未満）
topic-group-winner = アガリ方・親子別
topic-group-source = 役の種類別
topic-group-kind = 手の種類別

## Pace

no-trend-yet = 50問ほど解くと、推移が出ます。
play-without-hints = ヒントを切って解く
seconds-for-each-price = 点数ごとの秒数
in-whole-hands = 手牌から
from-han-and-fu = 符と翻から
whose-prices = 親子とアガリ方
costs-most = いちばんのロス
slower-than-others = ほかより{ $time }遅い
speed-check-why = 遅い所があるかもしれません。短い10問で確かめます。
more-figures = くわしい記録
mastered-means = 習得：{ $seconds }秒以内に正解
all-rows = すべての符
