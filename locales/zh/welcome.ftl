### A new player's first minutes.

## Hints, offered after misses

go-on-with-hints = 开启提示继续
play-with-hints = 带提示练习

## The first question. $yaku is a list, and $count such as "3 han 30 fu".

what-does-it-pay = 这手牌多少点？
no-idea-teach-me = 不会算，教教我
teach-me = 教我算点
opener-right = 答对了。{ $yaku }，共{ $count }。
opener-wrong = { $yaku }，共{ $count }。
opener-said = 你选的{ $payment }是{ $count }的点数。

## The question of set-up

where-do-you-play = 你平时在哪里打牌？
where-club = 俱乐部或比赛
not-sure = 不确定
not-sure-detail = 先用基础规则
