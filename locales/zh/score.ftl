### Han, fu and payments.

payment-all = { $each } all
payment-split = { $child } / { $dealer }
spoken-with-honba = { $plain }，加本场是{ $total }
han-amount = { $han }番
fu-amount = { $fu }符
han-and-fu = { $han }番{ $fu }符
count-and-limit = { $limit } · { $count }
spoken-split = { $child }、{ $dealer }
spoken-ron = 荣，{ $amount }
spoken-tsumo = 自摸，{ $amount }
limit-mangan = 满贯
limit-haneman = 跳满
limit-baiman = 倍满
limit-sanbaiman = 三倍满
limit-yakuman = 役满
# What WRC calls 13 counted han.
yonbaiman = 四倍满
yonbaiman-or-yakuman = 四倍满／役满
about-yakuman-yonbaiman = 最难得的一类役：闲家荣和{ $ron }点，庄家{ $dealer }点；累计13番点数相同，称为四倍满。
yakuman-double = 双倍役满
yakuman-multiple = { $multiple }倍役满
focus-dora = 宝牌
focus-red-five = 赤宝牌
focus-ura = 里宝牌
focus-kita = 拔北

## What earns fu

wait-two-sided = 两面听
wait-closed = 嵌张听
wait-edge = 边张听
wait-two-pairs = 双碰听
wait-single = 单骑听
group-run = { $tile }起的顺子
group-pair = { $tile }雀头
group-concealed-triplet = { $tile }暗刻
group-open-triplet = { $tile }明刻
group-ron-triplet = 荣和凑成的{ $tile }明刻
group-closed-kan = { $tile }暗杠
group-open-kan = { $tile }明杠
fu-reason-base = 底符
fu-reason-closed-ron = 门清荣和
fu-reason-tsumo = 自摸
fu-reason-wait = 听牌形
fu-reason-pair = 雀头
fu-reason-triplet = 刻子
fu-reason-kan = 杠子
fu-reason-open-pinfu = 副露平和形荣和
fu-reason-seven-pairs = 七对子

## From han and fu to the payment

sum-doubling = { $fu }符翻倍（{ $han } + 2）次，得基本点{ $base }。
sum-limit = { $limit }的基本点固定为{ $base }。
sum-honba = { $plain } + { $honba } = { $total }
sum-ron = 闲家荣和，放铳者付其4倍，进位到整百：{ $payment }。
sum-dealer-ron = 庄家荣和，放铳者付其6倍，进位到整百：{ $payment }。
sum-tsumo = 闲家各付1倍，庄家付2倍，进位到整百：{ $payment }。
sum-dealer-tsumo = 每家各付其2倍，进位到整百：{ $payment }。
sum-tsumo-of-three = 另一位闲家付1倍，庄家付2倍，进位到整百：{ $payment }。
sum-two-payers = 只有两家支付，共收{ $total }点（自摸损）。

## The patterns by which players skip the fu count

shortcut-skip-fu = 5番起不用算符。
shortcut-seven-pairs = 七对子固定25符。
shortcut-pinfu = 平和荣和30符，自摸20符。
shortcut-closed = 门清非平和，通常荣和40符，自摸30符。
shortcut-all-triplets = 对对和通常是40符。
shortcut-open = 副露非对对和，通常是30符。
shortcut-holds = 这手牌正是如此。
shortcut-fails = 这手牌是例外：细算是{ $fu }符。
