### The Practice tab.

practice-title = 연습
review-accepted = 인정한 점수 { $answer }
theme-set-aside = 이 룰과 조건에서는 맞는 손패가 부족해 { $theme } 조건을 뺐습니다.
practice-play = 시작
practice-options = 옵션
practice-reset = 초기화
practice-daily-played = 오늘 { $total }문제 중 { $right }개 정답
exercise-group-counting = 세기 연습
exercise-group-about-counting = 역, 도라, 판수, 부수를 따로
exercise-group-score-table = 점수표
exercise-group-about-score-table = 판과 부를 점수로
exercise-group-at-the-table = 실전에서
exercise-group-about-at-the-table = 점수 검산, 점봉으로 지불
exercise-group-planning = 미리 계산하기
exercise-group-about-planning = 대기, 만약에, 역전 조건
practice-say-it-about = 입력 없이 소리 내어 말하고 확인
answering-choice = 답하는 방법
answering-typed = 입력
answering-aloud = 말로 하기
test-is-typed = 시험은 항상 입력으로 답합니다.
