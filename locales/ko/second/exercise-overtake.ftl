### The last hand: the cheapest win that takes a place. Each $rival and $discarder is a player-at.

exercise-about-overtake = 몇 점이면 역전할까?
south-hand = 남{ $number }국
sticks = 공탁
scores = 보유 점수
scores-afterwards = 화료 후 점수
scoreboard-you = 나
overtake-terms = 역전에 필요한 최저 점수는? 동점은 안 됩니다.
overtake-terms-honba = 역전에 필요한 최저 점수(본장 별도)는? 동점은 안 됩니다.

## Show me

close-already = 본장·공탁만으로 { $extras }점이 좁혀져, 어떤 화료든 됩니다.
close-extras = 본장·공탁으로 { $extras }점이 좁혀집니다.
close-direct = 점수의 2배가 { $points }점을 넘어야 합니다.
close-ron = 점수가 { $points }점을 넘어야 합니다.
close-tsumo = 총수입에 { $rival }의 몫을 한 번 더 더해 { $points }점을 넘어야 합니다.

## Feedback

overtake-swing = 변동
overtake-ahead = 리드
overtake-less-gap = { $swing } − 점수 차 { $gap }
overtake-cheaper = 한 칸 밑
after-direct = { $discarder }에게 { $payment } 직격 후
after-ron = 다른 사람({ $discarder })에게 { $payment } 론 후
after-tsumo = { $payment } 쯔모 후
rarer-need = 부수가 높으면 { $payment }({ $count })도 됩니다.
rarer-right = 답한 { $answer }({ $count })도 역전하며, 더 쌉니다.
note-honba-added = { $answer }에는 본장이 들어 있습니다. 더하기 전의 점수로 답하세요.
note-not-cheapest = { $answer }도 되지만, 더 싼 화료로도 충분합니다.

## Slips

ask-direct-hit = 직격을 한 번만 셌나요? 내가 얻는 만큼 { $rival }도 잃습니다.
ask-rival-share = 수입만 셌나요? { $rival }도 내는 만큼 줄어듭니다.
ask-rival-is-dealer = 작은 몫으로 셌나요? { $rival }의 몫은 친이 내는 큰 쪽입니다.
ask-rival-not-dealer = 친의 몫으로 셌나요? { $rival }의 몫은 작은 쪽입니다.
ask-gap-honba = 본장을 빠뜨렸나요? 본장도 점수 차를 좁힙니다.
ask-gap-honba-once = 본장을 한 번만 셌나요? { $rival }도 내는 만큼 줄어듭니다.
ask-sticks = 공탁을 빠뜨렸나요? 리치봉은 화료한 사람이 다 가져갑니다.
ask-tie = 그 점수로는 동점입니다. 동점이면 된다고 봤나요?

## The tool

tools-overtake = 역전 조건
tools-overtake-detail = 보유 점수로 순위마다 필요한 화료 찾기
overtake-seat = 자풍
fewer-sticks = 공탁 줄이기
more-sticks = 공탁 늘리기
negate-score = { $player } 점수의 부호 바꾸기
overtake-enter-scores = 모두의 점수를 25200처럼 끝자리까지 입력하세요.
overtake-standing = 현재 { $place }입니다.
overtake-standing-tied = 현재 공동 { $place }입니다.
overtake-odd-total = 공탁까지 합계가 { $total }점입니다. 잘못 입력했나요?
overtake-for-place =
    { $points ->
        [0] { $place }까지: { $rival }와 동점
       *[other] { $place }까지: { $rival }와 { $points }점 차
    }
overtake-tool-terms = 점수는 본장을 더하기 전 기준이고, 동점은 역전이 아닙니다. 리치할 거라면 먼저 리치봉을 내 점수에서 공탁으로 옮기세요.
