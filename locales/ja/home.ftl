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
placed-at = ここから始めます：{ $lesson }
placed-beyond = すべての章に合格しています
placed-known = 身についていること
placed-begin = レッスンを始める
placed-nothing-locked = どのレッスンも、いつでも自由に開けます。

## The headline

streak-days = { $days }日連続
today-in-whole-hands = 同じ内容を手全体で
how-fast = 何秒で言えますか？
covered = アガリの{ $percent }%を計算できます
covered-of-four = 四人打ちのアガリの{ $percent }%を計算できます
covered-lost = 復習すれば{ $percent }%まで上がります
only-what-you-know = 計算できる手だけ
placed-from-nothing = コースは初歩から、1回数分ずつ進みます。
placed-skips = 身についている内容はレッスンで省きます。
probe-dora = ドラ
probe-first-yaku = 基本の役
probe-more-yaku = よく出る役
probe-rare-yaku = 珍しい役
probe-ron = 子のロン
probe-tsumo = 子のツモ
probe-dealer = 親の点数
probe-honba = 本場つきの点数計算
probe-patterns = 手牌からの点数計算
probe-last-patterns = 符のパターン
probe-full-fu = 符の数え方
probe-rarer-rows = カンと珍しい点数
covered-at-least = アガリの{ $percent }%以上を計算できます

standing-passed = 合格
right-of = { $total }問中{ $right }問正解
review-said = 回答は{ $answer }
drill = 練習
