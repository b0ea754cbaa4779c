### The last hand: the cheapest win that takes a place. Each $rival and $discarder is a player-at.

exercise-about-overtake = 和多大才能反超？
south-hand = 南{ $number }局
sticks = 立直棒
scores = 各家点数
scores-afterwards = 和牌后的点数
scoreboard-you = 你
overtake-terms = 最少和多少点能反超？同点不算。
overtake-terms-honba = 最少和多少点（不含本场）能反超？同点不算。

## Show me

close-already = 场供（本场、立直棒）已能追回{ $extras }点，和什么都够。
close-extras = 场供（本场、立直棒）能追回{ $extras }点。
close-direct = 和牌点数的两倍要超过{ $points }。
close-ron = 和牌点数要超过{ $points }。
close-tsumo = 各家支付的总和，再加一次{ $rival }付的，要超过{ $points }。

## Feedback

overtake-swing = 追回
overtake-ahead = 领先
overtake-less-gap = { $swing } − 点差{ $gap }
overtake-cheaper = 低一档
after-direct = 直击{ $discarder }{ $payment }之后
after-ron = 荣和别家（如{ $discarder }）{ $payment }之后
after-tsumo = 自摸{ $payment }之后
rarer-need = 符数更高时，{ $payment }就够：{ $count }。
rarer-right = 你答的{ $answer }更小，但也够，需要{ $count }。
note-honba-added = { $answer }含了本场。请答不含本场的点数。
note-not-cheapest = { $answer }够了，但更小的牌也够。

## Slips

ask-direct-hit = 直击只算了一次吗？你得多少，{ $rival }也失多少。
ask-rival-share = 只算了自己的收入吗？{ $rival }也会少掉自己付的那份。
ask-rival-is-dealer = 按小的那份算了吗？{ $rival }是庄家，付大的那份。
ask-rival-not-dealer = 按庄家那份算了吗？{ $rival }付小的那份。
ask-gap-honba = 是不是漏了本场？它也能缩小点差。
ask-gap-honba-once = 本场只算了一次吗？{ $rival }付本场也会失点。
ask-sticks = 是不是漏了立直棒？它们全归和牌者。
ask-tie = 这样只能追平。把同点当成反超了吗？

## The tool

tools-overtake = 逆转条件
tools-overtake-detail = 输入各家点数，看要和多大
overtake-seat = 自风
fewer-sticks = 减少立直棒
more-sticks = 增加立直棒
negate-score = 切换{ $player }点数的正负
overtake-enter-scores = 请完整输入各家点数，例如25200。
overtake-standing = 你现在是{ $place }。
overtake-standing-tied = 你现在并列{ $place }。
overtake-odd-total = 连同立直棒共{ $total }点，是不是输错了？
overtake-for-place =
    { $points ->
        [0] 升到{ $place }：与{ $rival }同点
       *[other] 升到{ $place }：落后{ $rival }{ $points }点
    }
overtake-tool-terms = 所列点数不含本场，同点不算反超。如果要立直，请先把自己的立直棒从点数里扣出，计到桌上。
