### The Home screen.

tagline = アガリ形を見て、点数を言う。
start = スタート
continue = 続ける
resume = 再開
resume-run = 再開：{ $run }
paused-at-of = { $total }問中{ $number }問目で中断
paused-at = { $number }問目で中断

## The day's plan

today = 今日のメニュー
today-begin = 今日のメニュー・約{ $minutes }分
today-one-more-lesson = もう1レッスン
today-keep-practising = もっと練習する
today-finish = 今日はここまで
practice-review = 復習

## Find my level

find-my-level = レベル診断
find-my-level-detail = 最大12問。知っている所は飛ばせます
i-dont-know = わからない
placed-at = 「{ $unit }」から始めましょう
placed-beyond = すべての章に合格しています
placed-known = { $units ->
    [0] 1回数分ずつ、基礎から順に進みます。
    *[other] { $units }章分が合格になりました。
    }
placed-here = ここから
placed-begin = レッスンを始める
placed-nothing-locked = どのレッスンも、いつでも自由に開けます。

## The headline

streak-days = { $days }日連続
today-in-whole-hands = 同じ内容を手全体で
lessons-of = { $count }/{ $total }レッスン合格
how-fast = 何秒で言えますか？
