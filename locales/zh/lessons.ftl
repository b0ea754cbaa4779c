### The words of the files in lessons/. docs/COURSE.md lists the numbers that a card may name, and how to mark a term.

card-test = 这里没有提示，也不计时。仍可以点“看解法”，但那一题不算答对。合格即算通过本单元的每一课。

## Unit 1

unit-big-hands = 满贯及以上
unit-about-big-hands = 五档点数，由谁来付

lesson-mangan = 大牌的点数是固定的
card-mangan-1 = 一手牌的大小用[番](han)来计。番有两个来源：[役](yaku)是和牌必需的牌形或条件，[宝牌](dora)是额外加番的牌。这手牌有三个役、两张宝牌（金色），共{ $han }番。番数暂时不用你数。
heading-mangan-2 = 先记三个点数
card-mangan-2 = 从{ $mangan_han }番起，点数固定，各有名称。用别人打出的牌和牌叫[荣和](ron)，由放铳（点炮）的人全付。东家是[庄家](dealer)，点数另算；其余三家叫闲家，下面是闲家的点数。
heading-mangan-3 = 以满贯为基准
card-mangan-3 = 以[满贯](mangan)为基准来记：跳满是它的1.5倍，倍满是2倍，三倍满是3倍，[役满](yakuman)是4倍。后两种很少见。

lesson-big-dealer = 庄家和牌是1.5倍
card-big-dealer-1 = [庄家](dealer)和牌，点数多一半：满贯从{ $pay1 }变成{ $pay6 }。所以第一步先看：和牌的是不是东家？

lesson-big-tsumo = 自摸由三家分担
card-big-tsumo-1 = 用自己摸到的牌和牌叫[自摸](tsumo)。闲家自摸时，庄家付荣和点数的一半，另两家各付四分之一。先报小的：“{ $pay6 }”。

lesson-big-all = 庄家自摸：只报一个数
card-big-all-1 = 庄家[自摸](tsumo)时，三家都付刚学的那个较大的数：满贯的{ $pay1 }变成{ $pay6 }。all 表示每家都付这么多，答题时只输入数字。

lesson-big-hands-test = 测验：满贯及以上

## Unit 2

unit-common-rows = 30符与40符
unit-about-common-rows = 小牌大多在这两行

lesson-thirty = 30符这一行
card-thirty-1 = 不足{ $mangan_han }番时还要看[符](fu)，即按牌形计的小分。每种符数有一行点数，番决定取哪一格。多数手牌是{ $fu1 }符或{ $fu3 }符。符数暂时不用你算。
heading-thirty-2 = 背下四个数
card-thirty-2 = { $kiriage ->
    [on] 每多一番，点数大约翻倍，但{ $pay2 }之后是{ $pay3 }。当前规则把最后一格算作[满贯](mangan)，即{ $pay4 }。把这一行念两遍。
    *[off] 每多一番，点数大约翻倍，但{ $pay2 }之后是{ $pay3 }，再往后是{ $pay4 }，略低于[满贯](mangan)。把这一行念两遍。
    }

lesson-forty = 40符与封顶
card-forty-1 = 这一行[符](fu)数不变，每多一番，点数正好翻倍。记住{ $pay1 }，后两个就能推出来。
heading-forty-2 = 翻倍到满贯为止
card-forty-2 = { $pay3 }再翻倍就超过[满贯](mangan)了，所以封顶在{ $pay4 }。{ $han4 }番的牌，只要达到{ $fu4 }符都是满贯。

lesson-dealer-ron = 庄家荣和
card-dealer-ron-1 = [庄家](dealer)的点数约为1.5倍，但并非正好，所以这一行要背下来：{ $pay5 }之后是{ $pay6 }，再翻倍到{ $pay7 }。
heading-dealer-ron-2 = 都是见过的数
card-dealer-ron-2 = { $pay1 }和{ $pay2 }在最先学的那一行里见过，庄家的{ $fu1 }符就从这两个数开始。接着是{ $pay3 }，到{ $han4 }番就是庄家的[满贯](mangan)。

lesson-tsumo-thirty = 30符的自摸
card-tsumo-thirty-1 = [自摸](tsumo)的算法和大牌一样：庄家付荣和点数的一半，闲家再减半，各自向上进位到整百。{ $pay1 }就是庄家付{ $dealer5 }，闲家各付{ $child5 }。先报小的：“{ $pay5 }”。

