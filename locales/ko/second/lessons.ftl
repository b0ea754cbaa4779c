### The words of the files in lessons/. docs/CONTRIBUTING.md says how to name a number and mark a term.

card-test = 힌트도 시간제한도 없습니다. ‘풀이’를 본 문제는 정답으로 치지 않습니다. 합격하면 이 단원의 레슨이 모두 합격이 됩니다.

## Unit 1

unit-ron = 실전 준비 1: 론
unit-about-ron = 첫 레슨부터 손패 전체로

heading-ron = 론: 버린 사람이 낸다
card-ron = 남의 버림패로 완성(화료)하면 [론](ron)이고, 버린 사람만 냅니다. 동가는 [친](dealer), 나머지는 자입니다. 당분간은 자만 화료합니다.
heading-thirty = 먼저 외울 점수 네 개
card-thirty = 패의 조합과 보너스 패로 [판](han)이, 모양으로 [부](fu)가 정해집니다. 보통은 { $fu1 }부이고, 1판 늘 때마다 점수는 약 2배가 됩니다.
heading-dora = 도라는 보너스 패
card-dora = [패산](wall)에서 앞면이 보이는 패가 [표시패](indicator)입니다. [같은 종류](suit)의 다음 숫자가 [도라](dora)이고, 손패에 한 장 있을 때마다 1판입니다.
heading-dragons = 역이 있어야 화료한다
card-dragons = [역](yaku)은 판수가 붙는 조합입니다. 도라만으로는 화료할 수 없습니다. 가장 쉬운 역은 같은 [삼원패](dragon) 세 장, 곧 [커쯔](triplet)입니다.
heading-open = 울었으면 30부
card-open = 눕힌 패는 남의 버림패를 [울어](call) 왔다는 표시입니다. 이를 [후로](open)라고 하며, 후로한 손패는 보통 { $fu }부입니다.

heading-winds = 역이 되는 바람은 둘
card-winds = 내 자리의 바람인 [자풍](seat) 커쯔는 1판, [장풍](round) 커쯔도 1판입니다. 둘이 같으면 2판입니다. 두 바람은 문제마다 표시됩니다.
heading-tanyao = 2부터 8까지만 쓰면 1판
card-tanyao = 1, 9, 풍패, 삼원패가 하나도 없으면 [](tanyao)입니다. { $kuitan ->
    [on] 울어도 성립합니다.
    *[off] 현재 룰에서는 울면 성립하지 않습니다.
    }
heading-circles = 끝나면 처음으로
card-circles = 9 다음은 1이므로 표시패가 9면 도라는 1입니다. 풍패와 삼원패는 합쳐서 [자패](honour)라고 하며, 화살표 순서로 돕니다.
heading-red-fives = 빨간 5는 1판 추가
card-red-fives = 빨간 5는 [적도라](red-five)로, 표시패와 상관없이 한 장에 1판입니다. 그 5가 도라이기도 하면 2판입니다.

heading-riichi = 리치: 1판
card-riichi = 울지 않은 손패가 [멘젠](closed)입니다. 멘젠으로 화료까지 한 장 남으면 점봉을 내고 [리치](riichi)를 선언할 수 있습니다. 이것도 역입니다.
heading-ura = 리치하면 도라가 늘어난다
card-ura = 리치하고 화료하면 표시패 아래의 패도 엽니다. 그 패가 가리키는 [뒷도라](ura)도 도라와 함께 셉니다.
heading-closed = 멘젠 론은 40부
card-closed = 눕힌 패가 있는지 보세요. 없으면 멘젠이고, 멘젠 론은 보통 부수가 더 높습니다.
heading-forty = 40부의 점수
card-forty = 1판 { $fu1 }부는 { $pay1 }점입니다. 여기서 1판 늘 때마다 정확히 2배가 됩니다.

