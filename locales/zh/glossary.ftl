### Terms that a player can tap: a name, and one sentence. The yaku are in yaku.ftl.

term-yaku = 役
about-yaku = 能得番的牌形或和牌条件；至少有一个役才能和牌。
term-han = 番
about-han = 役与宝牌的合计；满贯以下，每多一番点数约翻一倍。
term-fu = 符
about-fu = 按刻子、雀头、听牌形与和牌方式计的小分，只在不足5番时起作用。
term-dora = 宝牌
about-dora = 指示牌的下一张牌：手里每有一张加一番，但不算役。
term-indicator = 指示牌
about-indicator = 它的下一张是宝牌；9之后是1，北之后是东，中之后是白。
term-ura = 里宝牌
about-ura = 立直和牌才有的额外宝牌，由每张指示牌下面的那张牌指示。
term-red-five = 赤宝牌
about-red-five = 印成红色的5，也叫红宝牌，和宝牌一样加一番。
term-kita = 拔北
about-kita = 三人麻将中，把北亮在一旁并补摸一张。每张和宝牌一样加一番，但不算役。
term-three-players = 三人麻将
about-three-players = 简称三麻：没有二万到八万，一万指示九万；不能吃；自摸少一家支付。
about-indicator-of-three = 它的下一张是宝牌；一万之后是九万，9之后是1，北之后是东，中之后是白。
about-rinshan-of-three = 用杠后或拔北后摸到的牌和牌。
term-honba = 本场
about-honba = 连庄或流局的计数：每一本场，荣和加{ $ron }点，自摸每家加{ $tsumo }点。
term-dealer = 庄家
about-dealer = 即东家，也叫亲家；和牌时点数约为1.5倍，别人自摸时约付双倍。
term-ron = 荣和
about-ron = 用别人打出的牌和牌，点数由放铳者一人支付。
term-tsumo = 自摸
about-tsumo = 用自己摸到的牌和牌，点数由其他各家分担。
term-riichi = 立直
about-riichi = 门清且只差一张就能和时，押上1000点宣告听牌，是一番的役。
term-round = 场风
about-round = 全桌共用的风：它的刻子有一番，作雀头加符。
term-seat = 自风
about-seat = 和牌者自己的风：它的刻子有一番，作雀头加符；东家即庄家。
term-kan = 杠
about-kan = 四张相同的牌，当作一组刻子，符数是刻子的四倍。
term-closed = 门清
about-closed = 没有吃、碰、明杠过的手牌；荣和与暗杠不破门清。
term-open = 副露
about-open = 吃、碰或杠了别人打出的牌，这组牌要亮在手牌旁边。
term-run = 顺子
about-run = 同一花色相连的三张牌，不加符。
term-triplet = 刻子
about-triplet = 三张相同的牌；暗刻的符比明刻多，幺九牌的符比中张牌多。
term-pair = 雀头
about-pair = 四组面子之外必需的一个对子，也叫将牌。
term-wait = 听牌形
about-wait = 和牌前还差一张的那一组的形状。
term-terminal = 老头牌
about-terminal = 各花色的1和9，与字牌合称幺九牌。
term-honour = 字牌
about-honour = 四种风牌和三种三元牌。

## The tiles

term-suit = 花色
about-suit = 数牌分万子、筒子、索子三种花色，每种都是1到9。
term-man = 万子
about-man = 上面是汉字数字、下面是红色“萬”字的花色。
term-pin = 筒子
about-pin = 画着圆圈的花色，有几个圆就是几。
term-sou = 索子
about-sou = 画着竹条的花色，有几根就是几；一索是一只鸟。
term-simple = 中张牌
about-simple = 各花色的2到8。
term-wind = 风牌
about-wind = 东、南、西、北四种牌，座位和场也用它们命名。
term-dragon = 三元牌
about-dragon = 白、发、中三种牌，任何一种的刻子都是役。
term-value-tile = 役牌
about-value-tile = 三元牌、自风和场风：刻子是役，作雀头加符。
term-guest-wind = 客风
about-guest-wind = 既不是自风也不是场风的风牌，它的刻子不算役。

## The hand

term-group = 面子
about-group = 顺子、刻子或杠；和牌一般是四组面子加一个雀头。
term-call = 鸣牌
about-call = 用吃、碰、杠拿别人打出的牌组成面子；这组牌要亮出，手牌不再是门清。
term-chi = 吃
about-chi = 拿上家（左边的人）打出的牌组成顺子。
term-pon = 碰
about-pon = 拿任何一家打出的牌组成刻子。
term-concealed = 暗刻
about-concealed = 全靠自己摸到的牌组成的刻子；荣和时才凑成的刻子算明刻。
term-closed-kan = 暗杠
about-closed-kan = 用自己摸到的四张牌开杠，两端扣着放，不破门清。
term-open-kan = 明杠
about-open-kan = 用手里的三张加上别人打出的一张开杠。
term-added-kan = 加杠
about-added-kan = 在碰出的刻子上加第四张，按明杠计算。
term-tenpai = 听牌
about-tenpai = 只差一张就能组成和牌形的状态。
term-reading = 高点法
about-reading = 一手牌有几种拆法时，按点数最高的那种计算。

