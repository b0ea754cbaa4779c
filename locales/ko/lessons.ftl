### The words of the files in lessons/. docs/COURSE.md lists the numbers that a card may name, and how to mark a term.

card-test = 힌트도 시간제한도 없습니다. ‘풀이’는 볼 수 있지만, 그 문제는 정답으로 치지 않습니다. 합격하면 이 단원의 레슨이 모두 합격이 됩니다.

## Unit 1

unit-big-hands = 만관 이상
unit-about-big-hands = 다섯 가지 점수와 내는 사람

lesson-mangan = 만관부터는 점수가 정해져 있다
card-mangan-1 = 손패의 가치는 [판](han)으로 셉니다. 화료에 필요한 [역](yaku)과 보너스 패인 [도라](dora)를 더한 수입니다. 여기서는 역 셋과 금색 도라 둘로 { $han }판입니다. 당분간 판수는 알려 드립니다.
heading-mangan-2 = 먼저 이 세 가지
card-mangan-2 = { $mangan_han }판부터는 점수와 이름이 정해져 있습니다. 남의 버림패로 화료하는 [론](ron)은 버린 사람이 다 냅니다. 동가는 [친](dealer), 나머지 셋은 자라고 합니다. 먼저 자의 점수입니다.
heading-mangan-3 = 만관의 몇 배인가
card-mangan-3 = [만관](mangan)을 기준으로 외우세요. 하네만은 1.5배, 배만은 2배, 삼배만은 3배, [역만](yakuman)은 4배입니다. 마지막 둘은 드뭅니다.

lesson-big-dealer = 친은 자의 1.5배
card-big-dealer-1 = [친](dealer)이 화료하면 절반을 더 받습니다. 만관 { $pay1 }점이 { $pay6 }점이 됩니다. 그러니 화료한 사람이 동가인지부터 확인하세요.

lesson-big-tsumo = 쯔모는 모두가 나누어 낸다
card-big-tsumo-1 = 직접 가져온 패로 화료하면 [쯔모](tsumo)입니다. 자가 쯔모하면 친이 론 점수의 절반을, 나머지 둘이 4분의 1씩 냅니다. “{ $pay6 }”처럼 작은 쪽을 먼저 말합니다.

lesson-big-all = 친의 쯔모는 숫자 하나
card-big-all-1 = 친이 [쯔모](tsumo)하면 셋이 똑같이 냅니다. 방금 배운 두 숫자 중 큰 쪽입니다. 만관 { $pay1 }이 “{ $pay6 }”이 됩니다. 입력은 숫자만 하세요.

lesson-big-hands-test = 시험: 만관 이상

## Unit 2

unit-common-rows = 30부와 40부
unit-about-common-rows = 만관 미만은 대부분 이 두 줄

lesson-thirty = 30부의 점수
card-thirty-1 = { $mangan_han }판 미만에서는 손패 모양에 붙는 작은 점수인 [부](fu)도 따집니다. 부수로 점수표의 줄을, 판수로 칸을 고릅니다. 대부분 { $fu1 }부나 { $fu3 }부이고, 당분간은 알려 드립니다.
heading-thirty-2 = 숫자 네 개 외우기
card-thirty-2 = { $kiriage ->
    [on] 1판마다 약 2배지만, { $pay2 } 다음은 { $pay3 }입니다. 마지막은 현재 룰에서 [만관](mangan)으로 올려 { $pay4 }입니다. 소리 내어 두 번 읽어 보세요.
    *[off] 1판마다 약 2배지만, { $pay2 } 다음은 { $pay3 }, 그다음은 [만관](mangan)에 조금 못 미치는 { $pay4 }입니다. 소리 내어 두 번 읽어 보세요.
    }

lesson-forty = 40부의 점수와 상한
card-forty-1 = 이 [부수](fu)의 줄은 정확히 2배씩 늘어납니다. { $pay1 }만 외우면 나머지 둘은 저절로 나옵니다.
heading-forty-2 = 2배는 만관에서 멈춘다
card-forty-2 = { $pay3 }의 2배는 [만관](mangan)을 넘으므로 { $pay4 }에서 멈춥니다. { $han4 }판은 { $fu4 }부 이상이면 모두 만관입니다.

