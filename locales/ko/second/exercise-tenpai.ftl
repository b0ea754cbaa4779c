### A ready hand: its waits, then its cheapest and its dearest win.

exercise-about-tenpai = 대기패와 그 점수
tile-to-come = 들어올 패
which-waits = 대기패는 무엇일까요?
waits-yaku-or-not = 역이 없어도 모두 고르세요
waits-picked = 완료
wait-count = 대기패는 { $count }종류입니다.
tenpai-waits = 대기
cheapest = 최저
dearest = 최고
ask-cheapest-ron = 가장 싼 화료(론)의 점수는?
ask-cheapest-tsumo = 가장 싼 화료(쯔모)의 점수는?
ask-dearest-ron = 가장 비싼 화료(론)의 점수는?
ask-dearest-tsumo = 가장 비싼 화료(쯔모)의 점수는?
without-ura-or-red = 뒷도라는 빼고, 화료패는 적도라가 아닙니다.
without-ura = 뒷도라는 세지 않습니다.
without-red = 화료패는 적도라가 아닙니다.

## Feedback

price-range = { $cheapest } ~ { $dearest }
prices-with-honba = 본장 포함
waits-on = 대기: { $tiles }
so-many-tiles = { $count }종류
said-cheapest = 내 답: 최저 { $payment }
said-dearest = 내 답: 최고 { $payment }
waits-were-wrong = 대기패가 다릅니다
part-was-shown = 답의 일부를 보았습니다
waits-missed = 놓친 패는 { $tiles }입니다.
waits-invented = { $tiles } 대기는 없습니다.
priced-another-wait = { $payment }은 { $tile } 화료의 점수입니다.
wait-has-no-yaku = 역 없음