heading-limits = 5판부터는 부수가 필요 없다
card-limits = 큰 손에는 [정해진 점수](limit)가 있습니다. { $mangan_han }판은 [만관](mangan)으로 { $pay1 }점, 6~7판은 [하네만](haneman)으로 { $pay2 }점입니다.
heading-cap = 2배는 만관에서 멈춘다
card-cap = { $pay3 }점을 2배 하면 만관을 넘습니다. 그래서 { $han4 }판 { $fu4 }부는 [만관](mangan)인 { $pay4 }점에서 멈춥니다.
heading-ippatsu = 리치하고 바로 화료하면
card-ippatsu = 리치 후 아무도 울지 않고, 다음 패를 버리기 전에 화료하면 [](ippatsu) 1판입니다. 손패 위에 표시됩니다.

heading-wait = 어떤 패를 기다렸나요?
card-wait = 화료패로 완성되는 모양이 [대기](wait)입니다. 지금은 첫 번째만 익히세요. 양쪽 어느 패로도 화료하는 [양면](two-sided) 대기입니다.
heading-pinfu = 핑후: 1판
card-pinfu = 숫자가 이어진 세 장이 [슌쯔](run)입니다. [](pinfu)의 [머리](pair)는 역패(삼원패, 자풍, 장풍)가 아니어야 합니다.
heading-pinfu-ron = 핑후는 30부
card-pinfu-ron = 핑후 론은 다른 멘젠 론보다 10부 낮습니다. 위에서부터 차례로 보고, 처음 맞는 줄을 쓰세요.

heading-honba = 본장이 있으면 조금 더
card-honba = [본장](honba)은 친이 화료하거나 화료자가 없으면 쌓입니다. 하나에 { $honba_ron }점씩 더해 합계를 입력하세요.
heading-kan-dora = 표시패가 늘어날 때
card-kan-dora = 누구든 같은 패 네 장을 내보여 [깡](kan)을 하면 표시패를 한 장 더 엽니다. 표시패마다 도라를 세어 더하세요.

## Unit 2

unit-tsumo = 실전 준비 2: 쯔모와 친
unit-about-tsumo = 누가 얼마를 내고, 어떻게 말하나

heading-tsumo = 쯔모: 모두가 낸다
card-tsumo = 화료패를 직접 가져오면 [쯔모](tsumo)입니다. 친이 론 점수의 약 절반을, 나머지 둘이 약 4분의 1씩 냅니다.
heading-tsumo-thirty = 절반, 또 절반
card-tsumo-thirty = 반으로 나눌 때마다 100점 단위로 올립니다. { $pay1 }점이면 친은 { $dealer5 }, 자는 { $child5 }. 작은 쪽부터 “{ $pay5 }”이라고 말합니다.
heading-closed-tsumo = 멘젠으로 쯔모하면 1판 추가
card-closed-tsumo = 다른 역에 더해서 셉니다. 여기서는 [](menzen_tsumo)와 리치로 { $han }판입니다. 울었다면 쯔모해도 판수가 늘지 않습니다.
heading-tsumo-fu = 쯔모는 보통 30부
card-tsumo-fu = 쯔모는 멘젠이든 후로든 보통 부수가 같습니다. 핑후는 예외이니 나중에 배웁니다.

heading-tsumo-limits = 큰 손도 나누어 낸다
card-tsumo-limits = 큰 손도 나누는 방법은 같습니다. 만관 { $pay1 }점은 친이 { $dealer3 }점, 나머지 둘이 { $child3 }점씩 냅니다.
heading-honba-tsumo = 1본장에 각자 100점씩
card-honba-tsumo = 쯔모에서는 세 사람이 1본장마다 { $honba_each }점씩 더 냅니다. 1본장이면 { $plain }이 { $pays }이 됩니다.

heading-dealer-thirty = 친은 더 많이 받는다
card-dealer-thirty = 동가인 [친](dealer)이 화료하면 자의 약 1.5배를 받습니다. 이 네 가지 점수는 통째로 외우세요.
heading-dealer-forty = 친의 40부
card-dealer-forty = 친의 { $fu4 }부는 { $pay4 }, { $pay5 }, { $pay6 }점입니다. 첫 레슨에서 본 듯한 숫자들입니다.
heading-dealer-limits = 친의 큰 손
card-dealer-limits = 친은 정확히 1.5배입니다. 만관 { $pay1 }점은 { $pay3 }점, 하네만 { $pay2 }점은 { $pay4 }점이 됩니다.

