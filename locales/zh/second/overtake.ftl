### Passing another player.

# Whoever sits there. Each $rival below is one of these.
player-at = { $wind }家
place-number = { $place }位
place-tied = 并列{ $place }
gap-behind =
    { $points ->
        [0] 与{ $rival }同点
       *[other] 落后{ $rival }{ $points }点
    }
way-direct = 直击{ $rival }
way-ron = 荣和别家
way-tsumo = 自摸
ron-from = 荣和{ $discarder }
join-either = { $first }或{ $second }

## The parts of a swing, which stand between plus signs

swing-won = 得点{ $points }
swing-lost = { $rival }失点{ $points }
swing-honba = 本场{ $points }
swing-sticks = 立直棒{ $points }

## What a win does about a gap

outcome-ahead = { $payment }可反超{ $points }点。
outcome-level = { $payment }只能追平。
outcome-short = { $payment }还差{ $points }点。
out-of-reach = 役满也不够。
nobody-ahead = 没有人排在你前面。

## What a win does about a place. The $rival is whoever must be beaten for it once the win is paid.

place-ahead = { $payment }可领先{ $rival }{ $points }点。
place-level = { $payment }只能追平{ $rival }。
place-short = { $payment }还落后{ $rival }{ $points }点。

## What no table could show

bad-gap-own-rival = 你和对手不能坐同一个位置。
bad-gap-empty-seat = 三人麻将没有北家。
bad-gap-not-hundreds = 点数都是整百，点差不可能是{ $points }。
bad-score-not-a-number = “{ $written }”不是整数点数。
bad-score-not-hundreds = 点数都是整百，{ $written }不是。请写完整，例如25200。
bad-score-too-large = { $written }超出了一场对局可能有的点数。