lesson-dealer-ron = 친의 론
card-dealer-ron-1 = [친](dealer)은 약 1.5배를 받지만 딱 떨어지지는 않으니, 이 줄도 외우세요. { $pay5 } 다음은 { $pay6 }, 그 2배가 { $pay7 }입니다.
heading-dealer-ron-2 = 낯익은 숫자
card-dealer-ron-2 = { $pay1 }과 { $pay2 }은 처음 배운 줄에서 본 숫자입니다. 친의 { $fu1 }부 줄은 이 둘로 시작합니다. 그다음은 { $pay3 }, { $han4 }판은 친의 [만관](mangan)입니다.

lesson-tsumo-thirty = 30부의 쯔모
card-tsumo-thirty-1 = [쯔모](tsumo)는 만관 때처럼 친이 론 점수의 절반, 자가 그 절반을 내며 100점 단위로 올립니다. { $pay1 }의 절반은 { $dealer5 }, 그 절반은 { $child5 }. 작은 쪽부터 “{ $pay5 }”입니다.

lesson-tsumo-forty = 40부의 쯔모
card-tsumo-forty-1 = 반으로, 또 반으로 나누고 올립니다. { $pay1 }점은 “{ $pay5 }”입니다. 만관 전까지는 끝말잇기처럼 [쯔모](tsumo)의 큰 숫자가 다음 칸의 작은 숫자가 됩니다.

lesson-dealer-tsumo = 친의 쯔모
card-dealer-tsumo-1 = 새로 외울 것은 없습니다. 자의 [쯔모](tsumo)에서 큰 숫자만 남기세요. { $pay1 }이 “{ $pay5 }”이 됩니다.
heading-dealer-tsumo-2 = 다음 줄도 똑같이
card-dealer-tsumo-2 = 역시 큰 숫자만 남깁니다. { $pay2 }이 “{ $pay6 }”이 됩니다. 이제 판수와 [부수](fu)만 알면 대부분의 화료 점수를 말할 수 있습니다.

lesson-common-rows-test = 시험: 30부와 40부

## Unit 3

unit-counting-han = 판수 세기
unit-about-counting-han = 도라와 자주 나오는 역

lesson-dora = 도라는 표시패의 다음 패
card-dora-1 = 패산에서 앞면이 보이는 패는 [표시패](indicator)일 뿐입니다. 같은 종류의 다음 숫자가 [도라](dora)이고, 손패에 한 장 있을 때마다 1판입니다. 여기서는 금색 두 장입니다.
heading-dora-whole-hand = 손패 전체에서 세기
card-dora-whole-hand = 테두리가 있는 화료패와, 울어서 한 장을 눕혀 둔 몸통의 도라도 셉니다. 이 손패에는 세 장 있습니다. 수패는 만수(한자), 통수(동그라미), 삭수(대나무)라고 부릅니다.
heading-dora-2 = 끝나면 처음으로
card-dora-2 = 9 다음은 1입니다. 숫자가 없는 [자패](honour)는 그림 순서대로 돕니다. 풍패는 동, 남, 서, 북에서 다시 동으로, 삼원패는 백, 발, 중에서 다시 백으로 갑니다.

lesson-more-dora = 적도라와 뒷도라
card-more-dora-1 = 많은 곳에서 빨간 5인 [적도라](red-five)를 씁니다. 도라처럼 한 장에 1판입니다. 이 손패처럼 5가 도라이기도 하면, 빨간 5는 두 번 셉니다.
heading-more-dora-2 = 리치하면 한 장 더
card-more-dora-2 = 점봉을 걸고 [리치](riichi)를 선언한 뒤 화료하면 대개 표시패를 한 장 더 엽니다. 그 패의 다음 패가 [뒷도라](ura)입니다. 도라, 적도라, 뒷도라를 모두 더하세요.

