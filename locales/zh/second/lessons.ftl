### The words of the files in lessons/. docs/CONTRIBUTING.md says how to name a number and mark a term.

card-test = 没有提示，也不计时。点过“看解法”的题不算答对。合格即算通过本单元的每一课。

## Unit 1

unit-ron = 上桌准备1：荣和
unit-about-ron = 从第一课起就算整手牌

heading-ron = 荣和：谁打出，谁支付
card-ron = 用别人打出的牌和牌叫[荣和](ron)，只由打出的人支付。东家是[庄家](dealer)，其余是闲家。我们先学闲家和牌。
heading-thirty = 先记四个点数
card-thirty = 特定的牌形和奖励牌能得[番](han)。牌的组成还决定[符](fu)，多为{ $fu1 }符。每多一番，点数约翻一倍。
heading-dora = 宝牌：加番的奖励牌
card-dora = [牌山](wall)上翻开的那张是[指示牌](indicator)，同[花色](suit)的下一个数字就是[宝牌](dora)。手里每有一张宝牌就加1番。
heading-dragons = 有役才能和牌
card-dragons = 能得番的牌形叫[役](yaku)，光有宝牌不能和。最简单的役是[三元牌](dragon)的[刻子](triplet)，即三张相同的白、发或中。
heading-open = 副露是30符
card-open = 拿别人打出的牌凑成一组叫[鸣牌](call)，其中一张横放。鸣过牌就是[副露](open)，通常为{ $fu }符。

heading-winds = 两种风牌算役
card-winds = [自风](seat)的刻子有1番，[场风](round)的刻子也有1番，两者都是就有2番。每道题都会标出这两种风。
heading-tanyao = 只有2～8：1番
card-tanyao = 整手牌没有1、9、风牌和三元牌，就是[](tanyao)。{ $kuitan ->
    [on] 副露也算。
    *[off] 当前规则下，副露就不算。
    }
heading-circles = 数到头，再从头来
card-circles = 9之后回到1，所以指示牌是9，宝牌就是1。风牌和三元牌合称[字牌](honour)，按箭头循环。
heading-red-fives = 红色的5加1番
card-red-fives = 红色的5叫[赤宝牌](red-five)，不论指示牌是什么，每张加1番。如果它正好也是宝牌，就加2番。

heading-riichi = 立直：1番
card-riichi = 没鸣过牌叫[门清](closed)。门清且只差一张就能和时，可以放一根点棒宣告[立直](riichi)。这也是役。
heading-ura = 立直和牌，宝牌更多
card-ura = 立直后和牌，再翻开指示牌下面那张，它指示的是[里宝牌](ura)。两种宝牌都要数。
heading-closed = 门清荣和是40符
card-closed = 先找有没有横放的牌。没有就是门清，荣和时符数通常更高。
heading-forty = 40符的点数
card-forty = 1番{ $fu1 }符是{ $pay1 }点。每多一番，点数正好翻倍。

heading-limits = 5番起不用算符
card-limits = 大牌有[固定点数](limit)：{ $mangan_han }番是[满贯](mangan)，{ $pay1 }点；6～7番是[跳满](haneman)，{ $pay2 }点。
heading-cap = 翻倍到满贯为止
card-cap = { $pay3 }再翻倍就超过满贯了，所以{ $han4 }番{ $fu4 }符只算[满贯](mangan)：{ $pay4 }点。
heading-ippatsu = 立直后马上和牌
card-ippatsu = 立直后再次出牌前就和了，且无人鸣牌，是[](ippatsu)，加1番。题目会标在手牌上方。

heading-wait = 你在等哪张牌？
card-wait = 等最后一张的那组牌，它的形状叫[听牌形](wait)。先只记第一种：左右两头都能和，叫[两面](two-sided)。
heading-pinfu = 平和：1番
card-pinfu = 三张相连叫[顺子](run)，那一个对子叫[雀头](pair)。[](pinfu)的雀头不能是役牌，即三元牌、自风或场风。
heading-pinfu-ron = 平和荣和是30符
card-pinfu-ron = 荣和时，平和比其他门清少10符。从上往下看，取最先符合的一行。

heading-honba = 本场要另加点数
card-honba = 庄家和牌或无人和牌后，摆一根点棒记[本场](honba)。先算点数，每本场再加{ $honba_ron }，输入总数。
heading-kan-dora = 指示牌有时不止一张
card-kan-dora = 亮出四张相同的牌叫[杠](kan)。不论谁开杠，都多翻一张指示牌，每张指示的宝牌都要数。

