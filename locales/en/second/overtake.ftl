### Passing another player.

# Whoever sits there. Each $rival below is one of these.
player-at = { $wind }
place-number =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }
place-tied = tied { $place }
gap-behind =
    { $points ->
        [0] Level with { $rival }
       *[other] { $points } behind { $rival }
    }
way-direct = Ron from { $rival }
way-ron = Ron from another
way-tsumo = Tsumo
ron-from = Ron from { $discarder }
join-either = { $first } or { $second }

## The parts of a swing, which stand between plus signs

swing-won = { $points } won
swing-lost = { $points } off { $rival }
swing-honba = { $points } honba
swing-sticks = { $points } sticks

## What a win does about a gap

outcome-ahead = { $payment } puts you { $points } ahead.
outcome-level = { $payment } only ties.
outcome-short = { $payment } falls { $points } short.
out-of-reach = Even a yakuman is not enough.
nobody-ahead = Nobody is ahead of you.

## What a win does about a place. The $rival is whoever must be beaten for it once the win is paid.

place-ahead = { $payment } puts you { $points } ahead of { $rival }.
place-level = { $payment } only ties with { $rival }.
place-short = { $payment } falls { $points } short of { $rival }.

## What no table could show

bad-gap-own-rival = You and your rival need different seats.
bad-gap-empty-seat = Three players have no North seat.
bad-gap-not-hundreds = Scores go in hundreds, so no gap is { $points }.
bad-score-not-a-number = “{ $written }” is not a whole number of points.
bad-score-not-hundreds = Points go in hundreds, and { $written } does not. Give them in full, such as 25200.
bad-score-too-large = { $written } is more points than a game has.
