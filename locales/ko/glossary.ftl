### Terms that a player can tap: a name, and one sentence. The yaku are in yaku.ftl.

term-yaku = 역
about-yaku = 판수가 붙는 모양이나 상황으로, 화료하려면 하나 이상 있어야 합니다.
term-han = 판
about-han = 역과 도라를 합친 수로, 만관 미만에서는 1판마다 점수가 약 2배가 됩니다.
term-fu = 부
about-fu = 커쯔, 머리, 대기, 화료 방법에 붙는 작은 점수로, 5판 미만에서만 따집니다.
term-dora = 도라
about-dora = 표시패의 다음 패로, 한 장에 1판씩 붙지만 역은 아닙니다.
term-indicator = 표시패
about-indicator = 이 패의 다음 패가 도라이며, 9 다음은 1, 북 다음은 동, 중 다음은 백입니다.
term-ura = 뒷도라
about-ura = 리치하고 화료했을 때 표시패 아래의 패가 알려 주는 추가 도라로, 우라도라라고도 합니다.
term-red-five = 적도라
about-red-five = 빨갛게 칠한 5로, 도라처럼 1판이 붙으며 아카도라라고도 합니다.
term-kita = 북도라
about-kita = 3인 마작에서 옆에 빼놓고 새 패를 가져온 북(북 빼기)으로, 한 장에 1판이지만 역은 아닙니다.
term-three-players = 3인 마작
about-three-players = 삼마라고도 합니다. 2만~8만이 없어 1만 다음은 9만이고, 치가 없으며, 쯔모 때 내는 사람이 한 명 적습니다.
about-indicator-of-three = 이 패의 다음 패가 도라이며, 1만 다음은 9만, 9 다음은 1, 북 다음은 동, 중 다음은 백입니다.
about-rinshan-of-three = 깡이나 북 빼기를 하고 가져온 패로 화료합니다.
term-honba = 본장
about-honba = 연장이나 유국 때 쌓이며, 하나에 론은 { $ron }점, 쯔모는 각자 { $tsumo }점을 더합니다.
term-dealer = 친
about-dealer = 동가를 말하며 오야라고도 합니다. 화료하면 약 1.5배를 받고 남의 쯔모에는 약 2배를 냅니다.
term-ron = 론
about-ron = 남의 패로 하는 화료로, 그 사람이 혼자 점수를 냅니다.
term-tsumo = 쯔모
about-tsumo = 직접 가져온 패로 하는 화료로, 나머지 사람이 나누어 냅니다.
term-riichi = 리치
about-riichi = 멘젠으로 화료까지 한 장 남았을 때 1000점을 걸고 선언하는 1판 역입니다.
term-round = 장풍
about-round = 모두에게 공통인 바람으로, 커쯔면 1판이고 머리면 부수가 붙습니다.
term-seat = 자풍
about-seat = 자기 자리의 바람으로, 커쯔면 1판이고 머리면 부수가 붙으며, 동가가 친입니다.
term-kan = 깡
about-kan = 같은 패 4장으로, 커쯔를 대신하며 부수는 커쯔의 4배입니다.
term-closed = 멘젠
about-closed = 남의 버림패를 울지 않은 손패로, 론이나 안깡을 해도 멘젠입니다.
term-open = 후로
about-open = 남의 버림패를 치, 퐁, 깡으로 울어 와 손패 옆에 펼쳐 놓는 것입니다.
term-run = 슌쯔
about-run = 같은 종류의 이어진 수패 3장으로, 부수가 없습니다.
term-triplet = 커쯔
about-triplet = 같은 패 3장으로, 안커이거나 1·9·자패이면 부수가 더 높습니다.
term-pair = 머리
about-pair = 몸통 4개와 함께 있어야 하는 같은 패 2장입니다.
term-wait = 대기
about-wait = 화료패가 들어와 완성되는 마지막 모양입니다.
term-terminal = 노두패
about-terminal = 수패의 1과 9로, 자패와 합쳐 요구패라고 합니다.
term-honour = 자패
about-honour = 풍패 4종류와 삼원패 3종류입니다.