## Unit 2

unit-tsumo = 上桌准备2：自摸与庄家
unit-about-tsumo = 谁付多少，怎样报点

heading-tsumo = 自摸：三家都要付
card-tsumo = 用自己摸到的牌和牌叫[自摸](tsumo)。庄家约付荣和点数的一半，另两家各付约四分之一。
heading-tsumo-thirty = 减半，再减半
card-tsumo-thirty = 每次减半都进位到整百：{ $pay1 }减半，庄家付{ $dealer5 }；再减半，闲家付{ $child5 }。先报小的：“{ $pay5 }”。
heading-closed-tsumo = 门清时自摸，多1番
card-closed-tsumo = 这个役可以和别的役相加。这里[](menzen_tsumo)加立直，共{ $han }番。副露后自摸不加番。
heading-tsumo-fu = 自摸通常是30符
card-tsumo-fu = 自摸时，不论门清还是副露，符数通常都一样。平和是例外，以后再学。

heading-tsumo-limits = 大牌自摸也是分担
card-tsumo-limits = 大牌的分法也一样。满贯的{ $pay1 }点，庄家付{ $dealer3 }，另两家各付{ $child3 }。
heading-honba-tsumo = 每本场，每家加100
card-honba-tsumo = 自摸时，每有一本场，三家各多付{ $honba_each }。一本场时，{ $plain }就变成{ $pays }。

heading-dealer-thirty = 庄家和牌点数更高
card-dealer-thirty = 和牌的是东家，就是[庄家](dealer)和牌，点数约为闲家的1.5倍。把这四个数背下来。
heading-dealer-forty = 庄家的40符
card-dealer-forty = 庄家的{ $fu4 }符是{ $pay4 }、{ $pay5 }和{ $pay6 }。想想第一课的点数，是不是很眼熟？
heading-dealer-limits = 庄家的大牌
card-dealer-limits = 庄家的大牌正好多一半：满贯从{ $pay1 }变成{ $pay3 }，跳满从{ $pay2 }变成{ $pay4 }。

heading-all = 三家付的一样多
card-all = 庄家自摸时，三家付的一样多，报作“{ $pays }”，all 就是每家都付。答题时只输入数字。
heading-dealer-share = 取较大的那个数
card-dealer-share = 先算闲家自摸：{ $pay1 }。其中较大的数，就是庄家自摸时每家要付的：“{ $pay5 }”。
heading-all-limits = 大牌也一样
card-all-limits = 还是取较大的数。庄家满贯是“{ $pay3 }”，跳满是“{ $pay4 }”。

heading-say-amounts = 要报出点数
card-say-amounts = 先说“荣”或“自摸”，推倒手牌，再完整报出点数。只说“满贯”这样的名称是不够的。
heading-say-honba = 有本场，报两遍
card-say-honba = 先报不含本场的点数，再报加上本场的总数。从现在起，每题都念出声，输入时只填总数。

## Unit 3

unit-patterns = 上桌准备3：补全口诀
unit-about-patterns = 更多役种，符数不用逐项加

heading-iipeikou = 两组相同的顺子
card-iipeikou = [](iipeikou)很容易看漏：这六张牌理好之后，看起来像三个相连的对子。
heading-three-runs = 三组顺子配成一套
card-three-runs = 这两种役门清时都是2番。只要鸣过牌，不论鸣的是哪一组，都只剩1番。
heading-honitsu = 一种花色加字牌
card-honitsu = [](honitsu)门清3番，副露2番。其中役牌刻子的番数照样另加。

heading-pinfu-tsumo = 平和自摸是20符
card-pinfu-tsumo = 平和自摸的符数是最低的。它至少有2番：平和1番，门清自摸1番。
heading-half-fu = 符数减半，等于少一番
card-half-fu = 遇到{ $fu4 }符，就减一番，按{ $fu1 }符算。所以{ $han4 }番{ $fu4 }符和{ $han1 }番{ $fu1 }符点数相同。

