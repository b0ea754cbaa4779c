### The rules, as the app states them.

honba-rule = 1본장에 론은 { $ron }점, 쯔모는 각자 { $tsumo }점을 더합니다.

## The same everywhere

fixed-yaku = 모든 손패에는 역이 있습니다. 도라는 역이 아닙니다. 동가가 친입니다.
fixed-fu = 핑후 쯔모는 20부, 치또이쯔(서로 다른 일곱 쌍)는 25부, 부수 없는 후로 론은 30부입니다.
fixed-rinshan = 영상개화에도 쯔모 2부가 붙습니다.
fixed-ron-triplet = 론으로 완성한 커쯔는 부수, 산안커, 스안커 모두에서 밍커로 봅니다.
fixed-readings = 해석이 여럿이면 가장 비싼 것을 택합니다. 같으면 역만 역, 판수, 부수 순입니다.
fixed-indicators = 표시패가 9면 1, 북이면 동, 중이면 백이 도라입니다.
fixed-rounding = 각자 내는 점수를 따로 100점 단위로 올립니다.
fixed-rounds = 동장과 남장에서 출제합니다. 천화와 지화는 계산만 하고 출제하지 않습니다.
left-out = 리치봉, 책임 지불, 더블·트리플 론, 유국 만관, 인화, 로컬 룰.

## With three players

three-tiles = 2만~8만을 뺀 108장을 씁니다. 치와 북가가 없습니다.
three-indicator = 표시패가 1만이면 9만, 9만이면 1만이 도라입니다.
three-kita = 빼놓은 북은 한 장에 1판이지만 역은 아닙니다. 멘젠과 탕야오는 깨지지 않습니다. 표시패가 서라면 일반 도라로도 셉니다.
three-north-in-hand = 손패 안의 북은 객풍입니다.
three-pull = 북을 빼고 가져온 패로도 영상개화가 됩니다. 북을 빼면 일발과 더블 리치 기회가 사라지고, 그 북에는 창깡이 붙지 않습니다.
three-tsumo = 쯔모 때 각자 내는 점수는 같고 내는 사람만 한 명 적습니다. 자의 만관은 2000 / 4000, 합계 6000점입니다.
three-honba = 1본장에 론은 200점, 쯔모는 각자 100점을 더합니다.
red-fives-of-three = 통과 삭에 한 장씩 있고, 각 1판입니다.
rinshan-of-three = 깡이나 북 빼기를 하고 가져온 패로 화료하면 1판입니다.

## Each switch: its name, what it means when on and, if it changes a score, when off

when-on-kuitan = 울어도 탕야오가 됩니다.
when-off-kuitan = 탕야오는 멘젠이어야 합니다.

when-on-kiriage = 4판 30부와 3판 60부를 만관으로 올립니다.
when-off-kiriage = 4판 30부와 3판 60부는 만관이 아닙니다.

when-on-double-wind-fu = 자풍이자 장풍인 머리는 4부입니다.
when-off-double-wind-fu = 자풍이자 장풍인 머리는 2부입니다.

when-on-kazoe = 13판 이상은 역만입니다.
kazoe-as-yonbaiman = 13판 이상은 역만과 같은 점수이며, 사배만이라고 합니다.
when-off-kazoe = 13판 이상도 삼배만입니다.

when-on-double-yakuman = 스안커 단기, 국사무쌍 13면, 순정구련보등, 대사희는 2배입니다.
when-off-double-yakuman = 단독으로 2배가 되는 역만은 없습니다.

when-on-stack-yakuman = 서로 다른 역만이 겹치면 합산합니다.
when-off-stack-yakuman = 가장 큰 역만 하나만 셉니다.

when-on-red-fives = 만·통·삭에 한 장씩 있고, 각 1판입니다.

when-on-ippatsu = 리치 후 1순 안에 화료하면 1판입니다.

when-on-double-riichi = 리치의 1판 대신 2판입니다.

when-on-haitei = 마지막 패로 쯔모하면 1판입니다.

when-on-houtei = 마지막 버림패로 론하면 1판입니다.

when-on-ura = 리치했을 때만 표시패를 엽니다.

when-on-closed-kans = 양 끝을 엎어 놓으며, 멘젠이 유지됩니다.

when-on-open-kans = 한 장을 옆으로 눕힙니다.

when-on-added-kans = 눕힌 패 위에 네 번째 패를 놓습니다.

when-on-kan-dora = 누가 깡을 하든 표시패를 한 장 더 엽니다.

when-on-kan-ura = 늘어난 표시패에도 뒷도라가 있습니다.

when-on-late-kan-dora = 밍깡과 가깡은 패를 버린 뒤에 표시패를 엽니다.

when-on-rinshan = 깡을 하고 가져온 패로 화료하면 1판입니다.

when-on-chankan = 남이 가깡한 패로 론하면 1판입니다.

when-on-honba = 신고하는 점수에 포함합니다.

when-on-three-players = 2만~8만, 치, 북가가 없습니다. 빼놓은 북은 한 장에 1판입니다.
when-off-three-players = 넷이서 136장을 모두 씁니다.

## The fu reference

fu-rule-base = 기본 20부에서 시작합니다.
fu-rule-win = 멘젠 론은 10부, 쯔모는 2부를 더합니다.
fu-rule-wait = 간짱, 변짱, 단기 대기는 2부를 더합니다.
fu-rule-pair = 삼원패, 자풍, 장풍 머리는 2부를 더합니다.
fu-rule-double-wind = 이 룰에서 자풍이자 장풍인 머리는 합쳐서 { $fu }부입니다.
fu-rule-ron-triplet = 커쯔와 깡쯔를 더합니다. 론으로 완성한 커쯔는 밍커입니다.
fu-rule-rounding = 10부 단위로 올립니다.
fu-rule-open-ron = 기본 20부뿐인 후로 론은 30부로 칩니다.
fu-rule-fixed = 핑후 쯔모는 20부 그대로, 치또이쯔는 항상 25부입니다.