lesson-tsumo-forty = 40符的自摸
card-tsumo-forty-1 = 减半，再减半，向上进位：{ $pay1 }得“{ $pay5 }”。注意其中的规律：到满贯之前，每格[自摸](tsumo)较大的数，就是下一格较小的数。

lesson-dealer-tsumo = 庄家自摸
card-dealer-tsumo-1 = 没有新东西要背。取闲家[自摸](tsumo)里较大的那个数就行：{ $pay1 }变成“{ $pay5 }”。
heading-dealer-tsumo-2 = 下一行也一样
card-dealer-tsumo-2 = 还是取较大的数：{ $pay2 }变成“{ $pay6 }”。至此，只要知道番和[符](fu)，你和的大多数牌都能算出点数了。

lesson-common-rows-test = 测验：30符与40符

## Unit 3

unit-counting-han = 算番
unit-about-counting-han = 宝牌与常见役种

lesson-dora = 宝牌是下一张
card-dora-1 = 牌山上翻开的那张只是[指示牌](indicator)。同花色的下一个数字才是[宝牌](dora)，手里每有一张就加一番。这手牌有两张，标成了金色。
heading-dora-whole-hand = 整手牌都要数
card-dora-whole-hand = 和的那张牌（带框）和吃、碰、杠来的牌（有一张横放）里的宝牌也要数。这手牌有三张。三种花色叫万子、筒子（饼）和索子（条）。
heading-dora-2 = 顺序首尾循环
card-dora-2 = 9的下一张是1。没有数字的[字牌](honour)如图分成两个循环：风牌是东、南、西、北，再回到东；三元牌是白、发、中，再回到白。

lesson-more-dora = 赤宝牌与里宝牌
card-more-dora-1 = 很多规则有红色的5，叫[赤宝牌](red-five)，每张和宝牌一样加一番。如果像这里一样，5本身也是宝牌，红的那张就算两番。
heading-more-dora-2 = 立直可以多翻一张
card-more-dora-2 = 押上一根点棒宣告[立直](riichi)后和牌，多数规则会再翻一张指示牌，它的下一张是[里宝牌](ura)。宝牌、赤宝牌和里宝牌要加在一起。

lesson-first-yaku = 立直、自摸与断幺九
card-first-yaku-1 = 吃、碰、明杠统称鸣牌。没鸣过牌叫[门清](closed)，鸣过就是[副露](open)。荣和不破门清。这三个役都必须门清，画面上都有标示。先加役的番数，再加宝牌。
heading-first-yaku-2 = 只有2～8
card-first-yaku-2 = 找找有没有[老头牌](terminal)（1和9）或字牌，两者合称幺九牌。一张都没有就是[](tanyao)。{ $kuitan ->
    [on] 它在副露后也成立。
    *[off] 当前规则下它必须门清。
    }注意，副露后自摸不加番。

lesson-value-tiles = 三元牌与风牌
card-value-tiles-1 = 三张相同的牌叫[刻子](triplet)。白、发、中的刻子各有一番，副露也算。这是鸣牌后最常用的役。
heading-value-tiles-2 = 只有两种风算役
card-value-tiles-2 = 风牌的刻子，必须是你的[自风](seat)或全桌共用的[场风](round)才有番。其他的风没有番。
heading-value-tiles-3 = 看手牌上方
card-value-tiles-3 = 每手牌上方都标着场风和自风。这里两者都是东，所以东的刻子算两次：{ $han }番。

lesson-pinfu = 平和：最朴素的牌
card-pinfu-1 = [](pinfu)要求门清，由四组[顺子](run)（三张相连）加一个对子（[雀头](pair)）组成。雀头不能是役牌，即三元牌、自风或场风。[听牌形](wait)必须是[两面](two-sided)。
heading-pinfu-wait = 只有一种听法算平和
card-pinfu-wait = [听牌形](wait)指和牌前还差一张的那一组。箭头指向能和的牌。只有第一种，即两张相连、左右两头都能接的，才算平和。
heading-pinfu-2 = 两组相同的顺子
card-pinfu-2 = 理好牌后，[](iipeikou)看起来像三个相连的对子。它很容易漏算，又常和[](pinfu)一起出现。

