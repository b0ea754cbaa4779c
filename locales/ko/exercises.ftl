### The names of the exercises.

exercise-yaku = 역
exercise-dora = 도라
exercise-han = 판수
exercise-fu-part = 부분별 부수
exercise-steps = 단계별 풀이

exercise-fu = 부수

exercise-overtake = 역전 조건

exercise-sticks = 점봉으로 지불

exercise-tenpai = 텐파이

exercise-what-if = 만약에

exercise-payment = 점수 계산
exercise-table = 점수표
exercise-call = 점수 검산
