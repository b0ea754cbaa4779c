### The rules, as the app states them.

honba-rule = Each adds { $ron } to a ron and { $tsumo } to each tsumo payment.

## The same everywhere

fixed-yaku = Every hand has a yaku. Dora is not one. Whoever sits East is the dealer.
fixed-fu = Pinfu tsumo is 20 fu, seven different pairs 25, and an open ron with no fu 30.
fixed-rinshan = A rinshan win earns the 2 fu for tsumo.
fixed-ron-triplet = A triplet completed by ron counts as open: for fu, for sanankou and for suuankou.
fixed-readings = Of several readings the one that pays most counts; then a true yakuman, then most han, then most fu.
fixed-indicators = Indicators wrap: 9 to 1, North to East, red dragon to white.
fixed-rounding = Each payment rounds up to 100 by itself.
fixed-rounds = Hands are from the East and South rounds. Tenhou and chiihou are scored but not dealt.
left-out = Riichi sticks, pao, multiple ron, nagashi mangan, renhou and local rules.

## With three players

three-tiles = The set has 108 tiles, without 2 to 8 man. There is no chi and no North seat.
three-indicator = The indicator 1 man points to 9 man, and 9 man to 1 man.
three-kita = Each pulled North is one han and no yaku. It leaves the hand closed and tanyao whole. A West indicator makes each a dora as well.
three-north-in-hand = In the hand, North is a guest wind.
three-pull = The draw after a pull can win by rinshan. A pull ends ippatsu and the chance of double riichi, and is not robbed for chankan.
three-tsumo = A tsumo has the same shares from one payer fewer: a non-dealer's mangan is 2000 / 4000, or 6000 in all.
three-honba = A honba adds 200 to a ron and 100 to each tsumo payment.
red-fives-of-three = One in pin and one in sou, each worth one han.
rinshan-of-three = One han for a win on the tile drawn after a kan or a pulled North.

## Each switch: what it means when on and, if it changes a score, when off

when-on-kuitan = Tanyao counts in an open hand.
when-off-kuitan = Tanyao needs a closed hand.

when-on-kiriage = 4 han 30 fu and 3 han 60 fu round up to mangan.
when-off-kiriage = 4 han 30 fu and 3 han 60 fu stay below mangan.

when-on-double-wind-fu = A pair of the seat and round wind is 4 fu.
when-off-double-wind-fu = A pair of the seat and round wind is 2 fu.

when-on-kazoe = 13 han or more is a yakuman.
kazoe-as-yonbaiman = 13 han or more pays as a yakuman, and is called yonbaiman.
when-off-kazoe = 13 han or more is a sanbaiman.

when-on-double-yakuman = Suuankou on a single wait, thirteen-sided kokushi, nine-sided chuuren and daisuushii pay double.
when-off-double-yakuman = No yakuman pays double by itself.

when-on-stack-yakuman = Different yakuman in one hand add up.
when-off-stack-yakuman = Only the largest yakuman is paid.

when-on-red-fives = One in each suit, worth one han.

when-on-ippatsu = One han for a win within a turn of riichi.

when-on-double-riichi = Two han, in place of riichi's one.

when-on-haitei = One han for a tsumo on the last tile.

when-on-houtei = One han for a ron on the last discard.

when-on-ura = Their indicators show with riichi only.

when-on-closed-kans = The ends lie face down, and the hand stays closed.

when-on-open-kans = One tile lies sideways.

when-on-added-kans = The fourth tile lies on the sideways one.

when-on-kan-dora = Each kan, whoever makes it, turns another indicator.

when-on-kan-ura = Those indicators have ura too.

when-on-late-kan-dora = An open or added kan turns its indicator after the discard.

when-on-rinshan = One han for a win on the tile drawn after a kan.

when-on-chankan = One han for a ron on a tile added to a pon.

when-on-honba = The declaration includes them.

when-on-three-players = No 2 to 8 man, no chi and no North seat. Each pulled North is one han.
when-off-three-players = Four play, with all 136 tiles.

## The fu reference

fu-rule-base = Start at 20 fu.
fu-rule-win = Add 10 for a ron with a closed hand, or 2 for a tsumo.
fu-rule-wait = Add 2 for a closed, edge or single wait.
fu-rule-pair = Add 2 for a pair of dragons, of the seat wind or of the round wind.
fu-rule-double-wind = Under these rules a pair of the wind that is both seat and round is { $fu } fu in all.
fu-rule-ron-triplet = Add each triplet and kan. A triplet completed by ron counts as open.
fu-rule-rounding = Round up to the next ten.
fu-rule-open-ron = An open ron that earns nothing but the 20 is raised to 30.
fu-rule-fixed = Pinfu tsumo stays at 20 fu, and seven pairs is always 25.