lesson-two-han = 对子与刻子
card-two-han-1 = 多数手牌是四组面子（顺子或刻子）加[雀头](pair)，[](chiitoitsu)则是七个对子。它的宝牌总是成对出现，要看清指示牌。
heading-two-han-2 = 刻子组成的役
card-two-han-2 = 三张都是自己摸来的[刻子](triplet)叫暗刻，碰来的、荣和凑成的都不算。四张相同的[杠](kan)也当作刻子。这两个役可以复合。

lesson-open-han = 副露减番的役
card-open-han-1 = 有些由[顺子](run)组成的役，[副露](open)后要减一番。哪怕鸣的那组牌与这个役无关，也照样减。
heading-open-han-2 = 带幺九的役
card-open-han-2 = 这里每组顺子、刻子和雀头都带[老头牌](terminal)或字牌。没有字牌时算[](junchan)，不再算[](chanta)。两者副露都减一番。

lesson-flushes = 一种花色
card-flushes-1 = [](honitsu)和[](chinitsu)只能算一个，[副露](open)都减一番。再看看还有什么可以复合：三元牌、自风和场风的刻子要另外加番。

lesson-counting-han-test = 测验：算番

## Unit 4

unit-fu-patterns = 符数速算
unit-about-fu-patterns = 不用逐项相加

lesson-closed-open = 门清荣和40，其余30
card-closed-open-1 = 熟手很少逐项加[符](fu)，而是靠口诀。像这样的[门清](closed)荣和，通常是{ $fu }符。平和与七对子例外，后面再讲。
heading-closed-open-2 = 其他情况大多更低
card-closed-open-2 = 同一手牌[自摸](tsumo)，通常是{ $fu }符。[副露](open)的牌不论荣和还是自摸，通常也是这个数。
heading-closed-open-3 = 对对和是例外
card-closed-open-3 = 刻子能加符，而[](toitoi)有四组刻子。所以即使副露，通常也有{ $fu }符。

lesson-pinfu-fu = 平和：荣和30，自摸20
card-pinfu-fu-1 = [](pinfu)荣和一定是{ $fu }符，比一般的门清荣和少10符。所以查表之前，先看是不是平和。
heading-pinfu-fu-2 = 平和自摸
card-pinfu-fu-2 = 平和[自摸](tsumo)一定是{ $fu4 }符。点数你已经会了：{ $han4 }番{ $fu4 }符等于{ $han1 }番{ $fu1 }符。不论哪一行，符数翻倍都等于多一番。

lesson-seven-pairs = 七对子是25符
card-seven-pairs-1 = [](chiitoitsu)不论荣和还是自摸，都是{ $fu1 }符。这一行从{ $pay1 }起正好逐格翻倍，庄家也正好是1.5倍。
heading-seven-pairs-2 = 自摸不用另背
card-seven-pairs-2 = 门清[自摸](tsumo)多一番。再把荣和点数减半、再减半：{ $pay1 }得“{ $pays }”。庄家则向每家收较大的那个数。

lesson-whole-hand = 从头到尾算一手
card-whole-hand-1 = 每次都按同一个顺序。先看庄闲，再数[番](han)，满{ $mangan_han }番就不用算[符](fu)，否则按口诀定符。这手牌是平和荣和，所以是{ $fu }符。
heading-whole-hand-2 = 五条口诀
card-whole-hand-2 = 从上往下对照，取最先符合的一条。

lesson-fu-patterns-test = 测验：符数速算

## Unit 5

unit-full-fu = 完整算符
unit-about-full-fu = 听牌形、刻子、雀头与杠

lesson-waits = 五种听牌形
card-waits-1 = 口诀也有不灵的时候，现在来学[符](fu)是怎么来的。先看[听牌形](wait)：只有一种牌能补全那一组，就加符；有两种，就不加。

lesson-triplets = 刻子的两次翻倍
card-triplets-1 = 顺子没有符，[刻子](triplet)才有。2～8的明刻（碰来的）符最少。三张都是自己摸的叫暗刻，符数翻倍；是[老头牌](terminal)或[字牌](honour)的，也翻倍。
heading-triplets-2 = 荣和凑成的算明刻
card-triplets-2 = [荣和](ron)凑成的刻子用了别人的牌，所以算明刻，这里是{ $triplet_fu }符。整手牌仍是门清。自摸凑成的则算暗刻。

