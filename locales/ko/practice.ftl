### The Practice tab. An exercise has a name, a mark that hints at its question, and a line about it.

practice-title = 연습
exercise-payment = 점수 계산
exercise-mark-payment = 3900
exercise-about-payment = 손패 보고 점수 말하기
exercise-table = 점수표
exercise-mark-table = 3 · 30
exercise-about-table = 판과 부를 점수로
exercise-call = 점수 검산
exercise-mark-call = “7700”
exercise-about-call = 이 점수가 맞을까?
review-accepted = 인정한 점수 { $answer }
theme-set-aside = 이 룰과 조건에서는 맞는 손패가 부족해 { $theme } 조건을 뺐습니다.
