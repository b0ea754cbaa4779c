### Why a hand cannot be, cannot win or cannot be read.

fault-wrong-size = 和牌应有14张（杠按3张计），这里有{ $size }张。
fault-bad-meld = 第{ $number }组副露的牌与其类型不符。
fault-fifth-copy = 算上指示牌，{ $tile }超过了四张。
fault-second-red-five = 一副牌里只有一张{ $tile }。
fault-too-many-indicators = 宝牌指示牌和里宝指示牌最多各五张。
fault-open-riichi = 立直必须门清。
fault-ura-without-riichi = 立直后才有里宝指示牌。
fault-ippatsu-without-riichi = 立直后才有一发。
fault-first-turn-over = 两立直一发时，来不及开杠，也到不了最后一张牌。
fault-flag-needs-win = { $flag }只能是{ $win }。
fault-flags-clash = { $first }和{ $second }不能同时成立。
fault-rinshan-without-kan = 岭上开花需要手里有杠。
fault-chankan-copy-in-sight = 抢杠时，所和之牌的另外三张都在被抢的杠里。
fault-not-first-draw = { $flag }须在第一次摸牌时和牌，且无鸣牌、无立直：庄家为天和，闲家为地和。
fault-fifth-north = 算上指示牌和拔北，北超过了四张。
fault-not-in-set = 三人麻将没有{ $tile }：不使用二万到八万。
fault-chi-with-three-players = 三人麻将不能吃。
fault-no-north-seat = 三人麻将没有北家。
fault-kita-with-four-players = 三人麻将才能拔北。
fault-kita-in-first-turn = 拔北后，天和、地和与两立直一发都不成立。
fault-rinshan-without-kan-or-kita = 岭上开花需要手里有杠，或拔过北。
misfit-red-five-missing = 按此规则，四张{ $tile }中有一张是赤牌。改成赤牌（{ $red }）后才会计入。
misfit-red-five-not-in-set = 此规则没有赤宝牌，但手牌里的仍会计入。
chombo-no-yaku = 无役。牌形已完整，但不能和牌：宝牌不是役。
chombo-not-winning = 不是和牌形：须为四组面子加雀头、七对子或国士无双。
no-yaku = 无役

## Typed notation. $place counts characters from 1.

misread-too-long = 内容过长：最多{ $limit }个字符。
misread-no-tiles = 没有可识别的牌。
misread-unknown = 第{ $place }个字符：“{ $letter }”不是牌、花色或副露。
misread-red-without-five = 第{ $place }个字符：只有5才有赤牌，请写 r5 或 0。
misread-no-suit = 第{ $place }个字符：这些数字缺少花色，请加上 m、p、s 或 z。
misread-no-digits = 第{ $place }个字符：这个花色缺少数字。
misread-two-suits = 第{ $place }个字符：分不清这些数字属于前一个还是后一个花色。
misread-no-such-honour = 第{ $place }个字符：字牌只有 1z 到 7z。
misread-plus-without-tile = 第{ $place }个字符：+ 后面应恰好写一张牌，即和的那张。
misread-second-plus = 第{ $place }个字符：已经指定过和的那张牌。
misread-unclosed = 第{ $place }个字符：这个括号没有闭合。
misread-unopened = 第{ $place }个字符：这个括号缺少左括号。
misread-not-a-meld = 第{ $place }个字符：这些牌不成副露。吃是三张相连，碰是三张相同，杠是四张相同。
misread-which-group = 第{ $place }个字符：请在一侧加空格，表明这组副露是哪几张。
misread-which-kan = 第{ $place }个字符：请注明是 ankan（暗杠）、minkan（明杠）还是 kakan（加杠）。
misread-only-tiles = 第{ $place }个字符：这里只能写牌。
misread-two-wins = 第{ $place }个字符：荣和与自摸只能选一个。
misread-which-winning-tile = 第{ $place }个字符：请在和的那张牌前加 +。
misread-unmarked-kan = 第{ $place }个字符：牌太多了。如果这四张{ $tile }是杠，请在前面写上暗杠、明杠或加杠。
misread-dora = 第{ $place }个字符：宝牌不写在手牌里，请另行输入指示牌。
remark-bracketed-kan = { $open } 已按明杠处理。暗杠请写 { $closed }。
