### What a lesson's cards draw, and the ways between them. Their own words are in lessons.ftl.

## Paging

back-to-question = 回到题目
back-to-answer = 回到答案
for-the-versed = 已经会一些？
for-the-new = 还不认识牌？

## Reading the tiles

reading-tiles = 认识牌面
reading-tiles-words = 数牌有三种花色，各从1到9。风牌和三元牌没有数字。看角标就知道是哪张牌。
keep-tile-marks = 始终显示角标
figure-man = 万子
figure-pin = 筒子
figure-sou = 索子：一索是一只鸟
figure-winds = 风牌
figure-dragons = 三元牌

## Figures

figure-cycle = { $title }的顺序：{ $names }
figure-last-tile = 最后一张可摸的牌
figure-replacement = 杠后摸的牌
figure-dragon-triplet = 三元牌的刻子
figure-any-dragon = 三张相同的三元牌，白、发、中任一种都行。
figure-closed = 门清
figure-other-closed = 其他门清
figure-other-open = 其他副露
figure-ron-price = 荣和的点数
figure-discarder = 放铳者
figure-winner = 和牌者
figure-step-dealer = 是庄家还是闲家？
figure-step-han = 数番
figure-step-fu = 定符
figure-step-price = 回想点数
figure-step-honba = 加上本场
figure-sum-fu = { $fu }符×4
figure-sum-han = 每番×2（{ $han }番）
figure-sum-ron = 闲家荣和×4
figure-sum-round = 进位到整百
figure-some-sets = 部分点棒有
figure-ready = { $count }家听牌
figure-each-pays = 其余{ $payers }家各付
