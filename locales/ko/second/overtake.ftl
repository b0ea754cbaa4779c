### Passing another player.

# Whoever sits there. Each $rival below is one of these.
player-at = { $wind }가
place-number = { $place }위
place-tied = 공동 { $place }
gap-behind =
    { $points ->
        [0] { $rival }와 동점
       *[other] { $rival }와 { $points }점 차
    }
way-direct = { $rival }에게 직격
way-ron = 다른 사람에게 론
way-tsumo = 쯔모
ron-from = { $discarder }에게 론
join-either = { $first } 또는 { $second }

## The parts of a swing, which stand between plus signs

swing-won = 수입 { $points }
swing-lost = { $rival } 실점 { $points }
swing-honba = 본장 { $points }
swing-sticks = 공탁 { $points }

## What a win does about a gap

outcome-ahead = { $payment }이면 { $points }점 앞섭니다.
outcome-level = { $payment }이면 동점에 그칩니다.
outcome-short = { $payment }이면 { $points }점 모자랍니다.
out-of-reach = 역만으로도 모자랍니다.
nobody-ahead = 앞선 사람이 없습니다.

## What a win does about a place. The $rival is whoever must be beaten for it once the win is paid.

place-ahead = { $payment }이면 { $rival }보다 { $points }점 앞섭니다.
place-level = { $payment }이면 { $rival }와 동점에 그칩니다.
place-short = { $payment }이면 { $rival }보다 { $points }점 모자랍니다.

## What no table could show

bad-gap-own-rival = 나와 상대는 자리가 달라야 합니다.
bad-gap-empty-seat = 3인 마작에는 북가가 없습니다.
bad-gap-not-hundreds = 점수는 100점 단위이므로 { $points }점 차는 없습니다.
bad-score-not-a-number = ‘{ $written }’ 값은 정수로 된 점수가 아닙니다.
bad-score-not-hundreds = { $written }점은 100점 단위가 아닙니다. 25200처럼 끝자리까지 입력하세요.
bad-score-too-large = { $written }점은 대국에서 나올 수 없는 큰 점수입니다.
