### One thing changes in a hand whose price is known.

exercise-about-what-if = 只改一个条件

## The hand as it was. $worth is its han and fu, or its payment.

was-ron = 荣和时：{ $worth }
was-tsumo = 自摸时：{ $worth }
was-seat = { $wind }家时：{ $worth }
was-no-riichi = 未立直：{ $worth }
was-riichi = 立直时：{ $worth }
was-no-ura = 未中里宝：{ $worth }

## The change

if-ron = 假如是荣和呢？
if-tsumo = 假如是自摸呢？
if-dealer = 假如你是庄家呢？
if-seat = 假如你是{ $wind }家呢？
if-no-riichi = 假如没有立直呢？
if-riichi = 假如立直了呢？
if-double-riichi = 假如是两立直呢？
if-ura = 假如里宝指示牌是这样呢？

## What the change moved

what-moved = 变化
moved-up = { $source } +{ $han }
moved-down = { $source } −{ $han }
moved-fu = { $from } → { $to }符
moved-to-limit = 变为{ $limit }
moved-below-limit = 降到满贯以下
moved-to-dealer = 按庄家计点
moved-to-non-dealer = 按闲家计点
moved-only-payers = 只是支付的人变了

## An answer that keeps something from before the change. $old and $new are han and fu.

kept-yaku = 还算着{ $yaku }吗？变化之后它就没有了。
kept-count = 按{ $old }算了吗？变化之后是{ $new }。
kept-ron = 还按荣和算吗？现在是自摸。
kept-tsumo = 还按自摸算吗？现在是荣和。
kept-dealer = 还按庄家算吗？现在你是闲家。
kept-non-dealer = 还按闲家算吗？现在你是庄家。
kept-both = 还按原来的点数算吗？现在是{ $winner }，{ $new }。