lesson-pairs = 雀头
card-pairs-1 = 役牌作[雀头](pair)加{ $pair_fu }符，也就是三元牌、[自风](seat)和[场风](round)。其他雀头不加符。
heading-pairs-2 = 连风雀头
card-pairs-2 = 这里是东场的东家，雀头既是自风又是场风。各地规则对此不一，当前规则计{ $pair_fu }符。

lesson-adding-up = 相加，再进位
card-adding-up-1 = 每手牌都有{ $base_fu }符底符。[门清](closed)荣和加{ $closed_ron_fu }符，再加上刻子、雀头和听牌形的符。最后向上进位到整十：{ $sum }符进为{ $fu }符。
heading-adding-up-2 = 什么时候要细算
card-adding-up-2 = [自摸](tsumo)加{ $tsumo_fu }符，平和除外。这里{ $sum }符进为{ $fu }符，比口诀高一档。所以看到多组刻子，或幺九牌的刻子，就停下来细算。
heading-adding-up-3 = 副露的最低符数
card-adding-up-3 = [副露](open)荣和而无符可加时，本来只有{ $base_fu }符，这时补{ $open_pinfu_fu }符，进位成{ $fu }符。比这更低的只有平和自摸与七对子。

lesson-kans = 杠是刻子的四倍
card-kans-1 = [杠](kan)的符是对应刻子的四倍。两端扣放的是暗杠，不破门清；有牌横放的是明杠。只要有杠，就要细算。
heading-kans-2 = 每杠多一张指示牌
card-kans-2 = 不论谁开杠，都多翻一张[指示牌](indicator)，每张对应的宝牌都要数。立直后，每张下面还各有一张里宝指示牌。

lesson-two-readings = 两种拆法，取高的
card-two-readings-1 = 这里和的3，可以看作1、2的[边张](edge-wait)，也可以看作4、5的[两面](two-sided)。必须取点数最高的拆法。看作两面就有[](pinfu)，这一番比边张的符更值钱。
heading-two-readings-2 = 没有平和就取符
card-two-readings-2 = 有刻子就不可能是平和，所以同样的形状要看作[边张](edge-wait)。加上这{ $wait_fu }符共{ $sum }符，进位后就是{ $fu }符。

lesson-full-fu-test = 测验：完整算符

## Unit 6

unit-rarer-rows = 少见的符数
unit-about-rarer-rows = 用学过的翻倍推出

lesson-fifty = 50符就是25符加一番
card-fifty-1 = [符](fu)数翻倍等于多一番。所以遇到{ $fu4 }符，加一番去查七对子那一行：{ $han4 }番{ $fu4 }符等于{ $han1 }番{ $fu1 }符。庄家和自摸也适用。

lesson-doubled-rows = 60、80与100符
card-doubled-rows-1 = [符](fu)数减半，番数加一。{ $han4 }番{ $fu4 }符就是你学过的{ $han1 }番{ $fu1 }符：{ $pay4 }。
heading-doubled-rows-2 = 更高的符数也一样
card-doubled-rows-2 = 这里也一样：符数减半，番数加一。这几行几乎只在有[杠](kan)时出现，而且3番就已是满贯。

lesson-odd-rows = 70符及其他
card-odd-rows-1 = { $fu1 }[符](fu)减半后对不上学过的行，只好背下{ $pay1 }、{ $pay2 }，以及庄家的{ $pay4 }、{ $pay5 }。从{ $han3 }番起就是满贯。自摸照常减半。
heading-odd-rows-2 = 荣和点数的公式
card-odd-rows-2 = 符数乘4，每有一番再翻一倍：{ $han1 }番{ $fu1 }符得{ $base1 }。再乘4，庄家乘6，向上进位到整百：{ $pay1 }。到满贯封顶。

lesson-rarer-rows-test = 测验：少见的符数

## Unit 7

unit-at-the-table = 上桌实战
unit-about-at-the-table = 本场、报点与各地规则

