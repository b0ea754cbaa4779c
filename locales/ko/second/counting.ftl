### The exercises that ask for one count, and the one that asks for each in turn.

exercise-about-yaku = 모두 고르기
exercise-about-dora = 적도라, 뒷도라까지
exercise-about-han = 역과 도라 더하기
exercise-about-fu-part = 커쯔, 깡쯔, 머리, 대기
exercise-about-steps = 역, 판, 부, 점수

## Questions

pick-every-yaku = 역을 모두 고르세요
picks-done = 완료
how-many-dora = 적도라, 뒷도라까지 도라는 몇 개?
how-many-dora-of-three = 적도라, 뒷도라, 북도라까지 모두 몇 개?
how-many-plain-dora = 도라는 몇 개일까요?
how-many-han = 몇 판일까요? 역만은 13+입니다.
han-or-more = { $han }+
han-amount-or-more = { $han }판 이상
lit-wait-fu = 표시된 대기는 몇 부일까요?
lit-pair-fu = 표시된 머리는 몇 부일까요?
lit-triplet-fu = 표시된 커쯔는 몇 부일까요?
lit-kan-fu = 표시된 깡쯔는 몇 부일까요?
lit-tiles = 표시된 패: { $tiles }
lit-part-is = { $part }입니다.

## Dora

dora-amount = 도라 { $count }
dora-pointing = { $shown } → { $dora }
dora-none-shown = 표시패 없음

## The fu of one part

rule-wide-wait = 양면·샤보 대기는 부수 없음
rule-narrow-wait = 간짱·변짱·단기 대기는 부수 있음
note-wait-at-most = 부수가 붙는 대기는 맞지만, 대기는 { $fu }부까지입니다.
rule-double-wind-pair = 자풍이자 장풍, 현재 룰 기준
rule-seat-wind-pair = 자풍 머리는 부수 있음
rule-round-wind-pair = 장풍 머리는 부수 있음
rule-dragon-pair = 삼원패 머리는 부수 있음
rule-guest-wind-pair = 자풍도 장풍도 아닌 객풍
rule-number-pair = 수패 머리는 부수 없음
rule-triplet = 커쯔의 기본
rule-kan = 깡쯔의 기본
rule-concealed = 안커·안깡
rule-called = 밍커·밍깡
rule-ron = 론으로 완성해 밍커 취급
rule-terminals = 1·9·자패
rule-simples = 2~8 수패

## Yaku. Each flaw is a sentence of its own, shown after yaku-ruled-out and on the same line if it fits.

yaku-errors =
    { $added ->
        [0] { $missed }개 놓침
       *[other]
            { $missed ->
                [0] { $added }개 잘못 고름
               *[other] { $missed }개 놓침, { $added }개 잘못 고름
            }
    }
yaku-left-out = 놓친 역:
yaku-was-picked = 고른 역입니다.
yaku-ruled-out = { $yaku } 아님.
flaw-open = 후로했습니다.
flaw-not-shown = 화면에 그런 표시가 없습니다.
flaw-ron = 론으로 화료했습니다.
flaw-tsumo = 쯔모로 화료했습니다.
flaw-replaced = 대신 { $yaku }입니다.
flaw-yakuman = 역만에는 일반 역을 더하지 않습니다.
flaw-poorer-reading = 더 싼 해석에서만 붙습니다.
flaw-is-seven-pairs = 치또이쯔 모양입니다.
flaw-not-seven-pairs = 서로 다른 일곱 쌍이 아닙니다.
flaw-closed-wait = 간짱 대기입니다.
flaw-edge-wait = 변짱 대기입니다.
flaw-wait = { $wait }입니다.
flaw-value-pair = { $tile } 머리는 역패입니다.
flaw-holds = { $tile } 때문입니다.
flaw-group = { $group } 때문입니다.
flaw-inside = { $group }에 1·9·자패가 없습니다.
flaw-second-suit = 수패가 두 종류 이상입니다.
flaw-twin-runs =
    { $count ->
        [0] 똑같은 슌쯔가 없습니다.
       *[other] 똑같은 슌쯔가 한 쌍뿐입니다.
    }
flaw-too-few =
    { $count ->
        [0] { $tile } 패가 없습니다.
       *[other] { $tile } 패가 { $count }장뿐입니다.
    }
flaw-other-wind = { $held } 말고 { $needed } 커쯔가 필요합니다.
flaw-no-run = { $tile }부터 시작하는 슌쯔가 없습니다.
flaw-no-triplet = { $tile } 커쯔가 없습니다.
flaw-ron-triplet = 론으로 만든 { $tile } 커쯔는 밍커입니다.
flaw-concealed-triplets =
    { $count ->
        [0] 안커가 없습니다.
       *[other] 안커가 { $count }개뿐입니다.
    }
flaw-kans =
    { $count ->
        [0] 깡쯔가 없습니다.
       *[other] 깡쯔가 { $count }개뿐입니다.
    }

## Step by step

stage-yaku = 역
stage-han = 판
stage-fu = 부
stage-payment = 점수
stages = 단계
step-skipped = 생략
steps-missed = 틀린 단계: { $stages }
step-said = 내 답: { $said }.
replay-step-by-step = 단계별로 다시 풀기
