### The Progress screen.

progress-title = 기록
nothing-yet = 문제를 풀고 나면 자주 틀리는 곳과 느린 곳이 여기에 나옵니다.
cells-mastered = { $winner }: { $total }칸 중 { $mastered }칸 숙달
rarer-rows = 60~110부 보기
map-means = 숫자는 힌트 없이 답한 횟수입니다. 10초 안에 맞히면 숙달입니다. 칸을 누르면 연습할 수 있고, 아직 배우지 않았다면 그 레슨이 열립니다.
answer-count = { $count }문제
weak-points = 약점
no-weakness = 지금까지는 약점이 보이지 않습니다.
drill-topic = 연습: { $topic }
past-runs = 지난 연습
all-past-runs = 모두 보기
confused = 자주 헷갈리는 점수
said-for = 정답 { $right }, 내 답 { $said }
times = { $count }회

## Trends

trends = 추이
which-answers = 집계할 답
unaided = 실전처럼
aided = 도움 받음
aided-means = 힌트 사용, 다시 풀기, 한 단계만 풀기, 점수 검산에서 낸 답입니다.
total-answers = 푼 문제
total-right = 정답률
mean-time = 평균 시간
accuracy-over-time = 정답률
speed-over-time = 답하는 시간
chart-point = { $date }부터: { $value }

## By topic

where-you-miss = 틀리는 곳
tap-to-drill = 막대는 오답 비율이며 5문제부터 나옵니다. 누르면 연습할 수 있습니다.
missed-of = { $total }개 중 { $missed }개 오답
topic-group-slips = 실수별
topic-group-fu = 부수별(만관 미만)
topic-group-winner = 화료 방법·자리별
topic-group-source = 역 종류별
topic-group-kind = 손패 종류별
