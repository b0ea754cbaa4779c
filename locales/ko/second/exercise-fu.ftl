### Counting fu alone.

exercise-about-fu = 한 번 눌러 답하기
how-many-fu = 몇 부일까요?