heading-chiitoitsu = 七对子：2番
card-chiitoitsu = 和牌一般是四组牌加一个雀头。[](chiitoitsu)是例外，由七个不同的对子组成，有2番。
heading-pairs-row = 七对子是25符
card-pairs-row = 不论荣和还是自摸，七对子都是{ $fu1 }符，点数逐番翻倍。自摸一律从闲家荣和的点数算起。

heading-toitoi = 全是刻子：2番
card-toitoi = 四组牌全是刻子，就是[](toitoi)。鸣牌凑成的也算。
heading-ladder = 按口诀定符
card-ladder = 从上往下，取最先符合的一行。不用逐项相加，十手牌里就有九手能定对符数。

## Unit 4

unit-full-fu = 完整算符
unit-about-full-fu = 口诀不管用的时候

heading-why-count = 口诀也有不准的时候
card-why-count = 有两组以上刻子，或有1、9、字牌的刻子时，就要逐项算符。后面几张卡片逐项说明。
heading-triplet-fu = 算符：刻子
card-triplet-fu = 鸣牌凑成的明刻是2符。三张全靠自己摸到的叫[暗刻](concealed)，符数翻倍。1、9和字牌再翻倍。
heading-ron-triplet = 荣和凑成的刻子
card-ron-triplet = 荣和凑成的刻子里有一张是别人的牌，所以算明刻，这里是{ $triplet_fu }符。整手牌仍是门清。
heading-wait-fu = 只听一种牌，加2符
card-wait-fu = 只能等一种牌的[听牌形](wait)加符，能等两种牌的不加。
heading-pair-fu = 役牌雀头加2符
card-pair-fu = 雀头是三元牌、自风或场风时，加{ $pair_fu }符。{ $double_wind_fu ->
    [on] 既是自风又是场风则加4符。
    *[off] 其他雀头不加符。
    }

heading-sum = 相加，再进位
card-sum = 从底符{ $base_fu }起算，门清荣和加{ $closed_ron_fu }，再加刻子、雀头和听牌形的符。最后进位到整十：{ $sum }算作{ $fu }符。
heading-least = 副露至少30符
card-least = 这手副露除了底符{ $base_fu }，没有别的符。这时规则会补{ $open_pinfu_fu }符，进位后就是{ $fu }符。
heading-tsumo-adds = 自摸加2符
card-tsumo-adds = 不论是否门清，自摸都加{ $tsumo_fu }符，平和除外。只有门清荣和才加10符。这里{ $sum }进位成{ $fu }符。

heading-best-reading = 哪种点数高，就按哪种算
card-best-reading = 和的这张3，既能配1、2，也能配4、5。总是取点数高的：这里配4、5是两面，有平和。
heading-reading-fu = 没有平和，就取符多的
card-reading-fu = 有刻子就没有平和。这时把3配给1、2，听牌形加{ $wait_fu }符，{ $sum }进位成{ $fu }符。

heading-fifty = 符数翻倍，等于多一番
card-fifty = 遇到{ $fu4 }符，就加一番，套用七对子的点数。所以{ $han4 }番{ $fu4 }符和{ $han1 }番{ $fu1 }符点数相同。

heading-kan-fu = 杠的符是刻子的四倍
card-kan-fu = [杠](kan)的符数是对应刻子的四倍。所以有杠时别套口诀，要逐项相加。
heading-closed-kan = 两端扣着的是暗杠
card-closed-kan = 四张全靠自己摸到的杠叫暗杠。它两端扣着摆在桌上，但不破门清。

## Unit 5

unit-more-yaku = 更多的役，更大的牌
unit-about-more-yaku = 遇到什么牌都不慌

heading-chanta = 每组都带1、9或字牌
card-chanta = 每组牌和雀头都带1、9或字牌，是[](chanta)。完全没有字牌时，改算[](junchan)。
heading-sanankou = 三组暗刻
card-sanankou = [](sanankou)要有三组全靠自己摸到的刻子，荣和凑成的不算。第四组可以鸣牌。
heading-chinitsu = 只有一种花色
card-chinitsu = 连字牌也没有，就算[](chinitsu)，不再算[](honitsu)。

heading-baiman = 8番起是倍满
card-baiman = [倍满](baiman)是满贯的两倍：闲家{ $pay3 }点，庄家{ $pay6 }点。自摸照常分担。

