### The score table, the references and the calculator.

score-table = 점수표
drill-the-table = 점수표 연습
han-from = { $han }판 이상
only-true-yakuman = 역만 역 한정
table-ron-of-three = 3인 마작도 론 점수는 같지만, 1본장은 { $honba }점입니다.
table-tsumo-of-three = 3인 마작도 각자 내는 점수는 같지만 두 명만 냅니다. 만관은 { $of_four }점이 아니라 { $total }점을 받습니다.
four-players-only = 4인 마작 전용
examples-of-four = 예시는 4인 마작의 손패입니다. 역과 부수는 3인 마작에서도 똑같이 셉니다.
limits = 만관 이상
groups = 커쯔와 깡쯔
simples = 2~8
terminals = 1·9·자패
open-triplet = 밍커
concealed-triplet = 안커
open-han = { $closed }, 울면 { $open }
closed-only = { $han }, 멘젠 한정

## The calculator

calculator = 계산기
notation = 손패 직접 입력·붙여넣기
notation-help = 예: 123m67p88s [666z] 안깡 4444z +0p. 대괄호는 후로, 0은 적도라입니다.
read = 적용
clear = 비우기
add-to = 넣을 곳
hand = 손패
dora = 도라
ura = 뒷도라
tiles = 패
next-five-red = 다음 5는 적도라
remove = { $tile } 빼기
tiles-to-go = { $count }장 남았습니다. 화료패는 마지막에 넣으세요.
tap-lowest = 후로한 패 중 가장 작은 패를 누르세요.
tap-indicator = 도라가 아니라 표시패를 누르세요.
no-room-in-hand = 손패가 다 찼습니다. 손패의 패를 누르면 뺄 수 있습니다.
no-room-for-meld = 후로나 깡에는 빈자리 3개가 필요합니다. 손패의 패를 눌러 빼세요.
no-room-for-indicator = 표시패는 5장까지입니다. 표시패를 누르면 뺄 수 있습니다.
not-ready = 이 13장은 텐파이가 아닙니다.
waits = 대기
impossible = 나올 수 없는 손패입니다.
situation = 상황
fewer-honba = 본장 줄이기
more-honba = 본장 늘리기
fewer-kita = 빼놓은 북 줄이기
more-kita = 빼놓은 북 늘리기
tiles-to-go-winning-set = { $count }장 남았습니다. 화료패는 그대로입니다.
change-winning-tile = 화료패 바꾸기
make-winning = { $tile } 패를 화료패로 지정
tap-winning-tile = 화료한 패를 누르세요.
calculator-dora = 도라 표시패
calculator-ura = 뒷도라 표시패
calculator-backspace = 지우기
calculator-undo = 되돌리기
calculator-new-hand = 다른 손패라서 장풍과 자풍만 남겼습니다. ‘되돌리기’를 누르면 나머지 조건도 돌아옵니다.
calculator-details = 자세히
calculator-no-yaku = 역 없음
calculator-drill = 비슷한 손패 연습
calculator-see-in-table = 점수표에서 보기

## The references

sheets = 참고표
sheet-payments = 점수
sheet-fu = 부수
sheet-yaku = 역
fu-shortcuts = 요령
fu-in-full = 정식으로 세기
fu-examples = 예시
fu-example-winds = { $round } · { $seat }
yaku-of-han = { $han }판 역
yaku-of-yakuman = 역만

## The Tools tab

tools-calculator-detail = 패를 누르거나 붙여 넣으면 점수가 나옵니다.
tools-sheets = 요약표와 점수표
tools-sheets-detail = 점수, 부수, 역
tools-fu = 부수 계산
tools-yaku = 역 목록
open-link-field = Zanku 링크 붙여넣기
open-link-button = 열기
open-link-why = 링크가 이 앱이 아닌 브라우저에서 열리면, 여기에 붙여 넣어 내 기록으로 풀 수 있습니다.
open-link-none = Zanku의 문제나 페이지 링크가 아닙니다. ‘#/’ 부분까지 링크 전체를 붙여 넣으세요.

## The cheat sheet

cheat-sheet = 요약표
sheet-summary = 요약
sheet-ron-and-tsumo = 론, 쯔모 순
sheet-fu-by-win = 론 { $ron }, 쯔모 { $tsumo }
sheet-count-fu = 깡이나 부수가 큰 커쯔가 있으면 직접 셉니다.
sheet-other-fu = 기본 20부. 멘젠 론은 10부, 쯔모와 간짱·변짱·단기, 역패 머리는 각 2부(연풍패는 { $double_wind }부). 10부 단위로 올립니다.
