### Why a hand cannot be, cannot win or cannot be read.

fault-wrong-size = 화료하려면 14장이어야 합니다(깡쯔는 3장으로 계산). 지금은 { $size }장입니다.
fault-bad-meld = { $number }번째 후로의 패 조합이 맞지 않습니다.
fault-fifth-copy = { $tile } 패가 표시패까지 합쳐 4장을 넘습니다.
fault-second-red-five = { $tile } 패는 한 장뿐입니다.
fault-too-many-indicators = 도라 표시패와 뒷도라 표시패는 각각 5장까지입니다.
fault-open-riichi = 리치는 멘젠일 때만 할 수 있습니다.
fault-ura-without-riichi = 뒷도라 표시패는 리치했을 때만 엽니다.
fault-ippatsu-without-riichi = 일발은 리치했을 때만 붙습니다.
fault-first-turn-over = 더블 리치 일발에는 깡이나 마지막 패가 나올 틈이 없습니다.
fault-flag-needs-win = { $flag }의 화료 방법은 { $win }뿐입니다.
fault-flags-clash = 함께 성립할 수 없습니다: { $first }, { $second }.
fault-rinshan-without-kan = 영상개화는 손패에 깡쯔가 있어야 합니다.
fault-chankan-copy-in-sight = 창깡이라면 화료패의 나머지 3장은 상대의 깡에 있어야 합니다.
fault-not-first-draw = { $flag }의 조건은 후로도 리치도 없는 첫 쯔모입니다. 친은 천화, 자는 지화입니다.
fault-fifth-north = 북이 표시패와 빼놓은 것까지 합쳐 4장을 넘습니다.
fault-not-in-set = 3인 마작에는 { $tile } 패가 없습니다. 2만~8만을 빼고 칩니다.
fault-chi-with-three-players = 3인 마작에서는 치를 할 수 없습니다.
fault-no-north-seat = 3인 마작에는 북가가 없습니다.
fault-kita-with-four-players = 북 빼기는 3인 마작에만 있습니다.
fault-kita-in-first-turn = 북을 빼면 천화, 지화, 더블 리치 일발은 성립하지 않습니다.
fault-rinshan-without-kan-or-kita = 영상개화는 깡쯔나 북 빼기가 있어야 합니다.
misfit-red-five-missing = 이 룰에서는 { $tile } 4장 중 1장이 적도라입니다. 적도라({ $red })로 넣어야 계산됩니다.
misfit-red-five-not-in-set = 이 룰에는 적도라가 없지만, 손패에 있는 것은 계산합니다.
chombo-no-yaku = 역이 없습니다. 모양은 완성됐지만 화료할 수 없습니다. 도라는 역이 아닙니다.
chombo-not-winning = 화료 모양이 아닙니다. 몸통 4개와 머리, 치또이쯔, 국사무쌍 중 하나여야 합니다.
no-yaku = 역 없음

## Typed notation. $place counts characters from 1.

misread-too-long = 너무 깁니다. { $limit }자까지 입력할 수 있습니다.
misread-no-tiles = 읽을 패가 없습니다.
misread-unknown = { $place }번째 글자: ‘{ $letter }’ 문자는 패도, 종류도, 후로도 아닙니다.
misread-red-without-five = { $place }번째 글자: 적도라는 5뿐입니다. r5나 0으로 쓰세요.
misread-no-suit = { $place }번째 글자: 숫자에 종류가 없습니다. m, p, s, z 중 하나를 붙이세요.
misread-no-digits = { $place }번째 글자: 이 종류에 숫자가 없습니다.
misread-two-suits = { $place }번째 글자: 이 숫자가 앞뒤 어느 종류의 것인지 알 수 없습니다.
misread-no-such-honour = { $place }번째 글자: 자패는 1z부터 7z까지입니다.
misread-plus-without-tile = { $place }번째 글자: + 뒤에는 화료패 한 장만 씁니다.
misread-second-plus = { $place }번째 글자: 화료패가 이미 있습니다.
misread-unclosed = { $place }번째 글자: 괄호가 닫히지 않았습니다.
misread-unopened = { $place }번째 글자: 여는 괄호가 없습니다.
misread-not-a-meld = { $place }번째 글자: 후로가 되지 않습니다. 치는 이어진 3장, 퐁은 같은 3장, 깡은 같은 4장입니다.
misread-which-group = { $place }번째 글자: 어느 패를 후로했는지 알 수 있게 한쪽을 띄어 쓰세요.
misread-which-kan = { $place }번째 글자: 안깡, 밍깡, 가깡 중 하나를 쓰세요.
misread-only-tiles = { $place }번째 글자: 여기에는 패만 쓸 수 있습니다.
misread-two-wins = { $place }번째 글자: 론과 쯔모 중 하나만 쓰세요.
misread-which-winning-tile = { $place }번째 글자: 화료패 앞에 +를 붙여 표시하세요.
misread-unmarked-kan = { $place }번째 글자: 패가 너무 많습니다. { $tile } 4장이 깡이라면 앞에 안깡, 밍깡, 가깡 중 하나를 쓰세요.
misread-dora = { $place }번째 글자: 도라는 손패에 쓰지 않습니다. 표시패를 따로 넣으세요.
remark-bracketed-kan = { $open } 표기는 밍깡으로 읽었습니다. 안깡은 { $closed }처럼 쓰세요.
