### Hands for others, results that are sent, and printing.

print = 印刷
characters-used = { $used }／{ $longest }文字
question-count = { $count }問

## Setting hands

set-hands = 問題を作る
set-hands-detail = リンク、プリント、スクリーン用
set-title = タイトル（任意）
set-choose = 出題内容を選ぶ
set-exercise = 練習の種類
set-rules = ルール
set-untimed = 時間無制限
set-other-hands = 別の問題にする
set-about = 解いた人は、回答とタイムの入ったリンクを送り返せます。
set-cannot-be-dealt = この条件に合う手が足りません。テーマを外すか、問題数を減らしてください。
qr-code = リンクのQRコード
too-long-for-qr = 問題が多すぎて、スマホで読めるQRコードになりません。リンクは使えます。
share-link = リンクを共有
print-with-key = 解答つきで印刷
present = スクリーンに映す

## On paper and on a wide screen

worksheet-name = 名前
worksheet-key = 解答：{ $title }
is-the-call-right = 合っていますか？違うなら何点？
which-yaku = 役は何ですか？
which-win-is-enough = 最低何点のアガリが必要？
which-waits-and-prices = 待ちは？{ $win }の安目と高目は何点？
slide-answer = 答え
slide-working = 解説
slide-play-them = スマホでこの問題を解く

## A result that is sent

your-name = 名前（任意）
send-result = 結果を送る
send-result-about = リンクには回答とタイム、入力した場合は名前が入ります。
result-of = { $name }の結果
their-answers = 回答
review-answered = 回答は{ $answer }
with-show-me = 解き方を見た
senders-word = 名前・回答・タイムは送った人の自己申告で、証明はありません。採点は Zanku がやり直しました。あなたの記録には入りません。
senders-own-marks = 声に出して答え、自分で採点した結果です。正誤もタイムも自己申告です。あなたの記録には入りません。
play-against = このタイムに挑戦する
race-won = 2人とも正解でタイムのある{ $of }問中、{ $won }問であなたが速く答えました。