lesson-first-yaku = 리치, 쯔모, 탕야오
card-first-yaku-1 = 남의 버림패를 울어 오면 [후로](open), 울지 않은 손패는 [멘젠](closed)입니다. 론은 멘젠을 깨지 않습니다. 이 세 역은 멘젠 한정이고 화면에 표시됩니다. 역을 더한 뒤 도라를 더하세요.
heading-first-yaku-2 = 2부터 8까지만
card-first-yaku-2 = 1과 9인 [노두패](terminal)도, 자패도 없으면 [탕야오](tanyao)입니다. { $kuitan ->
    [on] 울어도 성립합니다.
    *[off] 현재 룰에서는 멘젠이어야 합니다.
    } 울고 나면 쯔모해도 판수가 늘지 않습니다.

lesson-value-tiles = 삼원패와 풍패
card-value-tiles-1 = 같은 패 세 장을 [커쯔](triplet)라고 합니다. 백, 발, 중의 커쯔는 울어도 1판입니다. 후로한 손패에서 가장 흔한 역입니다.
heading-value-tiles-2 = 역이 되는 바람은 둘뿐
card-value-tiles-2 = 풍패 커쯔는 내 자리의 [자풍](seat)이거나 모두에게 공통인 [장풍](round)일 때만 역이 됩니다. 다른 바람에는 판수가 없습니다.
heading-value-tiles-3 = 손패 위를 보기
card-value-tiles-3 = 장풍과 자풍은 늘 손패 위에 표시됩니다. 여기서는 둘 다 동이므로, 동 커쯔를 두 번 세어 { $han }판입니다.

lesson-pinfu = 핑후 알아보기
card-pinfu-1 = [핑후](pinfu)는 이어진 세 장인 [슌쯔](run) 네 개와 [머리](pair)로 된 멘젠 손패입니다. 머리는 역패(삼원패, 자풍, 장풍)가 아니어야 하고, [대기](wait)는 [양면](two-sided)이어야 합니다.
heading-pinfu-wait = 핑후가 되는 대기는 하나뿐
card-pinfu-wait = [대기](wait)는 화료패가 들어와 완성되는 마지막 모양입니다. 화살표는 화료할 수 있는 패를 가리킵니다. 이어진 두 장의 양쪽이 열린 첫 번째 모양만 핑후가 됩니다.
heading-pinfu-2 = 똑같은 슌쯔 두 개
card-pinfu-2 = 패를 정렬하면 [이페코](iipeikou)는 이어진 세 쌍처럼 보입니다. 놓치기 쉽고, [핑후](pinfu)와 자주 함께 붙습니다.

lesson-two-han = 또이쯔와 커쯔의 역
card-two-han-1 = 손패는 대개 몸통 네 개와 [머리](pair)지만, [치또이쯔](chiitoitsu)는 같은 패 두 장(또이쯔)이 일곱 쌍입니다. 도라가 늘 두 장씩 붙으니 표시패를 잘 보세요.
heading-two-han-2 = 커쯔를 모으는 역
card-two-han-2 = 울거나 론하지 않고 세 장을 모두 직접 가져온 [커쯔](triplet)가 안커입니다. 같은 패 네 장인 [깡](kan)도 커쯔로 칩니다. 이 두 역은 함께 붙을 수 있습니다.

lesson-open-han = 울면 내려가는 역
card-open-han-1 = [슌쯔](run)로 만드는 역 중에는 [후로](open)하면 1판 내려가는 것이 있습니다. 그 역과 상관없는 부분을 울어도 내려갑니다.
heading-open-han-2 = 끝 패를 모으는 역
card-open-han-2 = 모든 몸통과 머리에 [노두패](terminal)나 자패가 들어갑니다. 자패가 없으면 [찬타](chanta) 대신 [준찬타](junchan)이며, 둘을 함께 세지 않습니다. 둘 다 울면 1판 내려갑니다.

lesson-flushes = 한 가지 색으로
card-flushes-1 = [혼일색](honitsu)과 [청일색](chinitsu)은 하나만 셉니다. 둘 다 [후로](open)하면 1판 내려갑니다. 함께 붙는 역도 찾아보세요. 역패 커쯔는 따로 더합니다.

