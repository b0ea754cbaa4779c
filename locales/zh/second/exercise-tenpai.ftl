### A ready hand: its waits, then its cheapest and its dearest win.

exercise-about-tenpai = 听什么，值多少
tile-to-come = 待和的牌
which-waits = 听哪些牌？
waits-yaku-or-not = 不论有役无役，全部选出
waits-picked = 确定
wait-count = 共听{ $count }种牌。
tenpai-waits = 听牌
cheapest = 最低
dearest = 最高
ask-cheapest-ron = 荣和最低多少点？
ask-cheapest-tsumo = 自摸最低多少点？
ask-dearest-ron = 荣和最高多少点？
ask-dearest-tsumo = 自摸最高多少点？
without-ura-or-red = 不计里宝牌，和的那张也不是赤牌。
without-ura = 不计里宝牌。
without-red = 和的那张不是赤牌。

## Feedback

price-range = { $cheapest } – { $dearest }
prices-with-honba = 含本场
waits-on = 听：{ $tiles }
so-many-tiles = { $count }种牌
said-cheapest = 最低点数你报了{ $payment }
said-dearest = 最高点数你报了{ $payment }
waits-were-wrong = 听的牌选错了
part-was-shown = 看过部分答案
waits-missed = 漏了{ $tiles }。
waits-invented = 这手牌不听{ $tiles }。
priced-another-wait = { $payment }是和{ $tile }时的点数。
wait-has-no-yaku = 无役
