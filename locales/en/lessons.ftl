### The words of the files in lessons/. docs/COURSE.md lists the numbers that a card may name, and how to mark a term.

card-test = There are no hints here, and no clock. You may still tap “Show me”, but that answer will not count. A pass counts for every lesson of the unit.

## Unit 1

unit-big-hands = The big hands
unit-about-big-hands = Five prices, and who pays them

lesson-mangan = Big hands have fixed prices
card-mangan-1 = A hand's size is counted in [han](han). They come from [yaku](yaku), the patterns that let it win, and [dora](dora), the bonus tiles. Here three yaku and two gold dora make { $han } han. For now, we count them for you.
heading-mangan-2 = Three prices to start with
card-mangan-2 = From { $mangan_han } han the price is fixed, and has a name. On a [ron](ron), a win on a discard, the discarder pays it all. East is the [dealer](dealer), and has other prices. These are for the three non-dealers.
heading-mangan-3 = Count in mangan
card-mangan-3 = Think in [mangan](mangan). A haneman pays one and a half mangan, a baiman two, a sanbaiman three and a [yakuman](yakuman) four. The last two are rare.

lesson-big-dealer = The dealer wins 1.5 times as much
card-big-dealer-1 = When the [dealer](dealer) wins, add half. A mangan's { $pay1 } becomes { $pay6 }. So before anything else, ask: is the winner sitting East?

lesson-big-tsumo = On a tsumo, everyone pays
card-big-tsumo-1 = A [tsumo](tsumo) is a win on your own draw. If a non-dealer wins, the dealer pays half the ron price, and the other two a quarter each. The smaller comes first: “{ $pay6 }”.

lesson-big-all = The dealer's tsumo: one number
card-big-all-1 = When the dealer wins by [tsumo](tsumo), all three pay the same: the larger number that you just learned. A mangan's { $pay1 } becomes “{ $pay6 }”. Type only the number.

lesson-big-hands-test = Test: The big hands

## Unit 2

unit-common-rows = The 30 and 40 fu rows
unit-about-common-rows = Most small hands are here

lesson-thirty = The 30 fu row
card-thirty-1 = Below { $mangan_han } han a second number matters: [fu](fu), small points for the hand's shape. Each number of fu has a row of prices, and the han pick one. Most hands have { $fu1 } or { $fu3 }. We count them for now.
heading-thirty-2 = Four numbers by heart
card-thirty-2 = { $kiriage ->
    [on] Each han about doubles the price, but after { $pay2 } comes { $pay3 }. Your rules round the last up to a [mangan](mangan), { $pay4 }. Say the row aloud twice.
    *[off] Each han about doubles the price, but after { $pay2 } comes { $pay3 }, and then { $pay4 }, just short of a [mangan](mangan). Say the row aloud twice.
    }

lesson-forty = The 40 fu row, and the cap
card-forty-1 = This [fu](fu) row doubles exactly. Remember { $pay1 }, and the other two follow.
heading-forty-2 = The doubling stops at mangan
card-forty-2 = Doubling { $pay3 } would pass a [mangan](mangan), so it stops there: { $pay4 }. With { $han4 } han, any hand of { $fu4 } fu or more is a mangan.

lesson-dealer-ron = The dealer's ron
card-dealer-ron-1 = The [dealer](dealer) wins about one and a half times as much, but not exactly, so learn this row by heart. It goes from { $pay5 } to { $pay6 }, and then doubles to { $pay7 }.
heading-dealer-ron-2 = Numbers that you know
card-dealer-ron-2 = You know { $pay1 } and { $pay2 } from the first row that you learned. The dealer's { $fu1 } fu row starts with them. Then comes { $pay3 }, and at { $han4 } han the dealer's [mangan](mangan).

lesson-tsumo-thirty = Tsumo at 30 fu
card-tsumo-thirty-1 = A [tsumo](tsumo) works as for big hands: halve the ron price for the dealer, and again for the others. Round each up to a hundred. So { $pay1 } gives { $dealer5 }, then { $child5 }. Smaller first: “{ $pay5 }”.

