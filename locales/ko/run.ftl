### A question, its feedback and its details.

leave-run = 나가기
rules-of-run = 이번 연습의 룰
hand-of = { $total }문제 중 { $number }번
discarder-pays =
    { $honba ->
        [0] 방총자가 낼 점수
       *[other] 방총자가 낼 점수, 본장 포함
    }
everyone-pays =
    { $honba ->
        [0] 각자 낼 점수
       *[other] 각자 낼 점수, 본장 포함
    }
non-dealers-pay =
    { $honba ->
        [0] 자가 낼 점수
       *[other] 자, 본장 포함
    }
non-dealer-pays =
    { $honba ->
        [0] 자가 낼 점수
       *[other] 자, 본장 포함
    }
dealer-pays =
    { $honba ->
        [0] 친이 낼 점수
       *[other] 친, 본장 포함
    }
all = 올
keypad = 키패드
backspace = 지우기
declare = 제출
to-dealer = 친 ›
to-non-dealers = ‹ 자
to-non-dealer = ‹ 자
# $payment is drawn large, on a line of its own.
announces =
    { $honba ->
        [0] { $seat }의 점수 신고: { $payment }
       *[other] { $seat }의 점수 신고(본장 포함): { $payment }
    }
announced = 신고한 점수는 { $payment }입니다.
slip-in-call = 짐작되는 실수: { $slip }.
objecting = { $payment } 말고:
accept = 인정
object = 이의
right = 정답
wrong = 오답
you-said = 내 답 { $payment }
you-accepted = 인정한 점수 { $payment }
announcement-right = 정답, { $time }. 답은 { $payment }입니다.
announcement-wrong = 오답. 답은 { $payment }입니다.
announcement-answer = 답은 { $payment }입니다.
why = 해설
next = 다음
see-result = 결과
show-me = 풀이
call-the-payment = 점수를 소리 내어 말하세요
call-the-yaku = 역을 모두 소리 내어 말하세요
call-the-correction = 맞나요? 틀렸다면 맞는 점수를 말하세요.
check-answer = 정답 보기
check-answer-after = 말한 뒤에 누르세요
said-it = 맞혔음
missed-it = 틀렸음
answer-shown = 정답 공개
time-up = 시간 종료
hand-number = { $number }번
lives-left = 남은 목숨 { $lives }

## Details

payment = 점수
fu-count = 부수
total = 합계
shortcut = 요령
losing-reading = 채택되지 않는 해석
also-fits = 그 밖에 가능한 원인
fu-do-not-matter = 이 점수는 부수와 상관없습니다.
share-hand = 이 손패 공유
drill-like-this = 비슷한 손패 연습
see-in-table = 점수표에서 { $cell } 보기
call-was-right = 신고한 점수({ $payment })는 맞습니다.
call-was-wrong = 신고한 점수({ $payment })는 틀렸습니다.

reread-cards = 카드

clock-waits = 첫 입력부터 시간이 흐릅니다.
unnamed-sender = 이름 없는 사람
against = { $name }에게 도전
rival-took = { $name }: { $time }
rival-right = { $name }: 정답
rival-missed = { $name }: 오답