heading-last-tile = 和在最后一张
card-last-tile = 牌山最后十四张留着不摸。自摸在这之前的最后一张，或荣和最后打出的那张，都加1番。
heading-double-riichi = 第一巡就立直
card-double-riichi = [](double_riichi)是2番。它取代立直，两者不重复计算。
heading-rinshan = 杠后立刻和牌
card-rinshan = 开杠后要补摸一张。用这张牌和牌算自摸，并加1番，叫[](rinshan)。
heading-chankan = 和别人要杠的那张
card-chankan = 别人往碰出的刻子上加第四张时，如果正是你等的牌，就可以荣和，并加算[](chankan)。

## Unit 6

unit-rarer-rows = 少见的点数
unit-about-rarer-rows = 大多能用学过的翻倍推出

heading-sixty = 60符：先减半
card-sixty = 符数减半，再加一番。{ $han4 }番{ $fu4 }符就成了学过的{ $han1 }番{ $fu1 }符：{ $pay4 }点。
heading-eighty = 80、100符也一样
card-eighty = 还是符数减半，再加一番。这两种符数到3番就已经是满贯了。

heading-seventy = 70符：直接背
card-seventy = 这些点数没法从学过的推出。记住闲家{ $pay1 }、{ $pay2 }，庄家{ $pay4 }、{ $pay5 }。到3番就是满贯。
heading-formula = 荣和点数的公式
card-formula = 荣和的点数都能这样算出。庄家把第三步换成×6。不足{ $mangan_han }番时，最多算到满贯。

heading-kiriage = 有的规则切上满贯
card-kiriage = 有些牌桌把{ $han1 }番{ $fu1 }符和{ $han2 }番{ $fu2 }符算作满贯，庄闲都一样，叫[切上满贯](kiriage)。{ $kiriage ->
    [on] 当前规则算作满贯。
    *[off] 当前规则不算。
    }

## Unit 7

unit-rarest = 最难得的牌
unit-about-rarest = 一直学到役满

heading-shousangen = 这两种役从不单独出现
card-shousangen = [](shousangen)要另加两组三元牌刻子的2番。[](honroutou)要另加对对和或七对子，但不加混全带幺九。
heading-three-alike = 三组刻子，三组杠
card-three-alike = 这两种役都是2番，副露也不减番。
heading-ryanpeikou = 两个一杯口
card-ryanpeikou = [](ryanpeikou)理好后容易看成七对子，但它番数更高。算了它，就不再算七对子和一杯口。

heading-top-limits = 最高的两档
card-top-limits = [三倍满](sanbaiman)是满贯的三倍。[役满](yakuman)是最高一档，为满贯的四倍。自摸照常分担。
heading-thirteen = 数到13番
card-thirteen = { $kazoe ->
    [yonbaiman] 当前规则下，普通役加宝牌达到{ $yakuman_han }番叫四倍满，点数与役满相同。有的规则只算到三倍满。
    [on] 当前规则下，普通役加宝牌达到{ $yakuman_han }番就算役满。有的规则只算到三倍满。
    *[off] 当前规则下，普通役加宝牌即使达到{ $yakuman_han }番，也只算三倍满。有的规则算作役满。
    }

heading-common-yakuman = 先认三种役满
card-common-yakuman = 这三种牌本身就是[役满](yakuman)，别的役、宝牌和符都不用算。
heading-rarer-yakuman = 更少见的三种
card-rarer-yakuman = 这些也都是役满，认得出来就行。
heading-rarest-yakuman = 最罕见的三种
card-rarest-yakuman = 这些同样是役满，你在牌桌上也许一次都见不到。

heading-double-yakuman = 四种特殊的役满
card-double-yakuman = { $double_yakuman ->
    [on] 当前规则下，有四种特殊牌形算双倍役满。先看其中两种。
    *[off] 有的规则把四种特殊牌形算作双倍役满，当前规则只算单倍。先看其中两种。
    }
heading-more-doubles = 另外两种
card-more-doubles = { $double_yakuman ->
    [on] 当前规则下，这两种也算双倍役满。
    *[off] 有的规则把这两种也算作双倍役满，当前规则只算单倍。
    }
heading-stacked-yakuman = 一手牌，两种役满
card-stacked-yakuman = 这手牌同时有两种不同的役满。{ $stack_yakuman ->
    [on] 当前规则下，两者点数相加。
    *[off] 当前规则下，只算其中一种。
    }

## Unit 8

unit-speed = 实战速度
unit-about-speed = 另外三家在等你