## The tiles

term-suit = 수패
about-suit = 1부터 9까지 숫자가 있는 패로, 만수패, 통수패, 삭수패 세 종류가 있습니다.
term-man = 만수패
about-man = 한자 숫자 아래에 빨간 萬이 있는 수패입니다.
term-pin = 통수패
about-pin = 동그라미의 개수가 숫자인 수패입니다.
term-sou = 삭수패
about-sou = 대나무의 개수가 숫자인 수패로, 1삭에는 새가 그려져 있습니다.
term-simple = 중장패
about-simple = 수패의 2부터 8까지입니다.
term-wind = 풍패
about-wind = 동, 남, 서, 북 네 종류로, 자리와 장의 이름이기도 합니다.
term-dragon = 삼원패
about-dragon = 백, 발, 중 세 종류로, 어느 것이든 커쯔면 역이 됩니다.
term-value-tile = 역패
about-value-tile = 삼원패, 자풍, 장풍으로, 커쯔면 역이 되고 머리면 부수가 붙습니다.
term-guest-wind = 객풍
about-guest-wind = 자풍도 장풍도 아닌 풍패로, 커쯔여도 역이 아닙니다.

## The hand

term-group = 몸통
about-group = 슌쯔, 커쯔, 깡을 말하며, 보통 몸통 4개와 머리 하나로 화료합니다.
term-call = 울기
about-call = 남의 버림패를 치, 퐁, 깡으로 가져오는 것으로, 그 몸통은 펼쳐 놓아야 하며 멘젠이 깨집니다.
term-chi = 치
about-chi = 왼쪽 사람(상가)의 버림패로 슌쯔를 만드는 것입니다.
term-pon = 퐁
about-pon = 남의 버림패로 커쯔를 만드는 것으로, 누구에게서나 할 수 있습니다.
term-concealed = 안커
about-concealed = 직접 가져온 패로만 만든 커쯔로, 론으로 완성한 커쯔는 밍커로 칩니다.
term-closed-kan = 안깡
about-closed-kan = 직접 가져온 4장으로 하는 깡으로, 양 끝을 엎어 놓으며 멘젠이 깨지지 않습니다.
term-open-kan = 밍깡
about-open-kan = 손패의 3장과 남의 버림패로 하는 깡입니다.
term-added-kan = 가깡
about-added-kan = 퐁한 커쯔에 네 번째 패를 더하는 깡으로, 밍깡으로 칩니다.
term-tenpai = 텐파이
about-tenpai = 한 장만 더 있으면 화료 모양이 되는 상태입니다.
term-reading = 고점법
about-reading = 손패를 나누는 방법이 여럿이면 점수가 가장 높은 쪽으로 계산하는 원칙입니다.

## Play

term-wall = 패산
about-wall = 엎어서 2단으로 쌓은 패로, 여기서 차례로 패를 가져옵니다.
term-dead-wall = 왕패
about-dead-wall = 패산 끝에 남겨 두는 14장으로, 표시패가 여기에 있습니다.
term-discard = 버림패
about-discard = 자기 차례를 끝내며 앞면이 보이게 내놓는 패입니다.
term-deal-in = 방총
about-deal-in = 버린 패로 론을 당하는 것으로, 점수를 혼자 냅니다.
term-draw = 유국
about-draw = 아무도 화료하지 못한 채 패산이 떨어져 국이 끝나는 것입니다.
term-non-dealer = 자
about-non-dealer = 친이 아닌 사람, 곧 남가, 서가, 북가입니다.
term-declaration = 점수 신고
about-declaration = 화료한 사람이 점수를 말하는 것으로, 론은 점수 하나를, 자의 쯔모는 자와 친의 순서로, 친의 쯔모는 ‘올’을 붙여 말합니다.

## Counting

term-base-points = 기본점
about-base-points = 지불액의 바탕이 되는 점수로, 만관 미만에서는 부수에 4를 곱하고 1판마다 다시 2배를 합니다.
term-kan-dora = 깡도라
about-kan-dora = 누군가 깡을 할 때마다 하나 더 뒤집는 표시패가 알려 주는 추가 도라입니다.
term-limit = 만관 이상
about-limit = 큰 손에 정해진 점수로, 만관부터 역만까지 있으며 5판부터는 부수를 따지지 않습니다.

