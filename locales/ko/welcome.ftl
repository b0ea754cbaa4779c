### A new player's first minutes.

## Hints, offered after misses

go-on-with-hints = 힌트 보며 계속하기
play-with-hints = 힌트 보며 연습하기

## The first question. $yaku is a list, and $count such as "3 han 30 fu".

what-does-it-pay = 이 손은 몇 점일까요?
no-idea-teach-me = 모르겠어요, 배울래요
teach-me = 점수 계산 배우기
opener-right = 정답. { $yaku }: { $count }입니다.
opener-wrong = { $yaku }: { $count }입니다.
opener-said = 고른 { $payment }점은 { $count }의 점수입니다.

## The question of set-up

where-do-you-play = 주로 어디서 치시나요?
where-club = 동호회나 대회
not-sure = 잘 모르겠어요
not-sure-detail = 일단 기본 룰로