heading-recall = 靠记忆，不靠现算
card-recall = 大多数和牌就是这几个点数，要练到脱口而出。每题都会显示用时，不过答得慢，对了也算对。

heading-routine = 每次都按同一顺序
card-routine = 每手牌都按这个顺序看，{ $mangan_han }番起不用算符。实战中，等着和牌时就可以先算起来。

heading-checking = 核对别人的报点
card-checking = 先自己算一遍。报得对就点“认可”，不对就点“纠正”并输入正确点数。留意漏算的宝牌、本场和平和自摸。

card-final-test = 像在线下牌局一样算整手牌：没有提示，每题半分钟，全部答完才公布对错。

## Unit 9

unit-overtaking = 逆转条件
unit-about-overtaking = 最后一局要和多大

heading-gap = 点数要大于点差
card-gap = [最后一局](all-last)，你落后前一位的对手{ $gap }点。荣和别家时，{ $cheaper }只能追平，{ $need }才能反超。

heading-direct-hit = 直击算两倍
card-direct-hit = 荣和对手打出的牌叫[直击](direct-hit)。你落后{ $gap }点：你得{ $need }，对手失{ $need }，就反超了。

heading-tsumo-swing = 自摸时对手也要付
card-tsumo-swing = 自摸{ $need }，你得{ $won }，对手失{ $lost }。两者相加，共追回{ $swing }点。
heading-rival-deals = 对手是庄家时
card-rival-deals = 庄家付较大的那份。自摸{ $need }，你得{ $won }，对手失{ $lost }，共追回{ $swing }点。
heading-you-deal = 自己是庄家时
card-you-deal = 自摸{ $need }，你得{ $won }，对手失{ $lost }。追回的点差是每家所付的四倍。

heading-gap-sticks = 先减去立直棒
card-gap-sticks = 桌上的[立直棒](stick)全归和牌者，每根{ $stick }点。先从点差里减去它，这里和{ $need }就够了。
heading-gap-honba = 再减去本场
card-gap-honba = 每本场都能追回点差：直击{ $honba_by_direct }，自摸{ $honba_by_tsumo }，荣和别家{ $honba_by_ron }。作答时填不含本场的点数。

## Unit 10

unit-three-players = 三人麻将
unit-about-three-players = 天凤和雀魂的三麻

heading-three-tiles = 一万指示九万
card-three-tiles = [三人麻将](three-players)没有二万到八万，所以指示牌是一万时，宝牌是九万。

heading-kita = 拔北加1番
card-kita = 三人麻将可以把北亮在一旁，再补摸一张，叫[拔北](kita)。每张和宝牌一样加1番，不影响任何役。
heading-kita-dora = 拔出的北也可能是宝牌
card-kita-dora = 指示牌是西，宝牌就是北。这时每张拔北算2番，这两张共4番。

heading-two-payers = 只有两家支付
card-two-payers = 自摸时报的点数和四人麻将一样。缺的那一家没人替付，所以实际收到的更少。
heading-small-honba = 本场加得更少
card-small-honba = 三人麻将中，荣和每本场只加{ $honba_ron }。自摸仍是每家加{ $honba_each }。

## Paying with sticks

unit-sticks = 用点棒结算
unit-about-sticks = 怎么付、怎么找零、流局
heading-stick-values = 点数用点棒来付
card-stick-values = 牌桌上用点棒付分。各套点棒颜色不同，所以要认圆点。点棒放在桌上，不要递到手里。
heading-few-sticks = 少动点棒
card-few-sticks = 能少动几根，就付大点棒再找零。会原样找回的点棒不要放，并留一根{ $stick }点立直用。
heading-giving-change = 和牌者找零
card-giving-change = 和牌后，把对方多付的部分如数找回。先找零再收点棒，方便大家核对。
heading-honba-markers = 自己的份与本场标记
card-honba-markers = 从报点里找出自己的份。每根[本场](honba)标记，自摸加{ $honba_each }点，荣和加{ $honba_ron }点。标记退还庄家。
heading-riichi-sticks = 立直棒已经付过
card-riichi-sticks = 桌上的[立直棒](stick)全归和牌者，包括自己的那根。你要付的点数不会增加。
heading-draw-payments = 没人和牌时
card-draw-payments = [流局](draw)时，没[听牌](tenpai)的人向听牌的人合计支付{ $total }点。不加本场。