lesson-tsumo-forty = Tsumo at 40 fu
card-tsumo-forty-1 = Halve and halve again, rounding up: { $pay1 } gives “{ $pay5 }”. Notice the chain: the larger number of each [tsumo](tsumo) is the smaller number of the next, until mangan.

lesson-dealer-tsumo = The dealer's tsumo
card-dealer-tsumo-1 = There is nothing new to learn. Take the non-dealer's [tsumo](tsumo) and keep its larger number: { $pay1 } becomes “{ $pay5 }”.
heading-dealer-tsumo-2 = The same in the next row
card-dealer-tsumo-2 = Again keep the larger number: { $pay2 } becomes “{ $pay6 }”. With this you can price most hands that you will ever win, once you know their han and [fu](fu).

lesson-common-rows-test = Test: The 30 and 40 fu rows

## Unit 3

unit-counting-han = Counting han
unit-about-counting-han = Dora and the common yaku

lesson-dora = The dora is the next tile
card-dora-1 = The face-up tile in the wall is only the [indicator](indicator). The [dora](dora) is the next number in the same suit, and each one in your hand adds a han. This hand has two, in gold.
heading-dora-whole-hand = Count in the whole hand
card-dora-whole-hand = Dora count in the winning tile, here framed, and in groups called from other players, which have one tile sideways. This hand has three. The suits are named man (characters), pin (circles) and sou (bamboo).
heading-dora-2 = The order goes in a circle
card-dora-2 = After 9 comes 1. The [honours](honour), the tiles without numbers, make two circles, pictured in order. Winds go East, South, West, North and back to East. Dragons go white, green, red and back to white.

lesson-more-dora = Red fives and ura dora
card-more-dora-1 = Many tables play with [red fives](red-five). Each adds a han, like a dora. If fives are the dora too, as here, a red one counts twice.
heading-more-dora-2 = Riichi turns up one more
card-more-dora-2 = If you win after declaring [riichi](riichi), the bet marked by a stick, most tables turn up a second indicator. It points to the [ura dora](ura). Add up dora, red fives and ura.

lesson-first-yaku = Riichi, tsumo and tanyao
card-first-yaku-1 = A hand is [closed](closed) until it calls a discard for a group; then it is [open](open). Ron does not open it. These three yaku need a closed hand, and the screen shows each. Add up the yaku, then the dora.
heading-first-yaku-2 = Only 2 to 8
card-first-yaku-2 = Look for [terminals](terminal), the 1s and 9s, and for honours. With neither, you have [](tanyao). { $kuitan ->
    [on] It counts in an open hand too.
    *[off] Under your rules it needs a closed hand.
    } But remember that an open hand earns no han for a tsumo.

lesson-value-tiles = Dragons and winds
card-value-tiles-1 = A [triplet](triplet), three alike, of any dragon is one han, open or closed. It is the usual yaku of a hand that has called.
heading-value-tiles-2 = Only two winds count
card-value-tiles-2 = A wind triplet counts only if it is your [seat wind](seat), or the [round wind](round) that all players share. Any other wind earns no han.
heading-value-tiles-3 = Look above the hand
card-value-tiles-3 = The round and your seat are shown above every hand. Here both are East, so the triplet of East counts twice: { $han } han.

lesson-pinfu = Pinfu, the plain hand
card-pinfu-1 = [](pinfu) is a closed hand of four [runs](run), three tiles in a row, and a [pair](pair). The pair must not be a yaku tile: a dragon, your seat wind or the round wind. The [wait](wait) must be [two-sided](two-sided).
heading-pinfu-wait = Only one wait gives pinfu
card-pinfu-wait = The [wait](wait) is the unfinished group that your winning tile completed. Each arrow points to the tiles that would win. Only the first shape, two in a row with both ends free, allows pinfu.
heading-pinfu-2 = The same run twice
card-pinfu-2 = In a sorted hand, [](iipeikou) looks like three pairs in a row. It is easy to miss, and often comes with [](pinfu).

