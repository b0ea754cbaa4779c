### The Progress screen.

progress-title = 기록
nothing-yet = 문제를 풀다 보면 내 속도와 자주 하는 실수가 여기에 나옵니다.
no-weakness = 아직 반복되는 실수나 느린 곳은 보이지 않습니다.
drill-topic = 연습: { $topic }
past-runs = 지난 연습
confused = 자주 헷갈리는 점수
said-for = 정답 { $right }, 내 답 { $said }
times = { $count }회

## Trends

trends = 전체 답
which-answers = 집계할 답
unaided = 실전처럼
aided = 그 밖의 답
aided-means = 힌트 사용, 다시 풀기, 말로 하기, 한 단계만 풀기, 점수 검산에서 낸 답입니다.
total-answers = 푼 문제
total-right = 정답률
mean-time = 평균 시간
accuracy-over-time = 정답률

## By topic

tap-to-drill = 막대는 오답 비율이며 5문제부터 나옵니다. 누르면 연습할 수 있습니다.
missed-of = { $total }개 중 { $missed }개 오답
topic-group-slips = 실수별
topic-group-fu = 부수별(만관 미만)
topic-group-winner = 화료 방법·자리별
topic-group-source = 역 종류별
topic-group-kind = 손패 종류별

## Pace

no-trend-yet = 50문제쯤 풀면 추이가 나옵니다.
play-without-hints = 힌트를 끄고 풀기
seconds-for-each-price = 점수별 시간(초)
in-whole-hands = 손패에서
from-han-and-fu = 판과 부에서
whose-prices = 자리와 화료 방법
costs-most = 가장 손해 보는 곳
slower-than-others = 다른 문제보다 { $time } 느림
speed-check-why = 느린 곳이 있을지도 모릅니다. 짧은 10문제로 확인합니다.
more-figures = 자세한 기록
mastered-means = 숙달: { $seconds }초 안에 정답
all-rows = 모든 부수