lesson-counting-han-test = 시험: 판수 세기

## Unit 4

unit-fu-patterns = 패턴으로 아는 부수
unit-about-fu-patterns = 덧셈 없이 바로

lesson-closed-open = 멘젠 론은 40부, 나머지는 30부
card-closed-open-1 = 숙련자는 [부수](fu)를 일일이 더하지 않고 패턴으로 압니다. 이 손패 같은 [멘젠](closed) 론은 대개 { $fu }부입니다. 핑후와 치또이쯔는 예외이니 나중에 배웁니다.
heading-closed-open-2 = 그 밖에는 대개 한 줄 아래
card-closed-open-2 = 같은 손패도 [쯔모](tsumo)라면 대개 { $fu }부입니다. [후로](open)한 손패도 론이든 쯔모든 마찬가지입니다.
heading-closed-open-3 = 또이또이는 예외
card-closed-open-3 = 커쯔에는 부수가 붙는데, [또이또이](toitoi)는 커쯔가 네 개입니다. 그래서 울어도 대개 { $fu }부입니다.

lesson-pinfu-fu = 핑후는 론 30부, 쯔모 20부
card-pinfu-fu-1 = [핑후](pinfu) 론은 항상 { $fu }부로, 보통의 멘젠 론보다 10부 낮습니다. 줄을 고르기 전에 핑후인지 확인하세요.
heading-pinfu-fu-2 = 핑후 쯔모
card-pinfu-fu-2 = 핑후 [쯔모](tsumo)는 항상 { $fu4 }부입니다. { $han4 }판 { $fu4 }부는 이미 아는 { $han1 }판 { $fu1 }부와 점수가 같습니다. 어느 줄에서나 부수 2배는 1판과 같습니다.

lesson-seven-pairs = 치또이쯔는 25부
card-seven-pairs-1 = [치또이쯔](chiitoitsu)는 론이든 쯔모든 항상 { $fu1 }부입니다. { $pay1 }에서 시작해 정확히 2배씩 늘고, 친은 정확히 1.5배입니다.
heading-seven-pairs-2 = 쯔모도 하던 대로
card-seven-pairs-2 = 멘젠 [쯔모](tsumo)의 1판을 더한 뒤, 론 점수의 절반, 또 절반입니다. { $pay1 }점은 “{ $pays }”입니다. 친이라면 모두에게 큰 숫자를 받습니다.

lesson-whole-hand = 처음부터 끝까지 혼자서
card-whole-hand-1 = 순서는 늘 같습니다. 친인지 자인지 보고 [판수](han)를 셉니다. { $mangan_han }판 이상이면 [부수](fu)는 필요 없고, 아니면 패턴으로 정합니다. 이 손패는 핑후 론이라 { $fu }부입니다.
heading-whole-hand-2 = 다섯 가지 패턴
card-whole-hand-2 = 위에서부터 차례로 보고, 처음 맞는 것을 쓰세요.

lesson-fu-patterns-test = 시험: 패턴으로 아는 부수

## Unit 5

unit-full-fu = 부수 제대로 세기
unit-about-full-fu = 대기, 커쯔, 머리, 깡

lesson-waits = 다섯 가지 대기
card-waits-1 = 패턴에는 예외가 있으니, 이제 [부수](fu)가 어디서 나오는지 배웁니다. 먼저 [대기](wait)입니다. 그 모양을 완성하는 패가 한 종류면 부수가 붙고, 두 종류면 붙지 않습니다.

lesson-triplets = 커쯔는 2배, 또 2배
card-triplets-1 = 슌쯔에는 부수가 없고 [커쯔](triplet)에는 있습니다. 울어서 만든 밍커 중 2~8이 가장 낮습니다. 직접 모은 안커면 2배, [노두패](terminal)나 [자패](honour)면 또 2배입니다.
heading-triplets-2 = 론으로 만든 커쯔는 밍커
card-triplets-2 = [론](ron)으로 완성한 커쯔는 남의 패를 썼으므로 밍커로 칩니다. 여기서는 { $triplet_fu }부입니다. 손패는 여전히 멘젠입니다. 쯔모로 완성하면 안커입니다.

