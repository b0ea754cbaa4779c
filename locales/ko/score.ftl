### Han, fu and payments.

payment-all = { $each } 올
payment-split = { $child } / { $dealer }
spoken-with-honba = { $plain }, 본장 포함 { $total }
han-amount = { $han }판
fu-amount = { $fu }부
han-and-fu = { $han }판 { $fu }부
count-and-limit = { $limit } · { $count }
spoken-split = { $child }, { $dealer }
spoken-ron = 론, { $amount }
spoken-tsumo = 쯔모, { $amount }
limit-mangan = 만관
limit-haneman = 하네만
limit-baiman = 배만
limit-sanbaiman = 삼배만
limit-yakuman = 역만
# What WRC calls 13 counted han.
yonbaiman = 사배만
yonbaiman-or-yakuman = 사배만·역만
about-yakuman-yonbaiman = 가장 드문 역들로, 론은 자 { $ron }점, 친 { $dealer }점이며, 점수가 같은 13판 이상은 사배만이라고 합니다.
yakuman-double = 더블 역만
yakuman-multiple = { $multiple }배 역만
focus-dora = 도라
focus-red-five = 적도라
focus-ura = 뒷도라
focus-kita = 북도라

## What earns fu

wait-two-sided = 양면 대기
wait-closed = 간짱 대기
wait-edge = 변짱 대기
wait-two-pairs = 샤보 대기
wait-single = 단기 대기
group-run = { $tile } 시작 슌쯔
group-pair = { $tile } 머리
group-concealed-triplet = { $tile } 안커
group-open-triplet = { $tile } 밍커
group-ron-triplet = 론으로 만든 { $tile } 밍커
group-closed-kan = { $tile } 안깡
group-open-kan = { $tile } 밍깡
fu-reason-base = 기본
fu-reason-closed-ron = 멘젠 론
fu-reason-tsumo = 쯔모
fu-reason-wait = 대기
fu-reason-pair = 머리
fu-reason-triplet = 커쯔
fu-reason-kan = 깡쯔
fu-reason-open-pinfu = 다른 부수가 없는 후로 론
fu-reason-seven-pairs = 치또이쯔

## From han and fu to the payment

sum-doubling = { $fu }부에 2를 ({ $han } + 2)번 곱하면 기본점은 { $base }점입니다.
sum-limit = { $limit }의 기본점은 { $base }점입니다.
sum-honba = { $plain } + { $honba } = { $total }
sum-ron = 자의 론은 그 4배를 100점 단위로 올려 { $payment }입니다.
sum-dealer-ron = 친의 론은 그 6배를 100점 단위로 올려 { $payment }입니다.
sum-tsumo = 자는 그 1배, 친은 2배를 내며, 100점 단위로 올려 { $payment }입니다.
sum-dealer-tsumo = 모두 친에게 그 2배를 내며, 100점 단위로 올려 { $payment }입니다.
sum-tsumo-of-three = 다른 자 한 명은 그 1배, 친은 2배를 내며, 100점 단위로 올려 { $payment }입니다.
sum-two-payers = 두 명만 내므로 합계 { $total }점을 받습니다.

## The patterns by which players skip the fu count

shortcut-skip-fu = 5판부터는 부수를 세지 않습니다.
shortcut-seven-pairs = 치또이쯔는 25부입니다.
shortcut-pinfu = 핑후는 론 30부, 쯔모 20부입니다.
shortcut-closed = 핑후가 아닌 멘젠은 대개 론 40부, 쯔모 30부입니다.
shortcut-all-triplets = 또이또이는 대개 40부입니다.
shortcut-open = 또이또이가 아닌 후로는 대개 30부입니다.
shortcut-holds = 이 손패도 그렇습니다.
shortcut-fails = 이 손패는 예외로, 세어 보면 { $fu }부입니다.
