### A new player's first minutes.

## Hints, offered after misses

go-on-with-hints = ヒント付きで続ける
play-with-hints = ヒント付きで練習する

## The first question. $yaku is a list, and $count such as "3 han 30 fu".

what-does-it-pay = この手は何点？
no-idea-teach-me = わからないので教えて
teach-me = 点数計算を学ぶ
opener-right = 正解。{ $yaku }で{ $count }です。
opener-wrong = { $yaku }で{ $count }です。
opener-said = 選んだ{ $payment }は{ $count }の点数です。

## The question of set-up

where-do-you-play = ふだんどこで打ちますか？
where-club = サークルや大会
not-sure = わからない
not-sure-detail = ひとまず基本ルールで