lesson-two-han = Pairs and triplets
card-two-han-1 = Most hands are four groups and a [pair](pair). [](chiitoitsu) is seven pairs instead. Its dora always come in twos, so look at the indicator with care.
heading-two-han-2 = Hands of triplets
card-two-han-2 = A [triplet](triplet) is concealed if you drew all three tiles yourself: not by a call, and not by ron. A [kan](kan), four alike, counts as a triplet. One hand can have both of these yaku.

lesson-open-han = Yaku that shrink when open
card-open-han-1 = Some yaku made of [runs](run) lose a han in an [open](open) hand. Any called group opens the hand, even one that is no part of the yaku.
heading-open-han-2 = Hands at the edges
card-open-han-2 = Here every run, triplet and pair holds a [terminal](terminal) or an honour. With no honours it is [](junchan) instead of [](chanta), never both. Each loses a han when open.

lesson-flushes = One suit
card-flushes-1 = Count [](honitsu) or [](chinitsu), never both. Each loses a han when [open](open). Then look for what comes with it: dragon and wind triplets add their own han.

lesson-counting-han-test = Test: Counting han

## Unit 4

unit-fu-patterns = Fu by pattern
unit-about-fu-patterns = No adding up

lesson-closed-open = Closed ron 40, the rest 30
card-closed-open-1 = Good players seldom add up [fu](fu): they know the patterns. A [closed](closed) hand won by ron, like this one, usually has { $fu } fu. Pinfu and seven pairs differ, and come later.
heading-closed-open-2 = Most other hands have less
card-closed-open-2 = The same hand won by [tsumo](tsumo) usually has { $fu } fu. So does an [open](open) hand, whether by ron or by tsumo.
heading-closed-open-3 = One open hand has more
card-closed-open-3 = Triplets earn fu, and [](toitoi) has four of them. So although it is open, it usually has { $fu } fu.

lesson-pinfu-fu = Pinfu: 30 on ron, 20 on tsumo
card-pinfu-fu-1 = Won by ron, [](pinfu) always has { $fu } fu, ten fewer than other closed hands usually do. So check for pinfu before you choose the row.
heading-pinfu-fu-2 = Pinfu tsumo
card-pinfu-fu-2 = Won by [tsumo](tsumo), pinfu always has { $fu4 } fu. You know the prices: { $han4 } han { $fu4 } fu pays as { $han1 } han { $fu1 } fu. In every row, twice the fu is worth one han.

lesson-seven-pairs = Seven pairs is 25 fu
card-seven-pairs-1 = [](chiitoitsu) always has { $fu1 } fu, by ron or tsumo. Its row starts at { $pay1 } and doubles exactly. The dealer wins exactly one and a half times as much.
heading-seven-pairs-2 = Its tsumo needs nothing new
card-seven-pairs-2 = A closed [tsumo](tsumo) adds its han. Then halve the ron price, and halve again: { $pay1 } gives “{ $pays }”. A dealer takes the larger from all.

lesson-whole-hand = A whole hand, start to finish
card-whole-hand-1 = Always go in one order. Dealer or not? Then count the [han](han); from { $mangan_han } han you need no [fu](fu). Otherwise find the fu by pattern. This hand is pinfu on ron, so it has { $fu }.
heading-whole-hand-2 = The five patterns
card-whole-hand-2 = Go down this list, and take the first that fits.

lesson-fu-patterns-test = Test: Fu by pattern

## Unit 5

unit-full-fu = Fu in full
unit-about-full-fu = Waits, triplets, pairs and kans

lesson-waits = The five waits
card-waits-1 = The patterns sometimes fail, so now learn where [fu](fu) come from. First the [wait](wait). If only one kind of tile could complete that shape, it earns fu. If two could, it earns none.

lesson-triplets = Triplets double twice
card-triplets-1 = Runs earn no fu, but a [triplet](triplet) does. An open (called) one of 2 to 8 earns least. Double it if it is concealed, all drawn by you. Double it if it is of [terminals](terminal) or [honours](honour).
heading-triplets-2 = Ron opens a triplet
card-triplets-2 = A triplet finished by [ron](ron) took another player's tile, so it counts as open: here { $triplet_fu } fu. The hand itself stays closed. Finished by tsumo, the triplet is concealed.

