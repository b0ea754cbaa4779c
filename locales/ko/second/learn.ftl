### The Learn tab, and what surrounds a lesson. The lessons' own words are in lessons.ftl.

learn-title = 배우기
lessons-passed = 레슨 { $count }/{ $total }
unit-progress = 합격 { $done }/{ $total }
nothing-locked = 잠긴 레슨은 없습니다. 이미 아는 단원은 시험만 합격하면 그 단원의 레슨이 모두 합격이 됩니다.
paused-lesson = 멈춤: 눌러서 계속
takes-minutes = { $minutes }분

## A card

numbered-lesson = 레슨 { $number }
test-of-unit = { $number }단원 시험
to-pass = { $total }문제 중 { $needed }개면 합격
builds-on = 먼저 배울 레슨: { $lesson }
try-one = 풀어 보기
start-test = 시험 시작
han-span = { $from }~{ $to }판
worth-closed-only = { $han }판, 멘젠 한정
worth-less-open = { $closed }판, 울면 { $open }판
open-set-earns = 울면 { $fu }부
concealed-set-earns = 직접 모으면 { $fu }부

## The result

first-tries-needed = 한 번에 맞힌 문제가 { $needed }개 이상이면 합격입니다.
left-in-unit = { $count ->
    [0] 이 단원은 시험만 남았습니다.
    *[other] 이 단원은 레슨이 { $count }개 남았습니다.
    }
after-unit = 이 단원을 마쳤습니다.
after-course = 이제 혼자서 실전 속도로 계산할 수 있습니다. 앞으로는 평소 연습에도 힌트가 없습니다.
after-failed-lesson = 설명을 한 번 더 읽어 보세요. 두 번째는 훨씬 쉽습니다.
after-failed-test = 틀린 문제의 레슨으로 돌아가거나 다시 도전하세요.
now-known = 익힌 것
not-yet-known = 더 익힐 것
take-the-test = 시험 보기
lesson-added = 이 레슨은 화료의 { $percent }%에 해당합니다.
beyond-rules = 대부분의 탁에서 쓰이므로 레슨에서는 셉니다: { $names }. 설정된 룰에는 없습니다.