heading-all = 친에게는 모두 똑같이 낸다
card-all = 친이 쯔모하면 나머지 셋이 똑같이 냅니다. “{ $pays }”이라고 말하고, 입력은 숫자만 하세요.
heading-dealer-share = 큰 숫자만 남긴다
card-dealer-share = 먼저 자의 쯔모를 구하면 { $pay1 }입니다. 친이 쯔모하면 이 중 큰 숫자를 모두가 내므로 “{ $pay5 }”입니다.
heading-all-limits = 큰 손도 마찬가지
card-all-limits = 역시 큰 숫자만 남깁니다. 친의 만관은 “{ $pay3 }”, 하네만은 “{ $pay4 }”입니다.

heading-say-amounts = 점수를 숫자로 말한다
card-say-amounts = “론”이나 “쯔모”를 선언하고 손패를 펼친 뒤, 점수를 숫자로 말하세요. “만관”처럼 이름만 말하면 부족합니다.
heading-say-honba = 본장이 있으면 둘 다 말한다
card-say-honba = 원래 점수를 먼저, 본장을 더한 합계를 그다음에 말합니다. 이제부터는 답을 소리 내어 말하세요. 입력은 합계만 합니다.

## Unit 3

unit-patterns = 실전 준비 3: 남은 패턴
unit-about-patterns = 역 몇 가지와 덧셈 없이 아는 부수

heading-iipeikou = 똑같은 슌쯔 두 개
card-iipeikou = [](iipeikou)는 놓치기 쉽습니다. 이 여섯 장을 정렬하면 숫자가 이어진 세 쌍처럼 보입니다.
heading-three-runs = 슌쯔 세 개로 만드는 역
card-three-runs = 둘 다 멘젠이면 2판입니다. 어느 몸통이든 하나라도 울었다면 1판으로 내려갑니다.
heading-honitsu = 한 종류의 수패와 자패
card-honitsu = [](honitsu)은 멘젠이면 3판, 울면 2판입니다. 역패 커쯔가 있으면 그 판수도 따로 더합니다.

heading-pinfu-tsumo = 핑후 쯔모는 20부
card-pinfu-tsumo = 핑후 쯔모는 부수가 가장 낮습니다. 핑후 1판에 멘젠쯔모 1판이 붙으므로 최소 2판입니다.
heading-half-fu = 부수가 절반이면 1판 아래
card-half-fu = { $fu4 }부는 1판을 빼고 { $fu1 }부로 계산합니다. 그래서 { $han4 }판 { $fu4 }부는 { $han1 }판 { $fu1 }부와 점수가 같습니다.

heading-chiitoitsu = 치또이쯔: 2판
card-chiitoitsu = 손패는 보통 몸통 네 개와 머리 하나입니다. [](chiitoitsu)는 그 대신 같은 패 두 장씩 일곱 쌍을 모으는 2판 역입니다.
heading-pairs-row = 치또이쯔는 25부
card-pairs-row = 론이든 쯔모든 항상 { $fu1 }부이고, 1판마다 2배입니다. 쯔모는 친이라도 자의 론 점수에서 구하세요.

heading-toitoi = 모두 커쯔면 2판
card-toitoi = 몸통 네 개가 모두 커쯔면 [](toitoi)입니다. 울어도 성립합니다.
heading-ladder = 패턴으로 보는 부수
card-ladder = 위에서부터 처음 맞는 줄을 쓰세요. 덧셈 없이도 열에 아홉은 부수가 맞습니다.

## Unit 4

unit-full-fu = 부수 계산
unit-about-full-fu = 패턴에 맞지 않는 손패를 위해

