### The result of a run.

standing-not-passed = 조금만 더
pass-mark-was = { $needed }개 이상 맞히면 합격입니다.
poor-run-remark = 더 푸는 것보다 짧은 레슨이 지름길입니다.
sets-no-best = 화면을 벗어나거나 풀이를 보면 최고 기록에서 빠집니다.
share-run = { $count }문제만 공유

## The questions

to-review = 복습할 문제
review-right = { $number }번, 정답
review-wrong = { $number }번, 오답
slip-fits = 오답 { $count }개의 원인으로 보입니다

## The way on

again = 한 번 더
new-run = 새 문제
next-lesson = 다음 레슨
take-a-lesson = 레슨 보기

## The daily run

daily-streak = { $days }일 연속
daily-counts = 첫 도전인 이번 결과가 그날의 기록입니다.
daily-played-before = 그날의 기록은 앞선 도전입니다: { $right }/10, { $score }점.
share-result = 공유
daily-result =
    Zanku 오늘의 10문제 { $date } (버전 { $edition })
    { $marks }
    { $figures }

## The pace

review-slow = { $number }번, 정답이지만 느림
retry-these = { $count }문제 다시 풀기
seconds-an-answer = { $seconds }초/문제
points-scored = 득점 { $points }
new-best-over = 최고 기록입니다(이전 { $score }).
faster-than-before = 비슷한 문제에서 전보다 { $time } 빨라졌습니다.
slower-than-before = 비슷한 문제에서 전보다 { $time } 느렸습니다.
as-fast-as-before = 비슷한 문제에서 전과 같은 속도입니다.
pace-with-hints = 힌트를 본 기록입니다.
pace-of-repeat = 이미 답을 본 문제입니다.
time-of-each = 문제별 시간

## The next harder thing

next-step = 다음 단계: { $name }
harder-one-hint = 힌트는 하나만
harder-no-hints = 실전처럼 힌트 없이
harder-expert = 정렬하지 않은 손패와 드문 부수
harder-whole-hands = 손패를 보고 점수까지
harder-clock = 제한 시간 안에
check-found-nothing = 특별히 느린 곳은 없었습니다.
pace-on-topic = { $topic }: { $time }, 나머지: { $others }.
review-untimed = { $number }번, 정답(시간은 제외)
untimed-answers = 도움을 받았거나 시계가 멈춰 있던 { $count }문제는 시간에 넣지 않습니다.
