### A question, its feedback and its details.

leave-run = 中断する
rules-of-run = 今回のルール
hand-of = { $total }問中{ $number }問目
discarder-pays =
    { $honba ->
        [0] 放銃者の支払い
       *[other] 放銃者の支払い（本場込み）
    }
everyone-pays =
    { $honba ->
        [0] 全員の支払い
       *[other] 全員の支払い（本場込み）
    }
non-dealers-pay =
    { $honba ->
        [0] 子の支払い
       *[other] 子（本場込み）
    }
non-dealer-pays =
    { $honba ->
        [0] 子の支払い
       *[other] 子（本場込み）
    }
dealer-pays =
    { $honba ->
        [0] 親の支払い
       *[other] 親（本場込み）
    }
all = オール
keypad = テンキー
backspace = 1つ消す
declare = 申告
to-dealer = 親へ ›
to-non-dealers = ‹ 子へ
to-non-dealer = ‹ 子へ
# $payment is drawn large, on a line of its own.
announces =
    { $honba ->
        [0] { $seat }の申告は{ $payment }
       *[other] { $seat }の申告は本場込みで{ $payment }
    }
announced = 申告は{ $payment }でした。
slip-in-call = 考えられる原因は「{ $slip }」です。
objecting = { $payment }ではなく：
accept = 支払う
object = 指摘する
right = 正解
wrong = 不正解
you-said = あなたの答え { $payment }
you-accepted = { $payment }を支払いました
announcement-right = 正解、{ $time }。答えは{ $payment }です。
announcement-wrong = 不正解。答えは{ $payment }です。
announcement-answer = 答えは{ $payment }です。
why = 解説
next = 次へ
see-result = 結果へ
show-me = ヒント
call-the-payment = 点数を声に出して申告
call-the-yaku = 役をすべて声に出して言う
call-the-correction = 合っていますか？違えば正しい点数を声に出して。
check-answer = 答えを見る
check-answer-after = 言い終えたらタップ
said-it = 言えた
missed-it = 間違えた
answer-shown = 答えはこちら
time-up = 時間切れ
hand-number = { $number }問目
lives-left = 残りライフ { $lives }

## Details

payment = 点数
fu-count = 符の内訳
total = 合計
shortcut = 早見のコツ
losing-reading = 採用されない取り方（高点法）
also-fits = ほかに考えられる原因
fu-do-not-matter = この点数は符に左右されません。
share-hand = この手を共有
drill-like-this = 似た手を練習
see-in-table = 点数表で{ $cell }を見る
call-was-right = { $payment }の申告は正しいです。
call-was-wrong = { $payment }の申告は誤りです。

reread-cards = 解説

clock-waits = 最初の入力で計時が始まります。
unnamed-sender = 名前なしの人
against = { $name }に挑戦
rival-took = { $name }：{ $time }
rival-right = { $name }：正解
rival-missed = { $name }：不正解