lesson-pairs = 머리의 부수
card-pairs-1 = [머리](pair)가 역패, 즉 삼원패나 [자풍](seat), [장풍](round)이면 { $pair_fu }부입니다. 그 밖의 머리에는 부수가 없습니다.
heading-pairs-2 = 연풍패 머리
card-pairs-2 = 동장의 친에게 동은 자풍이자 장풍입니다. 이런 연풍패 머리의 부수는 치는 곳마다 다릅니다. 현재 룰에서는 { $pair_fu }부입니다.

lesson-adding-up = 더하고 올리기
card-adding-up-1 = 기본은 { $base_fu }부입니다. [멘젠](closed) 론이면 { $closed_ron_fu }부를 더하고, 커쯔와 머리, 대기를 더합니다. 10부 단위로 올리면 { $sum }부는 { $fu }부가 됩니다.
heading-adding-up-2 = 세어야 할 때
card-adding-up-2 = 핑후가 아닌 [쯔모](tsumo)는 { $tsumo_fu }부를 더합니다. 여기서는 { $sum }부가 { $fu }부로 올라 패턴보다 한 줄 높습니다. 커쯔가 여럿이거나 노두패·자패 커쯔가 보이면 세어 보세요.
heading-adding-up-3 = 후로의 최소 부수
card-adding-up-3 = 더할 것이 없는 [후로](open) 론은 { $base_fu }부뿐입니다. 이때는 { $open_pinfu_fu }부를 붙이고 올려서 { $fu }부로 칩니다. 이보다 낮은 것은 핑후 쯔모와 치또이쯔뿐입니다.

lesson-kans = 깡은 커쯔의 4배
card-kans-1 = [깡](kan)의 부수는 같은 커쯔의 4배입니다. 양 끝을 엎은 것은 안깡으로, 안커로 치고 멘젠도 유지됩니다. 눕힌 패가 있으면 밍깡입니다. 깡이 있으면 꼭 부수를 세세요.
heading-kans-2 = 깡마다 표시패 한 장
card-kans-2 = 누가 깡을 하든 [표시패](indicator)를 한 장 더 엽니다. 도라는 표시패마다 셉니다. 리치했다면 뒷도라 표시패도 그만큼 늘어납니다.

lesson-two-readings = 해석이 둘이면 비싼 쪽
card-two-readings-1 = 화료패 3은 1·2의 [변짱](edge-wait)으로도, 4·5의 [양면](two-sided)으로도 볼 수 있습니다. 반드시 비싼 쪽을 택합니다. 양면이면 [핑후](pinfu)가 붙고, 그 1판이 대기의 부수보다 큽니다.
heading-two-readings-2 = 핑후가 안 되면 부수를
card-two-readings-2 = 커쯔가 있으면 어차피 핑후가 아니므로, 같은 모양을 [변짱](edge-wait)으로 봅니다. 대기의 { $wait_fu }부를 더하면 { $sum }부, 올려서 { $fu }부입니다.

lesson-full-fu-test = 시험: 부수 제대로 세기

## Unit 6

unit-rarer-rows = 50부 이상
unit-about-rarer-rows = 아는 줄에서 끌어내기

lesson-fifty = 50부는 25부에 1판 더
card-fifty-1 = [부수](fu) 2배는 1판과 같습니다. { $fu4 }부는 1판을 더해 치또이쯔 줄을 보세요. { $han4 }판 { $fu4 }부는 { $han1 }판 { $fu1 }부의 점수입니다. 친이든 쯔모든 똑같이 통합니다.

lesson-doubled-rows = 60부, 80부, 100부
card-doubled-rows-1 = [부수](fu)를 반으로 줄이고 1판을 더하세요. { $han4 }판 { $fu4 }부는 이미 아는 { $han1 }판 { $fu1 }부와 같은 { $pay4 }점입니다.
heading-doubled-rows-2 = 더 큰 부수도 똑같이
card-doubled-rows-2 = 여기서도 부수를 반으로 줄이고 1판을 더합니다. [깡](kan)이 없으면 거의 나오지 않는 줄이고, 3판이면 이미 만관입니다.