lesson-pairs = The pair
card-pairs-1 = A [pair](pair) earns { $pair_fu } fu if it is a yaku tile: a dragon, your [seat wind](seat) or the [round wind](round). Any other pair earns nothing.
heading-pairs-2 = A wind that is both
card-pairs-2 = This dealer sits East in the East round, so the pair is both seat wind and round wind. Tables differ on it. Under your rules it earns { $pair_fu } fu.

lesson-adding-up = Add up, and round up
card-adding-up-1 = Every hand starts with { $base_fu } fu. Add { $closed_ron_fu } for a [closed](closed) hand won by ron, then the triplets, pair and wait. Round up to the next ten: { $sum } becomes { $fu }.
heading-adding-up-2 = When to count
card-adding-up-2 = A [tsumo](tsumo) adds { $tsumo_fu } fu, except in pinfu. Here { $sum } becomes { $fu }, a row above the pattern. So stop and count when you see several triplets, or one of terminals or honours.
heading-adding-up-3 = The least for an open hand
card-adding-up-3 = An [open](open) ron with nothing to add would stay at { $base_fu }. It is given { $open_pinfu_fu } fu, and so rounds up to { $fu }. Only pinfu tsumo and seven pairs have less.

lesson-kans = A kan is four times a triplet
card-kans-1 = A [kan](kan) earns four times the fu of its triplet. A closed kan, with its ends face down, is concealed and leaves the hand closed. One with any tile sideways is open. With a kan, always count the fu.
heading-kans-2 = Each kan adds an indicator
card-kans-2 = Every kan at the table, anyone's, turns up one more [indicator](indicator). Count the dora for each of them. After riichi, each has an ura indicator too.

lesson-two-readings = Two readings: take the higher
card-two-readings-1 = The winning 3 here could complete 1-2, an [edge wait](edge-wait), or 4-5, a [two-sided wait](two-sided). You must take the reading that pays most. Two-sided makes it [](pinfu), and that han is worth more than the wait's fu.
heading-two-readings-2 = No pinfu? Take the fu
card-two-readings-2 = With a triplet there can be no pinfu, so the same shape is read as an [edge wait](edge-wait). Its { $wait_fu } fu bring the sum to { $sum }, which rounds up to { $fu }.

lesson-full-fu-test = Test: Fu in full

## Unit 6

unit-rarer-rows = The rarer rows
unit-about-rarer-rows = By doubling what you know

lesson-fifty = 50 fu is 25 fu, one han up
card-fifty-1 = Twice the [fu](fu) is worth one han. So for { $fu4 } fu, add a han and use the seven pairs row: { $han4 } han { $fu4 } fu pays as { $han1 } han { $fu1 } fu. This works for the dealer and for tsumo too.

lesson-doubled-rows = 60, 80 and 100 fu
card-doubled-rows-1 = Halve the [fu](fu) and add a han. { $han4 } han { $fu4 } fu is { $han1 } han { $fu1 } fu, which you know: { $pay4 }.
heading-doubled-rows-2 = The same for larger fu
card-doubled-rows-2 = The same step works here: halve the fu, add a han. These rows come almost only with a [kan](kan), and at 3 han they are already a mangan.

lesson-odd-rows = 70 fu, and any other row
card-odd-rows-1 = { $fu1 } [fu](fu) does not halve to a row that you know, so learn { $pay1 } and { $pay2 }, and the dealer's { $pay4 } and { $pay5 }. From { $han3 } han it is a mangan. For a tsumo, halve as always.
heading-odd-rows-2 = The formula behind every ron
card-odd-rows-2 = Multiply the fu by 4, then double for each han: { $han1 } han { $fu1 } fu makes { $base1 }. Multiply that by 4, or by 6 for the dealer, and round up to a hundred: { $pay1 }. Stop at mangan.

lesson-rarer-rows-test = Test: The rarer rows

## Unit 7

unit-at-the-table = At the table
unit-about-at-the-table = Honba, what to say, house rules

