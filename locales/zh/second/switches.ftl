### The rules, as the app states them.

honba-rule = 每一本场，荣和加{ $ron }点，自摸每家加{ $tsumo }点。

## The same everywhere

fixed-yaku = 每手牌都有役，宝牌不算役。东家即庄家。
fixed-fu = 平和自摸20符，七对子（七对各不相同）25符，副露荣和没有加符时算30符。
fixed-rinshan = 岭上开花也计自摸的2符。
fixed-ron-triplet = 荣和凑成的刻子算明刻，算符、三暗刻和四暗刻都是如此。
fixed-readings = 有多种拆法时取点数最高的；点数相同，依次取役满役、番数多的、符数多的。
fixed-indicators = 指示牌首尾循环：9到1，北到东，中到白。
fixed-rounding = 每笔支付各自进位到整百。
fixed-rounds = 题目出自东场和南场。天和、地和可以计算，但不会出题。
left-out = 立直棒、包牌、一炮多响、流局满贯、人和以及地方规则。

## With three players

three-tiles = 共108张牌，没有二万到八万。不能吃，也没有北家。
three-indicator = 指示牌是一万时宝牌为九万，是九万时宝牌为一万。
three-kita = 每张拔北加一番，但不算役，不破门清，也不影响断幺九。指示牌是西时，每张还另算宝牌。
three-north-in-hand = 留在手里的北是客风。
three-pull = 拔北后补摸的牌可以岭上开花。拔北会消掉一发和两立直的机会；荣和别人拔的北不算抢杠。
three-tsumo = 自摸时每家付的不变，只是少一家（自摸损）：闲家满贯是2000 / 4000，共6000点。
three-honba = 每一本场，荣和加200点，自摸每家加100点。
red-fives-of-three = 筒子和索子各一张，各计一番。
rinshan-of-three = 用杠后或拔北后摸的牌和牌，计一番。

## Each switch: its name, what it means when on and, if it changes a score, when off

when-on-kuitan = 副露后断幺九仍成立。
when-off-kuitan = 断幺九必须门清。

when-on-kiriage = 4番30符和3番60符算作满贯。
when-off-kiriage = 4番30符和3番60符不到满贯。

when-on-double-wind-fu = 既是自风又是场风的雀头计4符。
when-off-double-wind-fu = 既是自风又是场风的雀头计2符。

when-on-kazoe = 13番及以上算役满。
kazoe-as-yonbaiman = 13番及以上按役满计点，称为四倍满。
when-off-kazoe = 13番及以上算三倍满。

when-on-double-yakuman = 四暗刻单骑、国士无双十三面、纯正九莲宝灯和大四喜计双倍。
when-off-double-yakuman = 单个役满都不计双倍。

when-on-stack-yakuman = 一手牌中的不同役满可以叠加。
when-off-stack-yakuman = 只计最大的一个役满。

when-on-red-fives = 每种花色一张，各计一番。

when-on-ippatsu = 立直后一巡内和牌，计一番。

when-on-double-riichi = 计两番，不再另计立直。

when-on-haitei = 自摸最后一张牌，计一番。

when-on-houtei = 荣和最后打出的牌，计一番。

when-on-ura = 立直时才显示里宝指示牌。

when-on-closed-kans = 两端的牌扣放，不破门清。

when-on-open-kans = 其中一张横放。

when-on-added-kans = 第四张叠在横放的那张上。

when-on-kan-dora = 不论谁开杠，都多翻一张指示牌。

when-on-kan-ura = 这些指示牌下面也有里宝。

when-on-late-kan-dora = 明杠和加杠在打出牌后才翻指示牌。

when-on-rinshan = 用杠后摸的牌和牌，计一番。

when-on-chankan = 荣和别人加杠的牌，计一番。

when-on-honba = 报点时要算上本场。

when-on-three-players = 没有二万到八万，不能吃，没有北家。每张拔北加一番。
when-off-three-players = 四人对局，使用全部136张牌。

## The fu reference

fu-rule-base = 底符20符。
fu-rule-win = 门清荣和加10符，自摸加2符。
fu-rule-wait = 嵌张、边张或单骑加2符。
fu-rule-pair = 三元牌、自风或场风作雀头加2符。
fu-rule-double-wind = 当前规则下，既是自风又是场风的雀头共计{ $fu }符。
fu-rule-ron-triplet = 加上每组刻子和杠子的符。荣和凑成的刻子算明刻。
fu-rule-rounding = 向上进位到整十。
fu-rule-open-ron = 副露荣和只有20符底符时，按30符计。
fu-rule-fixed = 平和自摸固定20符，七对子固定25符。