heading-why-count = 패턴이 틀릴 때도 있다
card-why-count = 커쯔가 둘 이상이거나 1·9·자패의 커쯔가 있으면 부수를 직접 더하세요. 각 항목은 다음 카드에서 설명합니다.
heading-triplet-fu = 커쯔의 부수
card-triplet-fu = 울어서 만든 커쯔(밍커)는 2부입니다. 세 장을 모두 직접 가져온 [안커](concealed)는 그 2배, 1·9·자패라면 또 2배입니다.
heading-ron-triplet = 론으로 완성한 커쯔
card-ron-triplet = 론으로 완성한 커쯔는 남의 패가 들어가므로 밍커로 칩니다. 여기서는 { $triplet_fu }부입니다. 손패는 그대로 멘젠입니다.
heading-wait-fu = 좁은 대기는 2부
card-wait-fu = 그 모양을 완성하는 패가 한 종류뿐인 [대기](wait)에는 부수가 붙습니다. 두 종류라면 붙지 않습니다.
heading-pair-fu = 역패 머리는 2부
card-pair-fu = 머리가 삼원패, 자풍, 장풍이면 { $pair_fu }부입니다. { $double_wind_fu ->
    [on] 자풍이면서 장풍이면 4부입니다.
    *[off] 다른 머리에는 부수가 없습니다.
    }

heading-sum = 더하고 올린다
card-sum = 기본 { $base_fu }부에 멘젠 론이면 { $closed_ron_fu }부를 더하고, 커쯔, 머리, 대기도 더합니다. 10부 단위로 올리므로 { $sum }부는 { $fu }부가 됩니다.
heading-least = 울었으면 최소 30부
card-least = 이 후로한 손패는 기본 { $base_fu }부 말고는 붙는 것이 없습니다. 이럴 때는 { $open_pinfu_fu }부를 얹은 뒤 올려서 { $fu }부로 칩니다.
heading-tsumo-adds = 쯔모는 2부 추가
card-tsumo-adds = 쯔모는 울었든 아니든 { $tsumo_fu }부입니다(핑후 제외). 10부는 멘젠 론에만 붙습니다. 여기서는 { $sum }부를 올려 { $fu }부입니다.

heading-best-reading = 점수가 높은 대기를 고른다
card-best-reading = 화료패 3은 1·2에도 4·5에도 붙습니다. 항상 점수가 높은 쪽을 고릅니다. 여기서는 양면 대기로 핑후가 되는 4·5입니다.
heading-reading-fu = 핑후가 안 되면 부수를 챙긴다
card-reading-fu = 커쯔가 있으니 핑후는 안 됩니다. 이번에는 3을 1·2에 붙입니다. 이 대기로 { $wait_fu }부가 늘어 { $sum }부, 올리면 { $fu }부입니다.

heading-fifty = 부수가 2배면 1판 위
card-fifty = { $fu4 }부는 1판을 더해 치또이쯔의 점수로 계산합니다. 그래서 { $han4 }판 { $fu4 }부는 { $han1 }판 { $fu1 }부와 점수가 같습니다.

heading-kan-fu = 깡은 커쯔의 4배
card-kan-fu = [깡](kan)의 부수는 같은 패 커쯔의 4배입니다. 깡이 있으면 패턴을 믿지 말고 직접 더하세요.
heading-closed-kan = 양 끝을 엎어 놓으면 안깡
card-closed-kan = 네 장을 모두 직접 가져와서 한 깡이 안깡입니다. 양 끝을 엎어서 탁 위에 내놓지만, 손패는 그대로 멘젠입니다.

## Unit 5

unit-more-yaku = 더 많은 역, 더 큰 손
unit-about-more-yaku = 웬만한 손패에는 놀라지 않도록

heading-chanta = 어디에나 1·9·자패
card-chanta = 모든 몸통과 머리에 1·9·자패 중 하나가 들어가면 [](chanta)입니다. 자패가 하나도 없으면 그 대신 [](junchan)로 셉니다.
heading-sanankou = 안커 세 개
card-sanankou = [](sanankou)는 직접 가져온 패로만 만든 커쯔가 세 개입니다. 론으로 완성한 것은 치지 않습니다. 남은 몸통은 울어도 됩니다.
heading-chinitsu = 오직 한 종류의 수패
card-chinitsu = 자패도 없이 한 종류의 수패뿐이면 [](honitsu) 대신 [](chinitsu)으로 셉니다.

