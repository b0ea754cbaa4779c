### A ready hand: its waits, then its cheapest and its dearest win.

exercise-about-tenpai = 待ちと高目・安目
tile-to-come = これから来る牌
which-waits = 何待ち？
waits-yaku-or-not = 役がなくても、すべて選んでください
waits-picked = 決定
wait-count =
    { $count ->
       *[other] 待ちは{ $count }種類です。
    }
tenpai-waits = 待ち
cheapest = 最低
dearest = 最高
ask-cheapest-ron = いちばん安いアガリ（ロン）は？
ask-cheapest-tsumo = いちばん安いアガリ（ツモ）は？
ask-dearest-ron = いちばん高いアガリ（ロン）は？
ask-dearest-tsumo = いちばん高いアガリ（ツモ）は？
without-ura-or-red = 裏ドラなし、アガリ牌は赤以外とします。
without-ura = 裏ドラはなしとします。
without-red = アガリ牌は赤以外とします。

## Feedback

price-range = { $cheapest }〜{ $dearest }
prices-with-honba = 本場込み
waits-on = 待ち：{ $tiles }
so-many-tiles = { $count }種類の牌
said-cheapest = あなたの答え 最低{ $payment }
said-dearest = あなたの答え 最高{ $payment }
waits-were-wrong = 待ちが違います
part-was-shown = 途中で答えを見ました
waits-missed = { $tiles }を見落としています。
waits-invented = { $tiles }は待ちではありません。
priced-another-wait = { $payment }は{ $tile }でアガったときの点数です。
wait-has-no-yaku = 役なし