## Play

term-wall = 牌山
about-wall = 扣着码成两层的牌，大家依次从这里摸牌。
term-dead-wall = 王牌
about-dead-wall = 牌山最后留出的14张牌，指示牌就在其中。
term-discard = 舍牌
about-discard = 轮到自己时，最后正面朝上打出的那张牌。
term-deal-in = 放铳
about-deal-in = 打出的牌被别人荣和，点数由自己一人支付。
term-draw = 流局
about-draw = 牌山摸完仍无人和牌，这一局就此结束。
term-non-dealer = 闲家
about-non-dealer = 庄家以外的人，即南家、西家和北家。
term-declaration = 报点
about-declaration = 和牌者说出点数：荣和报一个数，闲家自摸先报闲家再报庄家，庄家自摸报每家付多少。

## Counting

term-base-points = 基本点
about-base-points = 各家支付的基数：满贯以下是符数乘4，每一番再乘2。
term-kan-dora = 杠宝牌
about-kan-dora = 任何人每开一次杠就多翻一张指示牌，由它指示的额外宝牌。
term-limit = 满贯及以上
about-limit = 大牌的固定点数，从满贯到役满；5番起不必再算符。

## Rules that differ between tables

term-kiriage = 切上满贯
about-kiriage = 把只差一点的4番30符和3番60符算作满贯的规则。
term-kuitan = 食断
about-kuitan = 副露后断幺九仍然成立的规则。
term-double-wind = 连风牌
about-double-wind = 既是自风又是场风的风牌：刻子有2番，作雀头按规则加2符或4符。
term-kazoe = 累计役满
about-kazoe = 13番及以上按役满支付的规则，WRC称之为四倍满。
term-double-yakuman = 双倍役满
about-double-yakuman = 役满的两倍点数；有的规则用于役满复合或四种特殊形。
term-pao = 包牌
about-pao = 打出的牌被鸣走，使别人的役满确定时，由打牌者负责支付的规则；本应用不涉及。
term-nagashi = 流局满贯
about-nagashi = 流局时舍牌全是幺九牌且未被鸣走，可得满贯；本应用不涉及。
term-renhou = 人和
about-renhou = 闲家在第一次摸牌前荣和，部分规则算作役；本应用不涉及。

## Waits

term-two-sided = 两面
about-two-sided = 相连的两张，听左右两头，不加符。
term-closed-wait = 嵌张
about-closed-wait = 听顺子中间的那张，加2符。
term-edge-wait = 边张
about-edge-wait = 12听3，或89听7，加2符。
term-two-pairs = 双碰
about-two-pairs = 两个对子，任一个成刻即和：刻子加符，听牌形不加符。
term-single-wait = 单骑
about-single-wait = 单张等着凑成雀头，加2符，七对子除外。

## Limits. $ron is a non-dealer's ron, and $dealer the dealer's.

about-mangan = 5番，或4番40符起、3番70符起：闲家荣和{ $ron }点，庄家{ $dealer }点。
about-mangan-kiriage = 5番，或4番30符起、3番60符起：闲家荣和{ $ron }点，庄家{ $dealer }点。
about-haneman = 6～7番：闲家荣和{ $ron }点，庄家{ $dealer }点。
about-baiman = 8～10番：闲家荣和{ $ron }点，庄家{ $dealer }点。
about-sanbaiman = 11～12番：闲家荣和{ $ron }点，庄家{ $dealer }点。
about-sanbaiman-no-kazoe = 11番及以上：闲家荣和{ $ron }点，庄家{ $dealer }点。
about-yakuman = 最难得的一类役，或累计13番：闲家荣和{ $ron }点，庄家{ $dealer }点。
about-yakuman-no-kazoe = 最难得的一类役：闲家荣和{ $ron }点，庄家{ $dealer }点。

term-all-last = All Last
about-all-last = 南场的最后一局；除非庄家连庄，打完就定顺位。
term-stick = 立直棒
about-stick = 立直时放到桌上的{ $points }点；下一个和牌的人收走桌上所有立直棒。
term-direct-hit = 直击
about-direct-hit = 荣和你正在追赶的那一家，追回的点差是和牌点数的两倍。

open-in-glossary = 查看术语表