heading-baiman = 8판부터는 배만
card-baiman = [배만](baiman)은 만관의 2배로, 자는 { $pay3 }점, 친은 { $pay6 }점을 받습니다. 쯔모는 하던 대로 나눕니다.

heading-last-tile = 마지막 패로 화료
card-last-tile = 패산 끝의 열네 장은 남겨 둡니다. 그 앞의 마지막 패로 쯔모하거나 마지막 버림패로 론하면 1판이 붙습니다.
heading-double-riichi = 첫 순에 리치
card-double-riichi = [](double_riichi)는 2판입니다. 리치를 대신하므로 둘을 함께 세지 않습니다.
heading-rinshan = 깡을 하자마자 화료
card-rinshan = 깡을 하면 패를 한 장 더 가져옵니다. 그 패로 화료하면 쯔모이고, [](rinshan) 1판이 붙습니다.
heading-chankan = 남의 깡으로 화료
card-chankan = 남이 퐁한 커쯔에 네 번째 패를 더해 깡하려 합니다. 그 패가 내 화료패라면 론할 수 있고, [](chankan)이 붙습니다.

## Unit 6

unit-rarer-rows = 드문 점수
unit-about-rarer-rows = 대부분 아는 점수의 2배

heading-sixty = 60부는 반으로
card-sixty = 부수를 반으로 줄이고 1판을 더하세요. { $han4 }판 { $fu4 }부는 이미 아는 { $han1 }판 { $fu1 }부와 같은 { $pay4 }점입니다.
heading-eighty = 80부와 100부도 똑같이
card-eighty = 역시 부수를 반으로 줄이고 1판을 더합니다. 3판이면 벌써 만관입니다.

heading-seventy = 70부는 외운다
card-seventy = 다른 부수에서 구할 수 없습니다. 자는 { $pay1 }과 { $pay2 }, 친은 { $pay4 }과 { $pay5 }을 외우세요. 3판이면 만관입니다.
heading-formula = 모든 론에 통하는 계산식
card-formula = 어떤 론이든 이 순서로 구합니다. 친은 세 번째 단계가 × 6입니다. { $mangan_han }판 미만에서는 만관이 상한입니다.

heading-kiriage = 만관으로 올리는 곳도 있다
card-kiriage = { $han1 }판 { $fu1 }부와 { $han2 }판 { $fu2 }부를 친이든 자든 만관으로 치는 탁도 있습니다([절상](kiriage)). { $kiriage ->
    [on] 현재 룰에서는 올립니다.
    *[off] 현재 룰에서는 올리지 않습니다.
    }

## Unit 7

unit-rarest = 가장 드문 손패
unit-about-rarest = 역만까지

heading-shousangen = 늘 다른 역과 함께 붙는 역
card-shousangen = [](shousangen)에는 삼원패 커쯔의 2판을 더합니다. [](honroutou)에는 또이또이나 치또이쯔를 더하고, 찬타는 더하지 않습니다.
heading-three-alike = 셋을 맞추는 역
card-three-alike = 둘 다 2판이고, 울어도 내려가지 않습니다.
heading-ryanpeikou = 이페코가 두 개
card-ryanpeikou = [](ryanpeikou)는 정렬하면 치또이쯔로 보이기 쉽지만 판수가 더 높습니다. 치또이쯔나 이페코와 함께 세지 않습니다.

heading-top-limits = 가장 높은 두 점수
card-top-limits = [삼배만](sanbaiman)은 만관의 3배, 최고 점수인 [역만](yakuman)은 4배입니다. 쯔모는 하던 대로 나눕니다.
heading-thirteen = 13판 이상
card-thirteen = { $kazoe ->
    [yonbaiman] 현재 룰에서는 일반 역과 도라로 { $yakuman_han }판 이상이면 역만과 점수가 같은 사배만입니다. 삼배만까지만 인정하는 곳도 있습니다.
    [on] 현재 룰에서는 일반 역과 도라로 { $yakuman_han }판 이상이면 헤아림 역만입니다. 삼배만까지만 인정하는 곳도 있습니다.
    *[off] 현재 룰에서는 일반 역과 도라로 { $yakuman_han }판 이상이어도 삼배만입니다. 역만으로 치는 곳도 있습니다.
    }

