### Formats, themes, and the coach's question about a miss.

## On the Practice tab

format-choice = 形式
format-about-ten = 1問ごとに解説つきの10問。制限時間はありません。
format-about-sprint = 時間内に何問解けるか。ミスで時間が減り、途中で離れるとベストになりません。
format-about-survival = 3回ミスするまで続きます。だんだん珍しい手になり、ヒントも減ります。
format-about-test = 制限時間つき・ヒントなしの20問。採点は最後で、16問正解で合格です。
themes-title = 手を絞り込む
theme-kans = カン
theme-high-fu = 50符以上
not-with-theme = この条件では選べません
seconds-each = 1問{ $seconds }秒
practice-best = ベスト { $score }
practice-daily-about = 日替わりの10問。友だちと比べよう

## In a run

sprint-rules = { $seconds }秒で何問解けるか。ミスは{ $cost }秒のロス。
survival-rules = { $lives }回ミスで終了。だんだん難しくなります。
test-rules = 全{ $count }問、1問{ $seconds }秒。ヒントなし、採点は最後。
no-best-left = 離れている間に時計が止まったため、ベストにはなりません。
no-best-helped = ヒントを開いたため、ベストにはなりません。
right-so-far = 正解 { $right }
time-lost = −{ $seconds }秒
life-lost = ライフ −1

## On the result

standing-unanswered = 時間切れ
unanswered-remark = 1問目に答える前に時間になりました。
marked-paper = 答案
review-timed-out = 時間切れ
back-to-whole-hands = 手全体で試す

## Where several slips fit

guess = 推測です。{ $note }
guess-settled = それなら、原因は「{ $slip }」のようです。
guess-narrowed = 絞り込めました。有力な原因：{ $slips }
follow-up-dora = ドラは全部で何枚と数えましたか？
follow-up-han = 何翻と数えましたか？
follow-up-fu = 何符と数えましたか？
