### Formats, themes, and the coach's question about a miss.

## On the Practice tab

format-choice = 방식
format-about-ten = 문제마다 해설이 나오는 10문제입니다. 시간제한은 없습니다.
format-about-sprint = 시간과 겨룹니다. 틀리면 시간이 줄고, 화면을 벗어나면 최고 기록에서 빠집니다.
format-about-survival = 세 번 틀릴 때까지 풉니다. 손패는 점점 까다로워지고 힌트는 줄어듭니다.
format-about-test = 시간제한이 있는 20문제를 도움 없이 풀고 끝에 채점합니다. 16개면 합격입니다.
themes-title = 손패 조건
theme-kans = 깡
theme-high-fu = 50부 이상
not-with-theme = 이 조건에서는 불가
seconds-each = 문제당 { $seconds }초
practice-best = 최고 { $score }
practice-daily-about = 매일 바뀌는 10문제, 친구와 비교해 보세요

## In a run

sprint-rules = { $seconds }초 동안 최대한 많이. 틀리면 { $cost }초 줄어듭니다.
survival-rules = { $lives }번 틀리면 끝. 점점 어려워집니다.
test-rules = { $count }문제, 문제당 { $seconds }초. 채점은 끝에 합니다.
no-best-left = 화면을 벗어나 최고 기록에서 빠집니다.
no-best-helped = 풀이를 보아 최고 기록에서 빠집니다.
right-so-far = 정답 { $right }
time-lost = −{ $seconds }초
life-lost = 목숨 −1

## On the result

standing-unanswered = 시간 종료
unanswered-remark = 첫 문제에 답하기 전에 시간이 끝났습니다.
marked-paper = 답안지
review-timed-out = 시간 초과
back-to-whole-hands = 이제 손패 전체로

## Where several slips fit

guess = 추측: { $note }
guess-settled = 그렇다면 원인은 ‘{ $slip }’입니다.
guess-narrowed = 범위가 좁혀졌습니다. 유력한 원인: { $slips }.
follow-up-dora = 도라를 모두 몇 개로 셌나요?
follow-up-han = 몇 판으로 셌나요?
follow-up-fu = 몇 부로 셌나요?