heading-common-yakuman = 꼭 알아 둘 역만 셋
card-common-yakuman = 모두 그 자체로 [역만](yakuman)입니다. 다른 역도, 도라도, 부수도 세지 않습니다.
heading-rarer-yakuman = 더 드문 역만 셋
card-rarer-yakuman = 알아볼 수만 있으면 됩니다. 모두 역만입니다.
heading-rarest-yakuman = 가장 드문 역만
card-rarest-yakuman = 실전에서는 평생 못 볼 수도 있습니다. 이것도 모두 역만입니다.

heading-double-yakuman = 특수한 역만 네 가지
card-double-yakuman = { $double_yakuman ->
    [on] 현재 룰에서는 네 가지 특수한 모양이 역만의 2배를 받습니다. 먼저 그중 둘입니다.
    *[off] 네 가지 특수한 모양을 2배로 치는 곳도 있지만, 현재 룰에서는 보통 역만입니다. 먼저 그중 둘입니다.
    }
heading-more-doubles = 나머지 둘
card-more-doubles = { $double_yakuman ->
    [on] 현재 룰에서는 이 둘도 역만의 2배를 받습니다.
    *[off] 이 둘도 2배로 치는 곳이 있지만, 현재 룰에서는 보통 역만입니다.
    }
heading-stacked-yakuman = 한 손패에 역만이 둘
card-stacked-yakuman = 이 손패에는 서로 다른 역만 두 개가 겹쳐 있습니다. { $stack_yakuman ->
    [on] 현재 룰에서는 두 점수를 더합니다.
    *[off] 현재 룰에서는 하나만 인정합니다.
    }

## Unit 8

unit-speed = 실전 속도
unit-about-speed = 세 사람이 기다리고 있습니다

heading-recall = 계산하지 말고 떠올린다
card-recall = 화료는 대부분 이 점수들이니 바로 나올 만큼 익히세요. 답마다 걸린 시간이 표시됩니다. 느려도 맞으면 정답입니다.

heading-routine = 언제나 같은 순서로
card-routine = 어떤 손패든 이 순서로 보세요. { $mangan_han }판 이상이면 부수는 건너뜁니다. 실전에서는 화료패를 기다리는 동안 미리 세어 두세요.

heading-checking = 남이 말한 점수 확인하기
card-checking = 직접 계산해 보고 맞으면 ‘인정’, 틀리면 ‘이의’를 누른 뒤 맞는 점수를 입력하세요. 도라, 본장, 핑후 쯔모를 잘 놓칩니다.

card-final-test = 동호회에서 칠 때처럼 손패 전체를 계산합니다. 힌트 없이 문제당 삼십 초이고, 채점은 끝에 합니다.

## Unit 9

unit-overtaking = 역전 조건
unit-about-overtaking = 마지막 국에서 몇 점이 필요한가

heading-gap = 점수 차보다 많이 번다
card-gap = [오라스](all-last)에서 한 순위 위의 상대에게 { $gap }점 뒤져 있습니다. 다른 사람에게 론하면 { $cheaper }점은 동점, { $need }점이어야 역전입니다.

heading-direct-hit = 직격은 2배로 좁힌다
card-direct-hit = 쫓는 상대에게 론하면 [직격](direct-hit)입니다. { $gap }점 차라도 내가 { $need }점을 얻고 상대가 { $need }점을 잃으니 역전입니다.