lesson-honba = Honba add a little
card-honba-1 = [Honba](honba) are counters, put out when the dealer wins or nobody does. Price the hand first, then add { $honba_ron } for each, and type the total. With two honba, this { $plain } becomes { $pays }.
heading-honba-2 = On a tsumo, each pays a share
card-honba-2 = On a [tsumo](tsumo) the three payers share it: each adds { $honba_each } for every honba. With two honba, { $plain } becomes { $pays }.

lesson-saying = What to say
card-saying-1 = Call your win, lay the hand down sorted, and say the amounts: “{ $said }”. The non-dealers' share comes first. “[Mangan](mangan)” alone is not enough. Say each answer aloud before you type it.
heading-saying-2 = Say both prices
card-saying-2 = With [honba](honba), say the plain price and then the total: “{ $said }”. Riichi sticks on the table are yours too, but are not announced. Type only the total.

lesson-house-rules = Rules that differ
card-house-rules-1 = Many clubs round { $han1 } han { $fu1 } fu and { $han2 } han { $fu2 } fu up from { $pay1 } to a [mangan](mangan), so ask first. This is kiriage: WRC tournaments use it, and most online games do not. { $kiriage ->
    [on] Your rules, in Settings, do.
    *[off] Your rules, in Settings, do not.
    }
heading-house-rules-2 = Thirteen han
card-house-rules-2 = { $kazoe ->
    [yonbaiman] Under your rules { $yakuman_han } or more han from ordinary yaku and dora make a yonbaiman, paid as a [yakuman](yakuman). Some tables stop at sanbaiman.
    [on] Under your rules { $yakuman_han } or more han from ordinary yaku and dora make a [yakuman](yakuman). Some tables stop at sanbaiman.
    *[off] Under your rules { $yakuman_han } or more han from ordinary yaku and dora are only a sanbaiman. Some tables pay a [yakuman](yakuman).
    } Ask too about red fives, tanyao in an open hand, and a pair that is both winds.

lesson-checking = Check the winner's price
card-checking-1 = Everyone checks the winner's price. Work it out yourself, then tap Accept, or Object and type the right one. Common slips are a missed [dora](dora), forgotten [honba](honba), and pinfu tsumo, as here: it has only { $fu } fu.

lesson-at-the-table-test = Test: At the table

## Unit 8

unit-rarer-yaku = The rarer yaku
unit-about-rarer-yaku = So that no hand surprises you

lesson-lucky-yaku = Yaku of the moment
card-lucky-yaku-1 = These depend on when you won, so the tiles cannot show them. Here they are written above the hand. [](double_riichi) counts instead of riichi, not on top of it.
heading-lucky-yaku-2 = Around a kan
card-lucky-yaku-2 = Two more come from a [kan](kan). [](rinshan) is a tsumo, so a closed hand adds [](menzen_tsumo) as well. [](chankan) is a ron.

lesson-rare-yaku = Five rare shapes
card-rare-yaku-1 = These two always come with other yaku. [](shousangen) adds a han for each of its two dragon [triplets](triplet). [](honroutou) adds toitoi or seven pairs, but not chanta.
heading-rare-yaku-2 = Three more
card-rare-yaku-2 = [](ryanpeikou) looks like seven pairs, and replaces both that and iipeikou. The other two lose nothing when [open](open).

lesson-yakuman = Knowing a yakuman
card-yakuman-1 = With a [yakuman](yakuman), count nothing: no other yaku, dora or fu. These three are the commonest.
heading-yakuman-2 = Three rarer ones
card-yakuman-2 = You need only recognise these, for each pays as one [yakuman](yakuman).
heading-yakuman-3 = And the rarest
card-yakuman-3 = You may never see these at a table. Each is a [yakuman](yakuman) too.

lesson-double-yakuman = Double yakuman
card-double-yakuman-1 = { $double_yakuman ->
    [on] Under your rules four special forms pay a double [yakuman](yakuman), twice the price.
    *[off] Some tables pay four special forms double, but under your rules each is one [yakuman](yakuman).
    } Here are the first two.
