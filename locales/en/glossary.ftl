### Terms that a player can tap: a name, and one sentence. The yaku are in yaku.ftl.

term-yaku = Yaku
about-yaku = A pattern or circumstance that earns han; a hand needs at least one to win.
term-han = Han
about-han = The count of a hand's yaku and dora; below mangan, each one about doubles the price.
term-fu = Fu
about-fu = Small points for triplets, the pair, the wait and the way of winning, which matter only below 5 han.
term-dora = Dora
about-dora = The tile that comes after the indicator: each one in the hand adds a han, but is not a yaku.
term-indicator = Indicator
about-indicator = It points to the next tile as dora, with 9 wrapping to 1, North to East and red dragon to white.
term-ura = Ura dora
about-ura = Extra dora for a win with riichi, shown by the tile under each indicator.
term-red-five = Red five
about-red-five = A five printed in red, which adds one han like a dora.
term-kita = Kita
about-kita = With three players, a North pulled aside for a new tile: each adds a han like a dora, but is not a yaku.
term-three-players = Three players
about-three-players = Sanma: no 2 to 8 man, so 1 man points to 9 man; no chi; a tsumo has one payer fewer.
about-indicator-of-three = It points to the next tile as dora: 1 man to 9 man, 9 to 1, North to East and red dragon to white.
about-rinshan-of-three = A win on the tile drawn after a kan or a pulled North.
term-honba = Honba
about-honba = A counter for repeated hands: each adds { $ron } to a ron, or { $tsumo } to each tsumo payment.
term-dealer = Dealer
about-dealer = Whoever sits East, who wins about one and a half times as much and pays about double on another's tsumo.
term-ron = Ron
about-ron = A win on another player's tile, which that player pays alone.
term-tsumo = Tsumo
about-tsumo = A win on your own draw, which the other players share.
term-riichi = Riichi
about-riichi = A bet of 1000 points that a closed hand, one tile from winning, will win: it is a yaku of one han.
term-round = Round wind
about-round = The wind that the whole table shares: a triplet of it is one han, and a pair of it earns fu.
term-seat = Seat wind
about-seat = The winner's own wind: a triplet of it is one han, a pair of it earns fu, and East is the dealer.
term-kan = Kan
about-kan = Four alike, which stand for a triplet and earn four times its fu.
term-closed = Closed hand
about-closed = A hand that has called no other player's discard; a ron or a closed kan leaves it closed.
term-open = Open hand
about-open = A hand that has called a discard for a run, a triplet or a kan, which lies face up beside it.
term-run = Run
about-run = Three tiles in a row in one suit, which earn no fu.
term-triplet = Triplet
about-triplet = Three alike, which earn more fu when concealed, and more when they are terminals or honours.
term-pair = Pair
about-pair = The two alike that a hand needs beside its four groups.
term-wait = Wait
about-wait = The unfinished group that the winning tile completed.
term-terminal = Terminal
about-terminal = A 1 or a 9 of any suit.
term-honour = Honour
about-honour = One of the four winds or the three dragons.

## The tiles

term-suit = Suit
about-suit = One of the three families of numbered tiles, man, pin and sou, each running from 1 to 9.
term-man = Man
about-man = The suit with a Chinese numeral over a red 萬, shown here from 1 to 9.
term-pin = Pin
about-pin = The suit of circles: count them for the number.
term-sou = Sou
about-sou = The suit of bamboo sticks: count them for the number, but the 1 is a bird.
term-simple = Simple
about-simple = Any tile from 2 to 8.
term-wind = Wind
about-wind = East, South, West or North, in that order: each is a tile, and also names a seat or a round.
term-dragon = Dragon
about-dragon = The white, green and red tiles without a number: a triplet of any one is a yaku.
term-value-tile = Value tile
about-value-tile = A dragon, the winner's seat wind or the round wind: a triplet of it is a yaku, and a pair of it earns fu.
term-guest-wind = Guest wind
about-guest-wind = A wind that is neither the winner's seat nor the round, so its triplet is no yaku.

## The hand

term-group = Group
about-group = A run, a triplet or a kan: most winning hands are four groups and a pair.
term-call = Call
about-call = To take another player's discard for a group, by chi, pon or kan; the group then lies face up, and the hand is open.
term-chi = Chi
about-chi = A call that makes a run, only from the player on your left.
term-pon = Pon
about-pon = A call that makes a triplet, from any player.
term-concealed = Concealed
about-concealed = Made only of tiles that you drew yourself; a triplet that a ron completes does not count as concealed.
term-closed-kan = Closed kan
about-closed-kan = A kan of four tiles that you drew yourself: its ends lie face down, and it does not open the hand.
term-open-kan = Open kan
about-open-kan = A kan of three tiles from your hand and another player's discard.
term-added-kan = Added kan
about-added-kan = A pon with the fourth tile added later; it counts as an open kan.
term-tenpai = Tenpai
about-tenpai = One tile away from a complete hand.
term-reading = Reading
about-reading = One way to split a hand into groups; where there are several, the one that pays most counts.

