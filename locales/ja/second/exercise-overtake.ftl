### The last hand: the cheapest win that takes a place. Each $rival and $discarder is a player-at.

exercise-about-overtake = 何点でまくれる？
south-hand = 南{ $number }局
sticks = 供託
scores = 持ち点
scores-afterwards = アガった後の持ち点
scoreboard-you = 自分
overtake-terms = まくれる最低の点数は？ 同点は不可。
overtake-terms-honba = まくれる最低の点数は？（本場を足す前） 同点は不可。

## Show me

close-already = 本場・供託だけで{ $extras }点縮まるので、何をアガってもまくれます。
close-extras = 本場・供託で{ $extras }点縮まります。
close-direct = 点数の2倍が{ $points }を超えれば逆転。
close-ron = 点数が{ $points }を超えれば逆転。
close-tsumo = 収入と{ $rival }の支払いの合計が{ $points }を超えれば逆転。

## Feedback

overtake-swing = 変動
overtake-ahead = リード
overtake-less-gap = { $swing } − 点差{ $gap }
overtake-cheaper = 1つ下
after-direct = { $discarder }から{ $payment }を直撃すると
after-ron = 脇（例：{ $discarder }）から{ $payment }をロンすると
after-tsumo = { $payment }をツモると
rarer-need = 符が高ければ{ $payment }（{ $count }）でも届きます。
rarer-right = あなたの{ $answer }（{ $count }）なら、さらに安く届きます。
note-honba-added = { $answer }は本場込みの点数です。本場を足す前の点数で答えてください。
note-not-cheapest = { $answer }でも届きますが、もっと安い手で足ります。

## Slips

ask-direct-hit = 直撃を2倍にしましたか？ 自分が増えた分、{ $rival }は減ります。
ask-rival-share = 収入だけで数えていませんか？ { $rival }も支払いの分だけ減ります。
ask-rival-is-dealer = 子の支払いで数えていませんか？ { $rival }は親かぶりで多く払います。
ask-rival-not-dealer = 親の支払いで数えていませんか？ { $rival }は子です。
ask-gap-honba = 本場を忘れていませんか？ 本場でも点差は縮まります。
ask-gap-honba-once = 本場を収入だけで数えていませんか？ 払う{ $rival }も減ります。
ask-sticks = 供託を忘れていませんか？ リーチ棒はアガった人が全部もらいます。
ask-tie = それでは同点止まりです。同点で足りると考えていませんか？

## The tool

tools-overtake = 条件計算
tools-overtake-detail = 持ち点から、着順ごとの逆転条件を出します
overtake-seat = 自風
fewer-sticks = 供託を減らす
more-sticks = 供託を増やす
negate-score = { $player }のプラスとマイナスを切り替える
overtake-enter-scores = 全員の持ち点を、25200のように省略せず入力してください。
overtake-standing = あなたは{ $place }です。
overtake-standing-tied = あなたは同点で{ $place }に並んでいます。
overtake-odd-total = 供託を含めた合計が{ $total }点です。入力ミスはありませんか？
overtake-for-place =
    { $points ->
        [0] { $place }へ：{ $rival }と同点
       *[other] { $place }へ：{ $rival }と{ $points }点差
    }
overtake-tool-terms = 点数は本場を足す前のもので、同点は逆転に数えません。自分がリーチするときは、先にリーチ棒を持ち点から供託へ移してください。
