### What the coach says of a wrong answer. It asks; it does not accuse.

## The name of each habit

slip-dora-missed = 도라 놓침
slip-red-five-missed = 적도라 놓침
slip-ura-missed = 뒷도라 놓침
slip-kita-missed = 북도라 놓침
slip-one-man-indicator = 1만 표시패 착각
slip-indicator-as-dora = 표시패를 도라로 셈
slip-indicator-wrap = 표시패 순환 착각
slip-indicator-backwards = 표시패를 거꾸로 읽음
slip-yaku-missed = 역 놓침
slip-open-han-not-reduced = 후로인데 멘젠 판수로 셈
slip-open-tsumo-han = 후로인데 쯔모 1판 더함
slip-pinfu-granted = 안 되는 핑후를 셈
slip-pinfu-denied = 핑후가 아니라고 착각
slip-poorer-reading = 더 싼 해석
slip-closed-ron-fu-missed = 멘젠 론 10부 빠뜨림
slip-closed-ron-fu-on-tsumo = 멘젠 쯔모에 10부 더함
slip-wait-fu-missed = 대기 부수 빠뜨림
slip-wait-fu-added = 없는 대기 부수 더함
slip-pinfu-tsumo-fu = 핑후 쯔모를 30부로 셈
slip-triplet-fu = 커쯔 부수 착각
slip-kan-fu = 깡쯔 부수 착각
slip-ron-triplet-concealed = 론한 커쯔를 안커로 셈
slip-pair-fu = 머리 부수 착각
slip-tsumo-fu-missed = 쯔모 2부 빠뜨림
slip-fu-not-rounded = 부수 올림 빠뜨림
slip-open-ron-20-fu = 후로 론을 20부로 셈
slip-seven-pairs-fu = 치또이쯔를 30부로 셈
slip-dealer-swapped = 친과 자 혼동
slip-order-swapped = 쯔모 점수 순서 바뀜
slip-kiriage = 절상 만관 여부 착각
slip-honba-missed = 본장 빠뜨림
slip-honba-share = 본장 배분 착각
slip-honba-as-300 = 3인인데 본장을 300점으로 셈
slip-limit-missed = 만관 이상임을 놓침
slip-limit-misjudged = 만관 이상 구간 착각
slip-total-for-split = 쯔모를 합계로 답함
slip-zeros = 0의 개수 실수
slip-neighbour-cell = 점수표 옆 칸과 혼동
slip-yaku-granted = 없는 역을 셈
slip-wait-overlooked = 대기패 놓침
slip-wait-invented = 없는 대기를 고름
slip-change-ignored = 달라진 점을 놓침

## What an answer would have been right for

note-would-be = { $answer }은 { $cell }의 점수입니다.
note-would-be-yakuman = { $answer }은 { $count }배 역만의 점수입니다.
note-before-honba = { $answer }은 본장을 더하기 전의 { $cell }입니다. 본장도 빠뜨렸나요?
note-no-hand = { $winner }에 { $answer } 같은 점수는 없습니다.
note-no-hand-honba = { $honba }본장일 때 { $winner }에 { $answer } 같은 점수는 없습니다.
note-right-under = { $presets } 룰이라면 정답입니다.
note-fits = 그 답은 { $cell }의 점수입니다.
note-han-short = { $han }판 모자랍니다.
note-han-over = { $han }판 더 셌습니다.
ask-slip = 혹시 ‘{ $slip }’인가요?

## Dora. The player counted $seen of the $held that the hand has.

ask-dora = 도라({ $tile })를 놓쳤나요?
ask-some-dora =
    { $seen ->
        [0] 도라 { $held }개를 놓쳤나요?
       *[other] 도라 { $held }개 중 { $seen }개만 셌나요?
    }
ask-ura = 뒷도라({ $tile })를 놓쳤나요?
ask-some-ura =
    { $seen ->
        [0] 뒷도라 { $held }개를 놓쳤나요?
       *[other] 뒷도라 { $held }개 중 { $seen }개만 셌나요?
    }
ask-red-five = 적도라를 놓쳤나요?
ask-some-red-fives =
    { $seen ->
        [0] 적도라 { $held }개를 놓쳤나요?
       *[other] 적도라 { $held }개 중 { $seen }개만 셌나요?
    }
ask-kita = 북도라를 놓쳤나요? 1판입니다.
ask-some-kita =
    { $seen ->
        [0] 북도라 { $held }개를 놓쳤나요?
       *[other] 북도라 { $held }개 중 { $seen }개만 셌나요?
    }