heading-double-yakuman-2 = Two in one hand
card-double-yakuman-2 = Here are the other two. A hand can also hold different [yakuman](yakuman) at once. { $stack_yakuman ->
    [on] Under your rules their prices add up.
    *[off] Under your rules only the largest is paid.
    }

lesson-rarer-yaku-test = Test: The rarer yaku

## Unit 9

unit-speed = Table speed
unit-about-speed = Three people are waiting

lesson-recall = Recall, do not calculate
card-recall-1 = A few prices cover nearly every hand, so they should come as quickly as your own name. Each answer shows its time, so watch it fall. Slow and right is still right.

lesson-routine = One glance, one order
card-routine-1 = Dealer or not. Han, and from { $mangan_han } stop. Fu by pattern, but count them with a [kan](kan), several triplets, or one of terminals or honours. [Honba](honba) last. In a game, do this while you wait to win.

lesson-final-test = The final test
card-final-test-1 = Whole hands under your rules, as on a club night: no hints, half a minute for each, and no marks until the end. Pass, and the runs that you start from Home lose their hints too.

## Overtaking

unit-overtaking = Overtaking
unit-about-overtaking = What takes the place in the last hand

lesson-gap-ron = More than the gap
card-gap-ron-1 = In the [last hand](all-last), ask what you need. Win by [ron](ron) from anyone but your rival, and the payment must be more than the gap. You are { $gap } behind: { $cheaper } only ties, so take the next price up, { $need }.

lesson-gap-direct = A direct hit counts twice
card-gap-direct-1 = A [direct hit](direct-hit) is a ron from your rival, who loses what you gain. So halve the gap, and find the first price above that. You are { $gap } behind, and { $need } closes { $swing }.

lesson-gap-tsumo = On a tsumo your rival pays too
card-gap-tsumo-1 = On a [tsumo](tsumo), add up all the shares, and then add your rival’s share once more. Here { $need } brings you { $won } and costs your rival { $lost }. That closes { $swing }, and the gap is { $gap }.
heading-gap-tsumo-2 = The dealer drops further
card-gap-tsumo-2 = A rival who is the [dealer](dealer) pays the larger share, so the same { $need } now closes { $swing }. If you are the dealer, everyone pays alike: count four shares, three in and one off your rival.

lesson-gap-table = Sticks and honba close it too
card-gap-table-1 = The winner takes every [riichi stick](stick) on the table, at { $stick } each. Take them off the gap first, before any halving. You are { $gap } behind with one stick out, so { $need } is enough.
heading-gap-table-2 = Honba count on both sides
card-gap-table-2 = Your rival drops by any [honba](honba) that they pay. So each honba closes { $honba_by_ron } on a ron from another, { $honba_by_tsumo } on a tsumo and { $honba_by_direct } on a direct hit. Take that off the gap, and answer before honba.

lesson-overtaking-test = Test: Overtaking

## Three players

unit-three-players = Three players
unit-about-three-players = Sanma, as on Tenhou and Mahjong Soul

lesson-three-tiles = 1 man points to 9 man
card-three-tiles-1 = [Three players](three-players) leave out 2 to 8 man, chi and the North seat. Yaku, fu and the table stay the same. But the [indicator](indicator) 1 man now points to 9 man, and 9 man back to 1 man.

lesson-kita = A pulled North is a han
card-kita-1 = You may pull a North aside and draw again. Each such [kita](kita) adds a han like a [dora](dora), and is no yaku. The hand stays [closed](closed), and keeps [](tanyao).
heading-kita-2 = West doubles them
card-kita-2 = A West [indicator](indicator) makes each pulled North a dora as well, so these two bring four han. A North kept in the hand is no kita, only a wind of no value.

lesson-two-payers = Only two players pay
card-two-payers-1 = On a [tsumo](tsumo), say the same amounts as with four players. One non-dealer is missing, and nobody pays that share: this { $pays } brings only { $total }.
heading-two-payers-2 = A honba is smaller
card-two-payers-2 = A [honba](honba) is { $honba_each } from each other player, so only { $honba_ron } on a [ron](ron). Here { $plain } becomes { $pays }.

lesson-three-players-test = Test: Three players