## Play

term-wall = Wall
about-wall = The face-down tiles, stacked two high, that the players draw from.
term-dead-wall = Dead wall
about-dead-wall = The last 14 tiles of the wall, which are set apart and hold the indicators.
term-discard = Discard
about-discard = The tile that a player puts out, face up, to end their turn.
term-deal-in = Deal in
about-deal-in = To discard the tile that another player wins on, and so pay for their ron.
term-draw = Draw
about-draw = To take a tile from the wall; also a hand that ends with no winner, when the wall runs out.
term-non-dealer = Non-dealer
about-non-dealer = Any player but the dealer: whoever sits South, West or North.
term-declaration = Declaration
about-declaration = What the winner says that the hand pays: one amount for a ron, the non-dealers' share and then the dealer's for a tsumo, or one amount and “all” for the dealer's tsumo.

## Counting

term-base-points = Base points
about-base-points = The number that every payment is a multiple of, before rounding: the fu, doubled twice and then once for each han, until a limit takes over.
term-kan-dora = Kan dora
about-kan-dora = Extra dora, shown by one more indicator for each kan that any player makes.
term-limit = Limit
about-limit = A fixed price for a big hand, from mangan up to yakuman; from 5 han the fu no longer matter.

## Rules that differ between tables

term-kiriage = Kiriage
about-kiriage = A rule that rounds 4 han 30 fu and 3 han 60 fu up to mangan, which they just miss.
term-kuitan = Kuitan
about-kuitan = A rule that lets tanyao count in an open hand.
term-double-wind = Double wind
about-double-wind = The wind that is both the winner's seat and the round: a triplet of it is 2 han, and a pair 2 or 4 fu by the rules.
term-kazoe = Counted yakuman
about-kazoe = A rule that pays 13 han or more as a yakuman; WRC calls such a hand yonbaiman.
term-double-yakuman = Double yakuman
about-double-yakuman = Twice the price of a yakuman, which some rules pay for two in one hand or for four special forms.
term-pao = Pao
about-pao = A rule that makes a player pay for a yakuman if their discard let its last group be called; Zanku leaves it out.
term-nagashi = Nagashi mangan
about-nagashi = A mangan at a draw, for discarding only terminals and honours with none of them called; Zanku leaves it out.
term-renhou = Renhou
about-renhou = A non-dealer's ron before their first draw, which some rules reward; Zanku leaves it out.

## Waits

term-two-sided = Two-sided wait
about-two-sided = Two tiles in a row that wait on either end, for no fu.
term-closed-wait = Closed wait
about-closed-wait = A wait on the middle tile of a run, for 2 fu.
term-edge-wait = Edge wait
about-edge-wait = 1 and 2 waiting on 3, or 8 and 9 on 7, for 2 fu.
term-two-pairs = Two-pair wait
about-two-pairs = Two pairs, either of which becomes a triplet: the triplet earns fu, the wait none.
term-single-wait = Single wait
about-single-wait = One tile waiting to become the pair, for 2 fu except in seven pairs.

## Limits. $ron is a non-dealer's ron, and $dealer the dealer's.

about-mangan = 5 han, 4 han from 40 fu, or 3 han from 70 fu: { $ron } on a ron, or { $dealer } to the dealer.
about-mangan-kiriage = 5 han, 4 han from 30 fu, or 3 han from 60 fu: { $ron } on a ron, or { $dealer } to the dealer.
about-haneman = 6 or 7 han: { $ron } on a ron, or { $dealer } to the dealer.
about-baiman = 8 to 10 han: { $ron } on a ron, or { $dealer } to the dealer.
about-sanbaiman = 11 or 12 han: { $ron } on a ron, or { $dealer } to the dealer.
about-sanbaiman-no-kazoe = 11 han or more: { $ron } on a ron, or { $dealer } to the dealer.
about-yakuman = One of the rarest yaku, or 13 han: { $ron } on a ron, or { $dealer } to the dealer.
about-yakuman-no-kazoe = One of the rarest yaku: { $ron } on a ron, or { $dealer } to the dealer.

term-all-last = All last
about-all-last = The last hand of the South round, after which the places are final unless the dealer plays on.
term-stick = Riichi stick
about-stick = The { $points } points that a riichi puts on the table; the next winner takes every stick that lies there.
term-direct-hit = Direct hit
about-direct-hit = A ron from the very player that you are chasing, which closes the gap by twice its payment.

open-in-glossary = In the glossary
