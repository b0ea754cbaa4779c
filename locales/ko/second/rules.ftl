### The rules screen.

rules = 룰
preset = 프리셋
unofficial = 프리셋은 비공식입니다. 진행 중인 연습은 시작할 때의 룰을 따릅니다.
scoring-rules = 점수에 관한 룰
dealing-rules = 출제되는 상황
differs = 기본과 다름
fixed = 공통 룰
with-three-players = 3인 마작의 룰
not-covered = 다루지 않는 것
own-rules = 내 룰
rules-not-kept = 변경 사항은 적용 중이지만 ‘내 룰’에 저장되지 않았습니다. 다른 프리셋을 고르면 사라집니다.
keep-rules = 내 룰에 덮어쓰기
customise-rules = 룰을 하나씩 확인하고 바꾸기
fixed-detail = 어느 프리셋에서나 같은 것과 다루지 않는 것
