### The names of the exercises.

exercise-yaku = 役
exercise-dora = ドラ
exercise-han = 翻
exercise-fu-part = 部分の符
exercise-steps = 順を追って

exercise-fu = 符

exercise-overtake = 逆転条件

exercise-sticks = 点棒の支払い

exercise-tenpai = テンパイ

exercise-what-if = もしも

exercise-payment = 点数申告
exercise-table = 点数表
exercise-call = 申告チェック