lesson-honba = 本场要另加点数
card-honba-1 = 流局或庄家和牌后，要摆一根点棒记[本场](honba)。先算出手牌的点数，再每本场加{ $honba_ron }点，输入加完的数。2本场时，这里的{ $plain }变成{ $pays }。
heading-honba-2 = 自摸时三家分摊
card-honba-2 = [自摸](tsumo)时由三家分摊：每本场每家加{ $honba_each }点。2本场时，{ $plain }变成{ $pays }。

lesson-saying = 怎样报点
card-saying-1 = 宣告和牌，理好牌推倒，再报点数：“{ $said }”。先报闲家付的。不能只说一句[满贯](mangan)就完事。每题先念出声，再输入。
heading-saying-2 = 两个点数都要报
card-saying-2 = 有[本场](honba)时，先报原本的点数，再报加上本场后的：“{ $said }”。桌上的立直棒也归你，但不用报。只需输入加上本场后的点数。

lesson-house-rules = 各地不同的规则
card-house-rules-1 = 很多雀庄把{ $han1 }番{ $fu1 }符和{ $han2 }番{ $fu2 }符的{ $pay1 }算作[满贯](mangan)，开打前要先问。这叫切上满贯：WRC 比赛采用，多数网络麻将不采用。{ $kiriage ->
    [on] 你设置的规则采用切上。
    *[off] 你设置的规则不切上。
    }
heading-house-rules-2 = 十三番
card-house-rules-2 = { $kazoe ->
    [yonbaiman] 当前规则下，普通役和宝牌累计达到{ $yakuman_han }番算四倍满，点数同[役满](yakuman)。有的规则只算三倍满。
    [on] 当前规则下，普通役和宝牌累计达到{ $yakuman_han }番就算[役满](yakuman)。有的规则只算三倍满。
    *[off] 当前规则下，普通役和宝牌累计达到{ $yakuman_han }番也只算三倍满。有的规则算[役满](yakuman)。
    }赤宝牌、食断（副露断幺九）和连风雀头也要先问。

lesson-checking = 核对别人的报点
card-checking-1 = 点数要大家一起核对。先自己算一遍，再点“认可”，或点“纠正”并输入正确的点数。常见错误有漏算[宝牌](dora)、忘加[本场](honba)，以及像这里的平和自摸：它只有{ $fu }符。

lesson-at-the-table-test = 测验：上桌实战

## Unit 8

unit-rarer-yaku = 少见的役种
unit-about-rarer-yaku = 遇到什么牌都不慌

lesson-lucky-yaku = 看时机的役
card-lucky-yaku-1 = 这些役取决于和牌的时机，从牌面看不出来，所以这里写在手牌上方。算了[](double_riichi)，就不再另算立直。
heading-lucky-yaku-2 = 与杠有关的役
card-lucky-yaku-2 = 还有两个役来自[杠](kan)。[](rinshan)是自摸，门清时还要加上[](menzen_tsumo)。[](chankan)则是荣和。

lesson-rare-yaku = 五种少见的牌形
card-rare-yaku-1 = 这两个役总和别的役一起出现。[](shousangen)的两组三元牌[刻子](triplet)各加一番。[](honroutou)要加上对对和或七对子，但不算混全带幺九。
heading-rare-yaku-2 = 另外三种
card-rare-yaku-2 = [](ryanpeikou)看起来像七对子，算了它就不再算七对子和一杯口。另外两个役[副露](open)也不减番。

lesson-yakuman = 认出役满
card-yakuman-1 = 和了[役满](yakuman)就不用再数：普通役、宝牌和符都不计。这三种是最常见的。
heading-yakuman-2 = 较少见的三种
card-yakuman-2 = 这些认得出来就行，每种都按一个[役满](yakuman)计。
heading-yakuman-3 = 最罕见的
card-yakuman-3 = 这些在牌桌上也许永远遇不到，每种同样是[役满](yakuman)。

lesson-double-yakuman = 双倍役满
card-double-yakuman-1 = { $double_yakuman ->
    [on] 当前规则下，有四种特殊牌形算双倍[役满](yakuman)，点数加倍。
    *[off] 有的规则把四种特殊牌形算双倍，但当前规则下都只算一个[役满](yakuman)。
    }先看前两种。
heading-double-yakuman-2 = 一手两个役满
card-double-yakuman-2 = 这是另外两种。一手牌也可能同时有不同的[役满](yakuman)。{ $stack_yakuman ->
    [on] 当前规则下，点数可以叠加。
    *[off] 当前规则下，只计最大的一个。
    }

