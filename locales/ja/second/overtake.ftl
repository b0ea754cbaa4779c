### Passing another player.

# Whoever sits there. Each $rival below is one of these.
player-at = { $wind }家
place-number = { $place }着
place-tied = { $place }タイ
gap-behind =
    { $points ->
        [0] { $rival }と同点
       *[other] { $rival }と{ $points }点差
    }
way-direct = { $rival }から直撃
way-ron = 脇からロン
way-tsumo = ツモ
ron-from = { $discarder }からロン
join-either = { $first }か{ $second }

## The parts of a swing, which stand between plus signs

swing-won = 収入{ $points }
swing-lost = { $rival }の失点{ $points }
swing-honba = 本場{ $points }
swing-sticks = 供託{ $points }

## What a win does about a gap

outcome-ahead = { $payment }なら{ $points }点上回ります。
outcome-level = { $payment }では同点止まりです。
outcome-short = { $payment }では{ $points }点足りません。
out-of-reach = 役満でも届きません。
nobody-ahead = あなたがトップです。

## What a win does about a place. The $rival is whoever must be beaten for it once the win is paid.

place-ahead = { $payment }なら{ $rival }を{ $points }点上回ります。
place-level = { $payment }では{ $rival }と同点止まりです。
place-short = { $payment }では{ $rival }に{ $points }点届きません。

## What no table could show

bad-gap-own-rival = 自分と相手は別の席にしてください。
bad-gap-empty-seat = 三人麻雀に北家はありません。
bad-gap-not-hundreds = 持ち点は100点単位なので、{ $points }点差にはなりません。
bad-score-not-a-number = 「{ $written }」は点数として読めません。
bad-score-not-hundreds = { $written }は100点単位ではありません。25200のように省略せず入力してください。
bad-score-too-large = { $written }は持ち点として大きすぎます。
