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
placed-at = 여기서 시작합니다: { $lesson }
placed-beyond = 모든 단원에 합격했습니다
placed-known = 이미 아는 것
placed-begin = 배우기 시작
placed-nothing-locked = 잠긴 레슨은 없습니다. ‘배우기’에서 무엇이든 열 수 있습니다.

## The headline

streak-days = { $days }일 연속
today-in-whole-hands = 같은 내용을 손패 전체로
how-fast = 몇 초면 말할 수 있나요?
covered = 화료의 { $percent }%를 계산할 수 있습니다
covered-of-four = 4인 화료의 { $percent }%를 계산할 수 있습니다
covered-lost = 복습하면 { $percent }%까지 올라갑니다
only-what-you-know = 계산할 수 있는 손패만
placed-from-nothing = 코스는 기초부터, 한 번에 몇 분씩 진행됩니다.
placed-skips = 이미 아는 내용은 레슨에서 건너뜁니다.
probe-dora = 도라
probe-first-yaku = 기본 역
probe-more-yaku = 자주 나오는 역
probe-rare-yaku = 드문 역
probe-ron = 자의 론
probe-tsumo = 자의 쯔모
probe-dealer = 친의 점수
probe-honba = 본장까지 더한 계산
probe-patterns = 손패 전체 계산
probe-last-patterns = 패턴으로 보는 부수
probe-full-fu = 부수 계산
probe-rarer-rows = 깡과 드문 점수
covered-at-least = 화료의 { $percent }% 이상을 계산할 수 있습니다

standing-passed = 합격
right-of = { $total }문제 중 { $right }개 정답
review-said = 내 답 { $answer }
drill = 연습