lesson-odd-rows = 70부와 계산 공식
card-odd-rows-1 = { $fu1 }[부](fu)는 반으로 줄여도 아는 줄이 없습니다. 자는 { $pay1 }점과 { $pay2 }점, 친은 { $pay4 }점과 { $pay5 }점을 외우세요. { $han3 }판부터는 만관입니다. 쯔모는 늘 하던 대로 나눕니다.
heading-odd-rows-2 = 모든 론에 통하는 공식
card-odd-rows-2 = 부수에 4를 곱하고 1판마다 2배 하면, { $han1 }판 { $fu1 }부는 { $base1 }입니다. 여기에 자는 4, 친은 6을 곱해 100점 단위로 올리면 자는 { $pay1 }점입니다. 상한은 만관입니다.

lesson-rarer-rows-test = 시험: 50부 이상

## Unit 7

unit-at-the-table = 실전 대국에서
unit-about-at-the-table = 본장, 점수 신고, 룰의 차이

lesson-honba = 본장 더하기
card-honba-1 = 친이 화료하거나 유국되면 [본장](honba)이 쌓입니다. 손패의 점수를 먼저 구하고, 1본장에 { $honba_ron }점씩 더해 합계를 입력하세요. 2본장이면 이 { $plain }점은 { $pays }점이 됩니다.
heading-honba-2 = 쯔모는 나누어 더한다
card-honba-2 = [쯔모](tsumo)는 셋이 나누어 내므로, 1본장에 각자 { $honba_each }점씩 더합니다. 2본장이면 { $plain }은 { $pays }이 됩니다.

lesson-saying = 점수 신고하기
card-saying-1 = 화료를 선언하고 패를 정렬해 공개한 뒤 “{ $said }”처럼 말합니다. 자가 낼 점수가 먼저입니다. “[만관](mangan)”만으로는 부족합니다. 소리 내어 말한 뒤 입력하세요.
heading-saying-2 = 두 점수를 모두 말하기
card-saying-2 = [본장](honba)이 있으면 “{ $said }”처럼 원래 점수와 합계를 말합니다. 공탁된 리치봉도 가져오지만 신고하지는 않습니다. 입력은 합계만 하세요.

lesson-house-rules = 곳에 따라 다른 룰
card-house-rules-1 = { $han1 }판 { $fu1 }부와 { $han2 }판 { $fu2 }부의 { $pay1 }점을 [만관](mangan)으로 올리는 절상 만관이 흔하니 미리 물어보세요. WRC 대회는 쓰고, 온라인은 대개 쓰지 않습니다. { $kiriage ->
    [on] 현재 설정한 룰에서는 씁니다.
    *[off] 현재 설정한 룰에서는 쓰지 않습니다.
    }
heading-house-rules-2 = 헤아림 역만
card-house-rules-2 = { $kazoe ->
    [yonbaiman] 현재 룰에서는 일반 역과 도라로 { $yakuman_han }판 이상이면 [역만](yakuman) 점수인 사배만입니다. 삼배만에서 멈추는 곳도 있습니다.
    [on] 현재 룰에서는 일반 역과 도라로 { $yakuman_han }판 이상이면 [역만](yakuman)입니다. 삼배만에서 멈추는 곳도 있습니다.
    *[off] 현재 룰에서는 일반 역과 도라로 { $yakuman_han }판 이상이어도 삼배만입니다. [역만](yakuman)으로 치는 곳도 있습니다.
    } 적도라, 쿠이탕(후로 탕야오), 연풍패 머리도 물어보세요.

lesson-checking = 남의 점수 검산하기
card-checking-1 = 점수는 모두가 확인합니다. 직접 계산해 맞으면 ‘인정’, 틀리면 ‘이의’를 누르고 고치세요. [도라](dora)와 [본장](honba), 그리고 이 손패처럼 { $fu }부뿐인 핑후 쯔모에서 자주 틀립니다.

