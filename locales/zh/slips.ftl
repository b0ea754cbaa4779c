### What the coach says of a wrong answer. It asks; it does not accuse.

## The name of each habit

slip-dora-missed = 漏算宝牌
slip-red-five-missed = 漏算赤宝牌
slip-ura-missed = 漏算里宝牌
slip-kita-missed = 漏算拔北
slip-one-man-indicator = 一万指示牌读错
slip-indicator-as-dora = 把指示牌当宝牌
slip-indicator-wrap = 指示牌循环弄错
slip-indicator-backwards = 指示牌读反
slip-yaku-missed = 漏算役种
slip-open-han-not-reduced = 忘了副露减番
slip-open-tsumo-han = 副露算了自摸的番
slip-pinfu-granted = 误算平和
slip-pinfu-denied = 误判不是平和
slip-poorer-reading = 用了点数低的拆法
slip-closed-ron-fu-missed = 漏算门清荣和符
slip-closed-ron-fu-on-tsumo = 门清自摸多加10符
slip-wait-fu-missed = 漏算听牌符
slip-wait-fu-added = 多算听牌符
slip-pinfu-tsumo-fu = 平和自摸算成30符
slip-triplet-fu = 刻子符算错
slip-kan-fu = 杠子符算错
slip-ron-triplet-concealed = 荣和的刻子当暗刻
slip-pair-fu = 雀头符算错
slip-tsumo-fu-missed = 漏算自摸符
slip-fu-not-rounded = 符数没有进位
slip-open-ron-20-fu = 副露荣和算成20符
slip-seven-pairs-fu = 七对子算成30符
slip-dealer-swapped = 庄闲弄混
slip-order-swapped = 自摸报点顺序颠倒
slip-kiriage = 切上满贯规则弄混
slip-honba-missed = 漏算本场
slip-honba-share = 本场分摊有误
slip-honba-as-300 = 三麻本场算成300
slip-limit-missed = 忘了点数封顶
slip-limit-misjudged = 大牌档位弄错
slip-total-for-split = 自摸报了总数
slip-zeros = 多写或少写了0
slip-neighbour-cell = 点数表看串格
slip-yaku-granted = 多算役种
slip-wait-overlooked = 漏看听的牌
slip-wait-invented = 多选了不听的牌
slip-change-ignored = 没算上变化

## What an answer would have been right for

note-would-be = { $answer }是{ $cell }的点数。
note-would-be-yakuman = { $answer }是{ $count }倍役满的点数。
note-before-honba = { $answer }是{ $cell }不含本场的点数。本场也漏了吗？
note-no-hand = { $winner }不会出现{ $answer }。
note-no-hand-honba = { $honba }本场时，{ $winner }不会出现{ $answer }。
note-right-under = 按这些规则就是对的：{ $presets }。
note-fits = 你报的是{ $cell }的点数。
note-han-short = 少了{ $han }番。
note-han-over = 多了{ $han }番。
ask-slip = 是不是{ $slip }？

## Dora. The player counted $seen of the $held that the hand has.

ask-dora = 是不是漏了宝牌{ $tile }？
ask-some-dora =
    { $seen ->
        [0] 是不是漏了{ $held }个宝牌？
       *[other] 宝牌有{ $held }个，是不是只数了{ $seen }个？
    }
ask-ura = 是不是漏了里宝牌{ $tile }？
ask-some-ura =
    { $seen ->
        [0] 是不是漏了{ $held }个里宝牌？
       *[other] 里宝牌有{ $held }个，是不是只数了{ $seen }个？
    }
ask-red-five = 是不是漏了赤宝牌？
ask-some-red-fives =
    { $seen ->
        [0] 是不是漏了{ $held }张赤宝牌？
       *[other] 赤宝牌有{ $held }张，是不是只数了{ $seen }张？
    }
ask-kita = 是不是漏了拔北？它算一番。
ask-some-kita =
    { $seen ->
        [0] 是不是漏了{ $held }张拔北？
       *[other] 拔北有{ $held }张，是不是只数了{ $seen }张？
    }
