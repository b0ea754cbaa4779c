### The result of a run.

standing-passed = 合格
standing-not-passed = もう一歩
standing-perfect = 全問正解
standing-good = よくできました
standing-mixed = その調子です
standing-poor = 手ごわい問題でした
new-best = ベスト更新
pass-mark-was = 合格ラインは{ $needed }問です。
poor-run-remark = 解き続けるより、短いレッスンが近道です。
against-past = 正解率は{ $now }%。最近の平均は{ $before }%でした。
sets-no-best = 中断やヒントを使った回は、ベストに数えません。
right-of = { $total }問中{ $right }問正解
share-run = この{ $count }問を共有
median-time = 中央値
earlier-time = 最近
result-score = スコア
best-before = ベスト
longest-streak = 連続正解

## The questions

to-review = 復習
right-answers = 正解した{ $count }問
review-right = { $number }問目、正解
review-wrong = { $number }問目、不正解
review-said = 回答は{ $answer }
slip-fits = { $count }問のミスの原因と思われます

## The way on

drill = 練習
retry-misses = { $count }問を解き直す
again = もう一度
new-run = 新しい問題へ
next-lesson = 次のレッスン
take-a-lesson = レッスンへ

## The daily run

daily-streak = { $days }日連続
daily-counts = この初回の結果が、その日の記録です。
daily-played-before = その日の記録は、先に終えた回です（{ $right }/10、スコア{ $score }）。
share-result = 共有
daily-result =
    Zanku 今日の10問 { $date }
    { $marks }
    { $right }/10・スコア{ $score }・{ $days }日連続
