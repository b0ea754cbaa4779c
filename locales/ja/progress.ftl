### The Progress screen.

progress-title = 成績
nothing-yet = 問題を解くと、間違えやすい所と遅い所がここに出ます。
cells-mastered = { $winner }：{ $total }マス中{ $mastered }マス習得
rarer-rows = 60〜110符を表示
map-means = 数字はヒントなしで答えた回数です。10秒以内に正解できると習得です。マスをタップすると練習でき、未学習ならそのレッスンが開きます。
answer-count = { $count }問
weak-points = 苦手
no-weakness = 今のところ苦手は見つかっていません。
drill-topic = 練習：{ $topic }
past-runs = これまでの記録
all-past-runs = すべて表示
confused = よく取り違える点数
said-for = { $right }を{ $said }と回答
times = { $count }回

## Trends

trends = 推移
which-answers = 集計する回答
unaided = 実戦形式
aided = 補助あり
aided-means = ヒントあり、解き直し、部分練習、申告チェックの回答です。
total-answers = 回答数
total-right = 正解率
mean-time = 平均時間
accuracy-over-time = 正解率
speed-over-time = 回答時間
chart-point = { $date }から：{ $value }

## By topic

where-you-miss = ミスの内訳
tap-to-drill = 棒はミスの割合です（5問以上で表示）。タップで練習できます。
missed-of = { $total }問中{ $missed }ミス
topic-group-slips = ミスの種類別
topic-group-fu = 符別（満貫未満）
topic-group-winner = アガリ方・親子別
topic-group-source = 役の種類別
topic-group-kind = 手の種類別