lesson-rarer-yaku-test = 测验：少见的役种

## Unit 9

unit-speed = 实战速度
unit-about-speed = 另外三家在等你

lesson-recall = 靠记忆，不靠现算
card-recall-1 = 绝大多数手牌都落在少数几格里，要练到脱口而出。每题都会显示用时，试着把它缩短。慢一点，答对了照样算对。

lesson-routine = 扫一眼，按顺序
card-routine-1 = 先看庄闲。再数番，满{ $mangan_han }番就不算符。符按口诀定，有[杠](kan)、多组刻子或幺九牌的刻子才细算。最后加[本场](honba)。实战中，听牌时就把这些算好。

lesson-final-test = 结业测验
card-final-test-1 = 按当前规则算整手牌，就像在雀庄实战：没有提示，每题半分钟，最后统一判分。合格后，从首页开始的练习也不再显示提示。

## Overtaking

unit-overtaking = 逆转条件
unit-about-overtaking = 最后一局怎样反超

lesson-gap-ron = 点数要大于点差
card-gap-ron-1 = 到了最后一局（[All Last](all-last)），先算要多少点才能超过你追的对手。[荣和](ron)另外两家时，点数必须大于点差。你落后{ $gap }点：{ $cheaper }只能追平，要高一档的{ $need }才够。

lesson-gap-direct = 直击算两倍
card-gap-direct-1 = [直击](direct-hit)就是让你追的对手放铳：你得多少，对手就失多少。所以把点差减半，再找第一个超过它的点数。你落后{ $gap }点，直击{ $need }能追回{ $swing }点。

lesson-gap-tsumo = 自摸时对手也要付
card-gap-tsumo-1 = [自摸](tsumo)时，把各家付的加起来，再加一次对手付的那份。这里{ $need }让你得{ $won }点，对手失{ $lost }点，共追回{ $swing }点，而点差是{ $gap }。
heading-gap-tsumo-2 = 庄家被自摸失点更多
card-gap-tsumo-2 = 对手是[庄家](dealer)时要付大的那份（俗称炸庄），同样的{ $need }就能追回{ $swing }点。你自己是庄家时各家付得一样多，按四份算：收入三份，对手再少一份。

lesson-gap-table = 立直棒和本场也算
card-gap-table-1 = 桌上的[立直棒](stick)全归和牌者，每根{ $stick }点。先把它们从点差里减掉，直击时再减半。你落后{ $gap }点，桌上有一根，所以{ $need }就够。
heading-gap-table-2 = 本场两边都算
card-gap-table-2 = 对手付[本场](honba)也会失点。所以每本场，荣和别家追回{ $honba_by_ron }点，自摸{ $honba_by_tsumo }点，直击{ $honba_by_direct }点。先从点差里减掉，再答不含本场的点数。

lesson-overtaking-test = 测验：逆转条件

## Three players

unit-three-players = 三人麻将
unit-about-three-players = 天凤和雀魂的三麻

lesson-three-tiles = 一万指示九万
card-three-tiles-1 = [三人麻将](three-players)没有二万到八万，不能吃，也没有北家。役、符和点数表都不变。但[指示牌](indicator)是一万时宝牌是九万，是九万时宝牌是一万。

lesson-kita = 拔北加一番
card-kita-1 = 可以把北亮在一旁，再补摸一张。每张[拔北](kita)和[宝牌](dora)一样加一番，但不算役。它不破[门清](closed)，也不影响[](tanyao)。
heading-kita-2 = 指示牌是西就翻倍
card-kita-2 = [指示牌](indicator)是西时，每张拔北还另算宝牌，所以这两张共四番。留在手里的北不算拔北，只是客风。

lesson-two-payers = 只有两家支付
card-two-payers-1 = [自摸](tsumo)报的点数和四人时一样。只是少一位闲家，那一份没有人付（自摸损）：这里的{ $pays }共收{ $total }点。
heading-two-payers-2 = 本场也变少
card-two-payers-2 = 每[本场](honba)每家{ $honba_each }点，所以[荣和](ron)只加{ $honba_ron }点。这里的{ $plain }变成{ $pays }。

lesson-three-players-test = 测验：三人麻将