ask-one-man-indicator = 2만을 찾았나요? 3인 마작에서 { $shown } 다음은 { $dora }입니다.
ask-indicator-itself = 표시패를 도라로 셌나요? { $shown } 다음은 { $dora }입니다.
ask-indicator-wrap = 처음으로 돌아가는 것을 잊었나요? { $shown } 다음은 { $dora }입니다.
ask-indicator-backwards = 표시패를 거꾸로 읽었나요? { $shown } 다음은 { $dora }입니다.

## Yaku

ask-yaku = { $yaku }의 판수를 빠뜨렸나요?
ask-open-yaku = { $yaku }의 판수를 멘젠으로 셌나요? 울면 1판 내려갑니다.
ask-open-yaku-several = 멘젠으로 셌나요? 울면 두 역이 1판씩 내려갑니다.
ask-open-tsumo = 쯔모 1판을 더했나요? 멘젠일 때만 붙습니다.
ask-pinfu-open = 핑후를 셌나요? 멘젠일 때만 붙습니다.
ask-pinfu-granted = 핑후를 셌나요? { $spoiler } 때문에 안 됩니다.
ask-pinfu-denied = 핑후가 아니라고 봤나요? 슌쯔 4개에 양면 대기로 볼 수 있습니다.
ask-reading = 패를 다르게 묶었나요? 가장 비싼 해석을 택합니다.

## Fu

ask-closed-ron = 멘젠 론의 10부를 빠뜨렸나요?
ask-closed-tsumo = 멘젠 10부를 더했나요? 론일 때만 붙습니다.
ask-wait-missed = { $wait }의 2부를 빠뜨렸나요?
ask-wait-added = 대기 부수를 더했나요? { $wait }에는 없습니다.
ask-pinfu-tsumo = 쯔모 부수를 더했나요? 핑후 쯔모는 20부입니다.
ask-group = { $group }의 부수는 { $fu }부입니다. 다르게 셌나요?
ask-some-triplet = 커쯔 하나를 잘못 셌나요? 커쯔의 부수는 { $fu }부입니다.
ask-some-kan = 깡쯔 하나를 잘못 셌나요? 깡쯔의 부수는 { $fu }부입니다.
ask-ron-triplet = { $tile } 커쯔를 안커로 셌나요? 론으로 만들면 밍커입니다.
ask-tsumo-fu = 쯔모의 2부를 빠뜨렸나요?
ask-rounding = 부수 올림을 잊었나요? { $sum }부는 { $fu }부가 됩니다.
ask-open-ron = 20부로 셌나요? 후로 론은 최소 30부입니다.
ask-seven-pairs = 치또이쯔의 부수를 올렸나요? 25부 그대로입니다.

## The table

ask-is-dealer = 자의 점수로 답했나요? 동가는 친입니다.
ask-not-dealer = 친의 점수로 답했나요? 친은 동가뿐입니다.
ask-order = 순서가 바뀌었나요? 자가 내는 점수가 먼저입니다.
ask-kiriage-on = 절상 만관을 잊었나요? 이 룰에서는 만관으로 올립니다.
ask-kiriage-off = 만관으로 올렸나요? 이 룰에서는 올리지 않습니다.
ask-honba = { $honba }본장을 빠뜨렸나요?
ask-honba-ron = 본장을 덜 더했나요? 론은 1본장에 { $points }점입니다.
ask-honba-tsumo = 본장을 너무 많이 더했나요? 1본장에 각자 { $points }점입니다.
ask-honba-of-four = 1본장에 300점을 더했나요? 3인 마작은 { $points }점입니다.
ask-past-limit = 계속 2배로 늘렸나요? { $count }의 점수는 { $limit }에서 멈춥니다.
ask-short-of-limit = 만관으로 봤나요? { $count }의 점수는 그에 못 미칩니다.
ask-which-limit = 구간을 헷갈렸나요? 이 손패는 { $value }입니다.
ask-total = 합계로 답했나요? 쯔모는 각자 낼 점수를 말합니다.
ask-zeros = 숫자는 맞습니다. 0의 개수가 틀렸나요?
ask-neighbour = 점수표의 옆 칸과 헷갈렸나요?

slip-direct-hit-once = 직격을 한 번만 셈
slip-rival-share-missed = 쯔모에서 상대 몫 빠뜨림
slip-dealer-share = 상대가 낼 몫 착각
slip-gap-honba-missed = 점수 차에서 본장 빠뜨림
slip-gap-honba-once = 상대의 본장을 한 번만 셈
slip-sticks-missed = 공탁 빠뜨림
slip-tie-as-enough = 동점을 역전으로 봄

slip-paid-short = 모자라게 지불
slip-stick-comes-back = 불필요한 점봉
slip-change-miscounted = 거스름 계산 실수
slip-wrong-share = 친과 자의 몫 혼동
slip-honba-unpaid = 본장 지불 빠뜨림
slip-honba-mispaid = 본장 금액 실수
slip-draw-share = 노텐 벌부 실수