lesson-at-the-table-test = 시험: 실전 대국에서

## Unit 8

unit-rarer-yaku = 드문 역
unit-about-rarer-yaku = 어떤 손패에도 당황하지 않도록

lesson-lucky-yaku = 상황으로 붙는 역
card-lucky-yaku-1 = 언제 화료했는지에 달린 역이라 패만 봐서는 알 수 없습니다. 여기서는 손패 위에 표시됩니다. [더블 리치](double_riichi)는 리치에 더하지 않고 리치 대신 셉니다.
heading-lucky-yaku-2 = 깡에서 나오는 역
card-lucky-yaku-2 = [깡](kan)에서 나오는 역이 둘 더 있습니다. [영상개화](rinshan)는 쯔모이므로 멘젠이면 [멘젠쯔모](menzen_tsumo)도 붙습니다. [창깡](chankan)은 론입니다.

lesson-rare-yaku = 드문 모양 다섯 가지
card-rare-yaku-1 = 이 둘은 늘 다른 역과 함께 나옵니다. [소삼원](shousangen)에는 삼원패 [커쯔](triplet) 둘이 1판씩 따로 붙습니다. [혼노두](honroutou)에는 또이또이나 치또이쯔가 붙지만, 찬타는 붙지 않습니다.
heading-rare-yaku-2 = 나머지 세 가지
card-rare-yaku-2 = [량페코](ryanpeikou)는 치또이쯔처럼 보이지만, 치또이쯔나 이페코와 함께 세지 않습니다. 나머지 둘은 [후로](open)해도 판수가 그대로입니다.

lesson-yakuman = 역만 알아보기
card-yakuman-1 = [역만](yakuman)이면 다른 역도, 도라도, 부수도 세지 않습니다. 이 세 가지가 가장 자주 나옵니다.
heading-yakuman-2 = 더 드문 세 가지
card-yakuman-2 = 점수는 모두 같은 [역만](yakuman)이니, 모양만 알아 두면 됩니다.
heading-yakuman-3 = 가장 드문 역만
card-yakuman-3 = 실전에서는 평생 못 볼 수도 있습니다. 이것들도 모두 [역만](yakuman)입니다.

lesson-double-yakuman = 더블 역만
card-double-yakuman-1 = { $double_yakuman ->
    [on] 현재 룰에서는 특별한 네 가지가 점수 2배인 더블 [역만](yakuman)입니다.
    *[off] 특별한 네 가지를 더블로 치는 곳도 있지만, 현재 룰에서는 보통 [역만](yakuman)입니다.
    } 먼저 두 가지를 보세요.
heading-double-yakuman-2 = 한 손패에 역만 둘
card-double-yakuman-2 = 나머지 두 가지입니다. 한 손패에 서로 다른 [역만](yakuman)이 겹치기도 합니다. { $stack_yakuman ->
    [on] 현재 룰에서는 점수를 합산합니다.
    *[off] 현재 룰에서는 가장 큰 하나만 셉니다.
    }

lesson-rarer-yaku-test = 시험: 드문 역

## Unit 9

unit-speed = 실전 속도
unit-about-speed = 세 사람이 기다립니다

lesson-recall = 계산하지 말고 떠올리기
card-recall-1 = 거의 모든 화료는 몇 칸 안에서 나오니, 구구단처럼 바로 나와야 합니다. 답할 때마다 걸린 시간이 나오니 줄여 보세요. 느려도 정답은 정답입니다.

lesson-routine = 한눈에, 늘 같은 순서로
card-routine-1 = 친인지 보고 판수를 세어 { $mangan_han }판 이상이면 끝. 부수는 패턴으로 정하되 [깡](kan), 커쯔 여럿, 1·9·자패 커쯔가 있으면 셉니다. [본장](honba)은 마지막. 실전에서는 텐파이 때 해 두세요.

lesson-final-test = 수료 시험
card-final-test-1 = 실제 대국처럼 현재 룰로 손패 전체를 계산합니다. 힌트 없이 문제마다 제한 시간이 있고, 채점은 끝에 합니다. 합격하면 홈에서 시작하는 연습에서도 힌트가 사라집니다.

