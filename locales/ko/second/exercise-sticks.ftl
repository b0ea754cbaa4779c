### Paying with sticks.

exercise-about-sticks = 내 몫 내기와 거스름 주기
exercise-about-call = 맞으면 인정, 틀리면 정정
plain-sticks = 흰 점봉
plain-sticks-detail = 색이 아니라 점무늬로 구별합니다.
five-hundred-stick = 500점봉 사용

## The question

sticks-your-seat = 나: { $seat }
riichi-stick-count = 공탁 { $count }개
sticks-dealt-in = { $winner }에게 방총했습니다. 부른 점수는
sticks-tsumo = { $winner }의 쯔모입니다. 부른 점수는
sticks-own-ron = { $payer }에게서 론. 내가 부른 점수는
sticks-own-tsumo = 나의 쯔모. 내가 부른 점수는
sticks-draw = 유국이고 나는 노텐입니다
sticks-you-owe = 낼 점수는 { $owed }점
sticks-they-owe = { $payer }가 낼 점수는 { $owed }점
sticks-lays-down = { $payer }가 낸 점봉
sticks-you-lay = 내는 점봉 { $points }
sticks-your-change = 줄 거스름 { $points }
your-tray = 내 점봉함
take-back = 하나 되돌리기
pay = 지불
give-change = 거스름 주기
which-sticks = 어떤 점봉을 낼까요?
which-change = 거스름은 얼마일까요?

## The working

sticks-ron-share = 방총한 사람이 { $points }점을 냅니다.
sticks-all-share = 모두 { $points }점씩 냅니다.
sticks-dealer-share = 친은 { $points }점을 냅니다.
sticks-non-dealer-share = 자는 { $points }점을 냅니다.
sticks-with-honba = 본장 { $extra }점을 더해 { $owed }점.
sticks-draw-share = 노텐 { $payers }명이 { $total }점을 나누어 한 사람당 { $owed }점.
riichi-sticks-taken = 공탁은 화료한 사람이 가져가며, 더 낼 것은 없습니다.
riichi-sticks-stay = 공탁은 탁에 남습니다.
sticks-exactly = 딱 { $points }
sticks-with-change = { $points }, 거스름 { $back }
sticks-paid = 지불 { $points }
sticks-change = 거스름 { $points }
sticks-neatest = 가장 깔끔한 방법
sticks-keeps-thousand = 더 깔끔하게: 리치용 1000점봉 남기기
sticks-moves-fewer = 더 깔끔하게: 오가는 점봉 줄이기

## A miss

sticks-you-laid = 낸 점봉 { $points }
review-laid = 낸 점봉 { $points }
sticks-short = { $points }점이 모자랍니다.
sticks-over = { $points }점이 많습니다.
sticks-comes-back = { $stick }점봉이 거스름으로 그대로 돌아옵니다.
ask-dealers-share = 자의 몫으로 계산했나요? 동가는 친입니다.
ask-non-dealers-share = 친의 몫으로 계산했나요? 그것은 동가만 냅니다.
ask-honba-share = 본장 계산인가요? 론은 { $ron }점, 쯔모는 각자 { $each }점입니다.
ask-draw-share = 텐파이한 사람 수를 세었나요?
sticks-ready = 텐파이: { $seats }
untimed = 시간 기록 없음