heading-tsumo-swing = 쯔모하면 상대도 낸다
card-tsumo-swing = { $need }이면 나는 { $won }점을 얻고 상대는 { $lost }점을 잃습니다. 둘을 더한 { $swing }점만큼 차이가 좁혀집니다.
heading-rival-deals = 상대가 친일 때
card-rival-deals = 친은 큰 쪽을 냅니다. { $need }이면 나는 { $won }점을 얻고 상대는 { $lost }점을 잃어, 차이가 { $swing }점 좁혀집니다.
heading-you-deal = 내가 친일 때
card-you-deal = { $need }이면 나는 { $won }점을 얻고 상대는 { $lost }점을 잃습니다. 한 사람이 내는 점수의 4배만큼 차이가 좁혀집니다.

heading-gap-sticks = 공탁부터 뺀다
card-gap-sticks = 탁 위의 리치봉([공탁](stick))도 화료한 사람이 다 가져갑니다. 하나에 { $stick }점씩 점수 차에서 먼저 빼세요. 여기서는 { $need }점이면 됩니다.
heading-gap-honba = 본장도 뺀다
card-gap-honba = 1본장마다 직격은 { $honba_by_direct }점, 쯔모는 { $honba_by_tsumo }점, 그 밖의 론은 { $honba_by_ron }점씩 차이가 좁혀집니다. 답은 본장을 더하기 전의 점수로 하세요.

## Unit 10

unit-three-players = 3인 마작
unit-about-three-players = 천봉과 작혼에서 치는 삼마

heading-three-tiles = 1만 다음은 9만
card-three-tiles = [3인 마작](three-players)에는 萬이 적힌 만수패의 2부터 8까지가 없습니다. 그래서 표시패가 1만이면 도라는 9만입니다.

heading-kita = 빼놓은 북은 1판
card-kita = 3인 마작에서는 북을 빼놓고 새 패를 가져올 수 있습니다. 이 [북도라](kita)는 도라처럼 한 장에 1판이고, 어떤 역도 깨지 않습니다.
heading-kita-dora = 북이 도라이기도 하면
card-kita-dora = 표시패가 서이므로 북이 도라입니다. 그러면 북도라를 두 번씩 세어, 이 두 장으로 4판입니다.

heading-two-payers = 내는 사람은 둘뿐
card-two-payers = 쯔모 점수는 4인 마작과 똑같이 말합니다. 빠진 한 사람의 몫은 아무도 내지 않으므로 받는 점수가 줄어듭니다.
heading-small-honba = 본장 점수도 작다
card-small-honba = 3인 마작의 론에는 1본장마다 { $honba_ron }점만 붙습니다. 쯔모는 그대로 각자 { $honba_each }점씩 더 냅니다.

## Paying with sticks

unit-sticks = 점봉 주고받기
unit-about-sticks = 내는 법, 거스름, 유국
heading-stick-values = 점수는 점봉으로
card-stick-values = 탁에서는 점봉으로 냅니다. 색은 세트마다 다르니 점무늬로 익히세요. 손에 건네지 말고 탁에 놓습니다.
heading-few-sticks = 점봉은 적게 오가도록
card-few-sticks = 개수가 줄면 큰 점봉을 내고 거스름을 받습니다. 그대로 돌아올 점봉은 내지 말고, 리치용 { $stick }점봉은 남기세요.
heading-giving-change = 화료한 사람이 거스름을
card-giving-change = 화료하면 더 받은 만큼 정확히 돌려줍니다. 모두 확인할 수 있게 점봉을 넣기 전에 주세요.
heading-honba-markers = 내 몫과 본장 표시
card-honba-markers = 부른 점수에서 내 몫을 찾고, [본장](honba) 표시 하나에 쯔모는 { $honba_each }점, 론은 { $honba_ron }점을 더합니다. 표시는 친에게 돌아갑니다.
heading-riichi-sticks = 공탁은 이미 낸 것
card-riichi-sticks = 탁 위의 [공탁](stick)은 자기 리치봉까지 화료한 사람이 다 가져갑니다. 낼 점수는 늘지 않습니다.
heading-draw-payments = 아무도 화료하지 못하면
card-draw-payments = [유국](draw) 때는 [텐파이](tenpai)하지 못한 사람이 텐파이한 사람에게 모두 { $total }점을 냅니다. 본장은 더하지 않습니다.
