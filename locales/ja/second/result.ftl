### The result of a run.

standing-not-passed = もう一歩
pass-mark-was = 合格ラインは{ $needed }問です。
poor-run-remark = 解き続けるより、短いレッスンが近道です。
sets-no-best = 中断やヒントを使った回は、ベストに数えません。
share-run = 問題（{ $count }問）だけを共有

## The questions

to-review = 復習
review-right = { $number }問目、正解
review-wrong = { $number }問目、不正解
slip-fits = { $count }問のミスの原因と思われます

## The way on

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
    Zanku 今日の10問 { $date }（第{ $edition }版）
    { $marks }
    { $figures }

## The pace

review-slow = { $number }問目、正解ですが遅め
retry-these = { $count }問を解き直す
seconds-an-answer = { $seconds }秒／問
points-scored = スコア{ $points }
new-best-over = ベスト更新（これまでは{ $score }）。
faster-than-before = 同じような問題で、前より{ $time }速くなりました。
slower-than-before = 同じような問題で、前より{ $time }遅めでした。
as-fast-as-before = 同じような問題で、前と同じ速さです。
pace-with-hints = ヒントありのタイムです。
pace-of-repeat = 答えを見たあとの解き直しです。
time-of-each = 1問ごとの時間

## The next harder thing

next-step = 次の一歩：{ $name }
harder-one-hint = ヒントは1つだけ
harder-no-hints = 実戦と同じ、ヒントなし
harder-expert = 理牌なし、珍しい符も出ます
harder-whole-hands = 手牌を見て点数まで
harder-clock = 制限時間つき
check-found-nothing = 特に遅い所は見つかりませんでした。
pace-on-topic = { $topic }は{ $time }、ほかは{ $others }。
review-untimed = { $number }問目、正解（タイムは対象外）
untimed-answers = ヒントを見たか計時が止まっていた{ $count }問は、タイムに数えません。
