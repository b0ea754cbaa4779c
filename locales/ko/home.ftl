### The Home screen.

tagline = 화료한 패를 보고, 점수를 말하세요.
start = 시작
continue = 계속
resume = 이어 하기
resume-run = 이어 하기: { $run }
paused-at-of = { $total }문제 중 { $number }번에서 멈춤
paused-at = { $number }번에서 멈춤

## The day's plan

today = 오늘
today-begin = 오늘의 학습 · 약 { $minutes }분
today-one-more-lesson = 레슨 하나 더
today-keep-practising = 계속 연습하기
today-finish = 오늘은 여기까지
practice-review = 복습

## Find my level

find-my-level = 레벨 진단
find-my-level-detail = 최대 12문제로 아는 내용 건너뛰기
i-dont-know = 모르겠음
placed-at = 시작 단원: { $unit }
placed-beyond = 모든 단원에 합격했습니다
placed-known = { $units ->
    [0] 기초부터 한 번에 몇 분씩 배웁니다.
    *[other] { $units }개 단원에 합격했습니다.
    }
placed-here = 여기부터
placed-begin = 배우기 시작
placed-nothing-locked = 잠긴 레슨은 없습니다. ‘배우기’에서 무엇이든 열 수 있습니다.

## The headline

streak-days = { $days }일 연속
today-in-whole-hands = 같은 내용을 손패 전체로
lessons-of = { $count }/{ $total } 레슨 합격
how-fast = 몇 초면 말할 수 있나요?