ask-one-man-indicator = 在找二万吗？三麻里{ $shown }的下一张是{ $dora }。
ask-indicator-itself = 把指示牌当成宝牌了吗？{ $shown }的下一张是{ $dora }。
ask-indicator-wrap = 忘了首尾循环吗？{ $shown }的下一张是{ $dora }。
ask-indicator-backwards = 把指示牌读反了吗？{ $shown }的下一张是{ $dora }。

## Yaku

ask-yaku = 是不是漏了{ $yaku }？
ask-open-yaku = { $yaku }按门清算了吗？副露要减一番。
ask-open-yaku-several = 按门清算了吗？副露后有两个役各减一番。
ask-open-tsumo = 给自摸算了一番吗？门清才有这一番。
ask-pinfu-open = 算了平和吗？平和必须门清。
ask-pinfu-granted = 算了平和吗？有{ $spoiler }就不是平和。
ask-pinfu-denied = 以为不是平和吗？可以拆成四组顺子、两面听。
ask-reading = 用了别的拆法吗？要取点数最高的那种。

## Fu

ask-closed-ron = 是不是漏了门清荣和的10符？
ask-closed-tsumo = 加了门清的10符吗？荣和才有。
ask-wait-missed = 是不是漏了{ $wait }的2符？
ask-wait-added = 给听牌形加符了吗？{ $wait }不加符。
ask-pinfu-tsumo = 加了自摸符吗？平和自摸固定20符。
ask-group = { $group }是{ $fu }符，是不是算错了？
ask-some-triplet = 有一组刻子算错了吗？分别是{ $fu }符。
ask-some-kan = 有一组杠子算错了吗？分别是{ $fu }符。
ask-ron-triplet = 把{ $tile }当暗刻了吗？荣和凑成的算明刻。
ask-tsumo-fu = 是不是漏了自摸的2符？
ask-rounding = 符数进位了吗？{ $sum }符要进到{ $fu }符。
ask-open-ron = 按20符算了吗？副露荣和至少30符。
ask-seven-pairs = 给七对子进位了吗？它固定25符。

## The table

ask-is-dealer = 按闲家算了吗？东家是庄家。
ask-not-dealer = 按庄家算了吗？只有东家是庄家。
ask-order = 数字对了，顺序反了？先报闲家付的。
ask-kiriage-on = 忘了切上满贯吗？当前规则下这算满贯。
ask-kiriage-off = 切上成满贯了吗？当前规则不切上。
ask-honba = 是不是漏了{ $honba }本场？
ask-honba-ron = 本场加少了吗？荣和每本场加{ $points }点。
ask-honba-tsumo = 本场加多了吗？每本场每家加{ $points }点。
ask-honba-of-four = 每本场加了300点吗？三麻每本场加{ $points }点。
ask-past-limit = 一直翻倍了吗？{ $count }按{ $limit }封顶。
ask-short-of-limit = 当成满贯了吗？{ $count }还不到满贯。
ask-which-limit = 档位弄错了吗？这手是{ $value }。
ask-total = 报了总数吗？自摸要报每家付多少。
ask-zeros = 数字没错，是不是多了或少了0？
ask-neighbour = 是不是在点数表里串了一格？

slip-direct-hit-once = 直击只算了一次
slip-rival-share-missed = 漏算对手被自摸的失点
slip-dealer-share = 对手付的那份弄错
slip-gap-honba-missed = 点差漏算本场
slip-gap-honba-once = 对手付的本场只算一次
slip-sticks-missed = 漏算立直棒
slip-tie-as-enough = 把同点当成反超

slip-paid-short = 付少了
slip-stick-comes-back = 多放了点棒
slip-change-miscounted = 找零算错
slip-wrong-share = 庄闲份额弄反
slip-honba-unpaid = 漏付本场
slip-honba-mispaid = 本场付错
slip-draw-share = 罚符付错