## Rules that differ between tables

term-kiriage = 절상 만관
about-kiriage = 만관에 조금 못 미치는 4판 30부와 3판 60부를 만관으로 치는 룰입니다.
term-kuitan = 쿠이탕
about-kuitan = 울어도 탕야오를 인정하는 룰입니다.
term-double-wind = 연풍패
about-double-wind = 자풍이면서 장풍인 풍패로, 커쯔면 2판이고 머리면 룰에 따라 2부나 4부입니다.
term-kazoe = 헤아림 역만
about-kazoe = 13판 이상을 역만 점수로 치는 룰로, WRC에서는 사배만이라고 합니다.
term-double-yakuman = 더블 역만
about-double-yakuman = 역만의 2배 점수로, 룰에 따라 역만이 겹치거나 네 가지 특수한 모양일 때 받습니다.
term-pao = 파오
about-pao = 역만을 확정시키는 패를 울게 해 준 사람이 책임지고 내는 룰로, 이 앱에서는 다루지 않습니다.
term-nagashi = 유국 만관
about-nagashi = 내 버림패가 모두 요구패이고 그 패를 아무도 울지 않은 채 유국되면 받는 만관으로, 이 앱에서는 다루지 않습니다.
term-renhou = 인화
about-renhou = 자가 첫 패를 가져오기 전에 론으로 화료하는 역으로, 이 앱에서는 다루지 않습니다.

## Waits

term-two-sided = 양면 대기
about-two-sided = 이어진 2장의 양쪽을 기다리며, 부수가 없습니다.
term-closed-wait = 간짱 대기
about-closed-wait = 슌쯔의 가운데 패를 기다리며, 2부입니다.
term-edge-wait = 변짱 대기
about-edge-wait = 1·2로 3을, 8·9로 7을 기다리며, 2부입니다.
term-two-pairs = 샤보 대기
about-two-pairs = 두 쌍 중 하나가 커쯔가 되기를 기다리며, 부수는 대기가 아닌 커쯔에만 붙습니다.
term-single-wait = 단기 대기
about-single-wait = 한 장으로 머리를 기다리며, 치또이쯔가 아니면 2부입니다.

## Limits. $ron is a non-dealer's ron, and $dealer the dealer's.

about-mangan = 5판, 4판 40부 이상, 3판 70부 이상으로, 론은 자 { $ron }점, 친 { $dealer }점입니다.
about-mangan-kiriage = 5판, 4판 30부 이상, 3판 60부 이상으로, 론은 자 { $ron }점, 친 { $dealer }점입니다.
about-haneman = 6~7판으로, 론은 자 { $ron }점, 친 { $dealer }점입니다.
about-baiman = 8~10판으로, 론은 자 { $ron }점, 친 { $dealer }점입니다.
about-sanbaiman = 11~12판으로, 론은 자 { $ron }점, 친 { $dealer }점입니다.
about-sanbaiman-no-kazoe = 11판 이상으로, 론은 자 { $ron }점, 친 { $dealer }점입니다.
about-yakuman = 가장 드문 역들이나 13판 이상으로, 론은 자 { $ron }점, 친 { $dealer }점입니다.
about-yakuman-no-kazoe = 가장 드문 역들로, 론은 자 { $ron }점, 친 { $dealer }점입니다.

term-all-last = 오라스
about-all-last = 남장의 마지막 국으로, 친이 연장하지 않으면 여기서 순위가 정해집니다.
term-stick = 공탁
about-stick = 리치할 때 내놓는 { $points }점짜리 리치봉으로, 다음에 화료한 사람이 다 가져갑니다.
term-direct-hit = 직격
about-direct-hit = 쫓고 있는 바로 그 상대에게 하는 론으로, 점수의 2배만큼 차이가 좁혀집니다.

open-in-glossary = 용어집에서 보기
