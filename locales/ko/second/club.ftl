### Hands for others, results that are sent, and printing.

print = 인쇄
characters-used = { $used }/{ $longest }자
question-count = { $count }문제

## Setting hands

set-hands = 문제 내기
set-hands-detail = 링크, 학습지, 화면 발표용
set-title = 제목(선택)
set-choose = 문제 고르기
set-exercise = 연습 종류
set-rules = 룰
set-untimed = 무제한
set-other-hands = 다른 문제로 바꾸기
set-about = 푼 사람은 답과 시간이 담긴 링크를 돌려보낼 수 있습니다.
set-cannot-be-dealt = 이 조건에 맞는 손패가 부족합니다. 테마를 빼거나 문제 수를 줄이세요.
qr-code = 링크의 QR 코드
too-long-for-qr = 문제가 너무 길어 휴대폰이 읽을 QR 코드를 만들 수 없습니다. 링크는 쓸 수 있습니다.
share-link = 링크 공유
print-with-key = 정답과 함께 인쇄
present = 화면에 띄우기

## On paper and on a wide screen

worksheet-name = 이름
worksheet-key = 정답: { $title }
is-the-call-right = 맞나요? 아니라면 몇 점일까요?
which-yaku = 어떤 역이 있을까요?
which-win-is-enough = 최소 몇 점으로 화료해야 할까요?
which-waits-and-prices = 대기는? { $win }의 최저와 최고 점수는?
slide-answer = 정답
slide-working = 풀이
slide-play-them = 휴대폰으로 이 문제 풀기

## A result that is sent

your-name = 이름(선택)
send-result = 결과 보내기
send-result-about = 링크에는 답과 시간, 입력했다면 이름이 담깁니다.
result-of = { $name }의 결과
their-answers = 보낸 사람의 답
review-answered = 답 { $answer }
with-show-me = 풀이를 봄
senders-word = 이름, 답, 시간은 보낸 사람의 말일 뿐 증명되지 않습니다. 채점은 Zanku가 다시 했습니다. 내 기록에는 들어가지 않습니다.
senders-own-marks = 보낸 사람이 소리 내어 답하고 스스로 채점했으므로, 정오와 시간 모두 본인의 말입니다. 내 기록에는 들어가지 않습니다.
play-against = 이 기록에 도전하기
race-won = 둘 다 맞히고 시간이 기록된 { $of }문제 중 { $won }문제에서 더 빨랐습니다.