## Overtaking

unit-overtaking = 역전 조건
unit-about-overtaking = 오라스에 순위를 뒤집으려면

lesson-gap-ron = 점수 차보다 크게
card-gap-ron-1 = [오라스](all-last)에는 필요한 점수부터 따집니다. 쫓는 상대가 아닌 사람에게 [론](ron)하려면 점수 차보다 커야 합니다. { $gap }점 차에서 { $cheaper }점은 동점이니, 한 칸 위인 { $need }점이 필요합니다.

lesson-gap-direct = 직격은 두 배
card-gap-direct-1 = 상대에게 하는 론이 [직격](direct-hit)입니다. 내가 얻는 만큼 상대가 잃으므로, 점수 차의 절반을 넘으면 됩니다. { $gap }점 차라면 { $need }점 직격으로 { $swing }점이 좁혀집니다.

lesson-gap-tsumo = 쯔모는 상대도 낸다
card-gap-tsumo-1 = [쯔모](tsumo)는 총수입에 상대의 몫을 한 번 더 더합니다. { $need }이면 수입 { $won }점, 상대 실점 { $lost }점으로 { $swing }점이 좁혀져 { $gap }점 차를 뒤집습니다.
heading-gap-tsumo-2 = 친은 더 많이 잃는다
card-gap-tsumo-2 = 상대가 [친](dealer)이면 큰 몫을 내므로, 같은 { $need }에도 { $swing }점이 좁혀집니다. 내가 친이면 모두 똑같이 내니, 한 사람 몫의 네 배가 좁혀집니다.

lesson-gap-table = 공탁과 본장도 센다
card-gap-table-1 = 화료한 사람이 [공탁](stick)을 하나에 { $stick }점씩 다 가져갑니다. 직격이라도 반으로 나누기 전에 점수 차에서 뺍니다. { $gap }점 차에 공탁이 하나면 { $need }점으로 충분합니다.
heading-gap-table-2 = 본장은 양쪽에서 센다
card-gap-table-2 = 상대가 내는 [본장](honba)도 셉니다. 1본장에 다른 사람 론은 { $honba_by_ron }점, 쯔모는 { $honba_by_tsumo }점, 직격은 { $honba_by_direct }점을 점수 차에서 빼세요. 답은 본장을 더하기 전 점수입니다.

lesson-overtaking-test = 시험: 역전 조건

## Three players

unit-three-players = 3인 마작
unit-about-three-players = 천봉과 작혼의 삼마

lesson-three-tiles = 1만 다음은 9만
card-three-tiles-1 = [3인 마작](three-players)에는 2만~8만, 치, 북가가 없습니다. 역과 부수, 점수표는 같습니다. 다만 [표시패](indicator)가 1만이면 도라는 9만, 9만이면 1만입니다.

lesson-kita = 북도라는 한 장에 1판
card-kita-1 = 북은 옆에 빼놓고 한 장을 새로 가져올 수 있습니다. 이 [북도라](kita)는 [도라](dora)처럼 한 장에 1판이지만 역은 아닙니다. [멘젠](closed)도 [](tanyao)도 깨지지 않습니다.
heading-kita-2 = 표시패가 서라면 두 배
card-kita-2 = [표시패](indicator)가 서라면 빼놓은 북을 일반 도라로도 세므로, 이 두 장은 4판입니다. 손패 안의 북은 북도라가 아니며, 역이 없는 객풍입니다.

lesson-two-payers = 두 명만 낸다
card-two-payers-1 = [쯔모](tsumo) 때 부르는 점수는 4인과 같습니다. 자가 한 명 적고 그 몫은 아무도 내지 않아, 이 { $pays }의 합계는 { $total }점뿐입니다.
heading-two-payers-2 = 본장도 작아진다
card-two-payers-2 = [본장](honba)은 한 명당 { $honba_each }점이라 [론](ron)에서는 { $honba_ron }점입니다. 이 { $plain }은 { $pays }이 됩니다.

lesson-three-players-test = 시험: 3인 마작
