### What a lesson's cards draw, and the ways between them. Their own words are in lessons.ftl.

## Paging

back-to-question = 문제로 돌아가기
back-to-answer = 정답으로 돌아가기
for-the-versed = 조금 알고 있다면
for-the-new = 패가 낯설다면

## Reading the tiles

reading-tiles = 패 읽는 법
reading-tiles-words = 수패는 세 종류이고 각각 1부터 9까지입니다. 풍패와 삼원패에는 숫자가 없습니다. 모서리 표시로 어떤 패인지 알 수 있습니다.
keep-tile-marks = 이 표시를 항상 보기
figure-man = 만수
figure-pin = 통수
figure-sou = 삭수: 1삭은 새 그림
figure-winds = 풍패
figure-dragons = 삼원패

## Figures

figure-cycle = { $title }의 순서: { $names }
figure-last-tile = 마지막으로 가져오는 패
figure-replacement = 깡을 하고 가져오는 패
figure-dragon-triplet = 삼원패 커쯔
figure-any-dragon = 같은 삼원패 3장입니다. 백, 발, 중 어느 것이든 됩니다.
figure-closed = 멘젠
figure-other-closed = 그 밖의 멘젠
figure-other-open = 그 밖의 후로
figure-ron-price = 론이라면
figure-discarder = 방총자
figure-winner = 화료자
figure-step-dealer = 친인가, 자인가?
figure-step-han = 판수 세기
figure-step-fu = 부수 정하기
figure-step-price = 점수 떠올리기
figure-step-honba = 본장 더하기
figure-sum-fu = { $fu }부 × 4
figure-sum-han = 1판마다 × 2 ({ $han }판)
figure-sum-ron = 자의 론은 × 4
figure-sum-round = 100점 단위로 올림
figure-some-sets = 일부 세트만
figure-ready = { $count }명 텐파이
figure-each-pays = 나머지 { $payers }명이 각
