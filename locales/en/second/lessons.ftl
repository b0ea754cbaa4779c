### The words of the files in lessons/. docs/CONTRIBUTING.md says how to name a number and mark a term.

card-test = No hints, and no clock. An answer after “Show me” does not count. If you pass, every lesson of the unit counts as passed.

## Unit 1

unit-ron = Ready for the table 1: ron
unit-about-ron = Whole hands, from the first lesson

heading-ron = Ron: the discarder pays
card-ron = Winning on another player's discard is a [ron](ron). Only that player pays. For now, the winner is never the [dealer](dealer), who sits East.
heading-thirty = Four prices to remember
card-thirty = Patterns and bonus tiles give a hand [han](han). Its shape gives it [fu](fu), usually { $fu1 }. Each extra han about doubles the price.
heading-dora = Dora: bonus tiles
card-dora = The face-up tile in the [wall](wall) is the [indicator](indicator). The next number in its [suit](suit) is the [dora](dora). Each dora you hold adds 1 han.
heading-dragons = A win needs a yaku
card-dragons = A [yaku](yaku) is a pattern worth han. Dora alone cannot win. The easiest yaku is a [triplet](triplet), three alike, of one [dragon](dragon).
heading-open = An open hand has 30 fu
card-open = A sideways tile marks a group made by [calling](call) another player's discard. That makes the hand [open](open), and open hands usually have { $fu } fu.

heading-winds = Two winds are yaku
card-winds = A triplet of your [seat wind](seat) is 1 han. So is one of the [round wind](round). If it is both: 2. Each question shows both.
heading-tanyao = Only 2 to 8: 1 han
card-tanyao = A hand with no 1, no 9, no wind and no dragon has [](tanyao). { $kuitan ->
    [on] It may be open.
    *[off] Under your rules it cannot be open.
    }
heading-circles = The next tile goes round
card-circles = After 9 comes 1, so a 9 as indicator makes 1 the dora. For winds and dragons, together named [honours](honour), follow the arrows.
heading-red-fives = A red five adds 1 han
card-red-fives = Each [red five](red-five) in your hand adds one han, whatever the indicator. If that five is also the dora, it adds two.

heading-riichi = Riichi: 1 han
card-riichi = With no calls, a hand is [closed](closed). One tile from winning, it may declare [riichi](riichi) by laying down a stick. That is a yaku.
heading-ura = A win with riichi has more dora
card-ura = Win after riichi, and the tile under the indicator is turned up too. It points to more dora, the [ura dora](ura). Count both kinds.
heading-closed = A closed ron has 40 fu
card-closed = Look for a sideways tile. If there is none, the hand is closed, and by ron it usually has ten fu more.
heading-forty = The prices at 40 fu
card-forty = At { $fu1 } fu, one han pays { $pay1 }. Each further han doubles that exactly.

heading-limits = From 5 han, skip the fu
card-limits = Big hands have fixed prices, named [limits](limit). { $mangan_han } han is a [mangan](mangan), { $pay1 }. Six or seven han is a [haneman](haneman), { $pay2 }.
heading-cap = Doubling stops at mangan
card-cap = Twice { $pay3 } would be more than a mangan. So { $han4 } han { $fu4 } fu pays just a [mangan](mangan): { $pay4 }.
heading-ippatsu = A quick win after riichi
card-ippatsu = After riichi, win before your next discard, with no call by anyone: add 1 han for [](ippatsu). Questions show it above the hand.

heading-wait = Which tile were you waiting for?
card-wait = The [wait](wait) is the group that your winning tile finishes. Learn only the first for now: it is [two-sided](two-sided), since either end wins.
heading-pinfu = Pinfu: 1 han
card-pinfu = A [run](run) is three tiles in a row. The [pair](pair) of [](pinfu) cannot be a yaku tile: a dragon, seat wind or round wind.
heading-pinfu-ron = Pinfu has 30 fu
card-pinfu-ron = Pinfu by ron has ten fu fewer than other closed hands. Go down this list, and take the first line that fits.

heading-honba = Honba add a little
card-honba = A [honba](honba) stick is added whenever the dealer wins, or nobody does. Price the hand, add { $honba_ron } for each stick, and type the total.
heading-kan-dora = Sometimes there are more indicators
card-kan-dora = Whenever any player shows four alike, a [kan](kan), one more indicator is turned up. Count the dora for each indicator.

## Unit 2

unit-tsumo = Ready for the table 2: tsumo and the dealer
unit-about-tsumo = Who pays what, and what to say

heading-tsumo = Tsumo: everyone pays
card-tsumo = Drawing your own winning tile is a [tsumo](tsumo). The dealer pays about half the ron price, and the other two about a quarter each.
heading-tsumo-thirty = Halve, and halve again
card-tsumo-thirty = Round each half up to the next 100: { $pay1 } gives { $dealer5 } for the dealer, then { $child5 }. Say the smaller amount first: “{ $pay5 }”.
heading-closed-tsumo = Closed, and by tsumo: 1 more han
card-closed-tsumo = Add this yaku to the others. Here [](menzen_tsumo) and riichi make { $han } han. An open hand earns nothing for its tsumo.
heading-tsumo-fu = A tsumo usually has 30 fu
card-tsumo-fu = By tsumo, closed and open hands usually have the same fu. Pinfu is the exception, and comes later.

heading-tsumo-limits = A big tsumo splits too
card-tsumo-limits = Big hands split in the same way. Of a mangan's { $pay1 }, the dealer pays { $dealer3 } and the other two { $child3 } each.
heading-honba-tsumo = Each payer adds 100 a honba
card-honba-tsumo = On a tsumo, each of the three adds { $honba_each } for every honba. With one honba, { $plain } becomes { $pays }.

heading-dealer-thirty = The dealer wins more
card-dealer-thirty = When the winner sits East, they are the [dealer](dealer), and win about one and a half times as much. Learn these four by heart.
heading-dealer-forty = The dealer at 40 fu
card-dealer-forty = The dealer wins { $pay4 }, { $pay5 } and { $pay6 } at { $fu4 } fu. These numbers should look familiar from your first lesson.
heading-dealer-limits = The dealer's big hands
card-dealer-limits = For the dealer, add exactly half. A mangan's { $pay1 } becomes { $pay3 }, and a haneman's { $pay2 } becomes { $pay4 }.

heading-all = Everyone pays the dealer alike
card-all = When the dealer wins by tsumo, the other three pay the same amount. Say “{ $pays }”, and type just the number.
heading-dealer-share = Keep the larger number
card-dealer-share = Work out a non-dealer's tsumo: { $pay1 }. Its larger number is what each player pays a dealer who wins: “{ $pay5 }”.
heading-all-limits = The same for big hands
card-all-limits = Again keep the larger number. The dealer's mangan is “{ $pay3 }”, and the haneman “{ $pay4 }”.

heading-say-amounts = Say the amounts
card-say-amounts = Say “ron” or “tsumo”, lay your hand face up, and say the amounts in full. A name such as “mangan” is not enough.
heading-say-honba = With honba, say both prices
card-say-honba = First say the price without honba, then the total with them. From now on, say each answer aloud. Type only the total.

## Unit 3

unit-patterns = Ready for the table 3: the last patterns
unit-about-patterns = More yaku, and fu without adding up

heading-iipeikou = The same run twice
card-iipeikou = [](iipeikou) is easy to miss. Sort these six tiles, and they look like three pairs in a row.
heading-three-runs = Three runs that belong together
card-three-runs = Each of these is two han in a closed hand. If you called any group at all, it is only one.
heading-honitsu = One suit, with winds or dragons
card-honitsu = [](honitsu) is three han closed, and two open. Its dragon and wind triplets still add their own han.

heading-pinfu-tsumo = Pinfu by tsumo has 20 fu
card-pinfu-tsumo = Pinfu won by tsumo has the fewest fu of all. It has at least two han: one for pinfu, one for the closed tsumo.
heading-half-fu = Half the fu is like one han less
card-half-fu = For { $fu4 } fu, take away one han and use { $fu1 } fu. So { $han4 } han { $fu4 } fu pays as { $han1 } han { $fu1 } fu.

heading-chiitoitsu = Seven pairs: 2 han
card-chiitoitsu = Most hands are four groups and a pair. [](chiitoitsu) is seven different pairs instead, and is worth two han.
heading-pairs-row = Seven pairs have 25 fu
card-pairs-row = By ron or tsumo, it is always { $fu1 } fu. Each han doubles the price. For any tsumo, start from the non-dealer's ron.

heading-toitoi = All triplets: 2 han
card-toitoi = A hand whose four groups are all triplets has [](toitoi). They may be called.
heading-ladder = Fu by pattern
card-ladder = Take the first line that fits. This gives the right fu for nine hands in ten, with no adding up.

## Unit 4

unit-full-fu = Fu in full
unit-about-full-fu = For the hands that fit no pattern

heading-why-count = Sometimes the pattern is wrong
card-why-count = Add up the fu with two or more triplets, or any triplet of 1s, 9s, winds or dragons. The next cards explain each part.
heading-triplet-fu = Counting fu: triplets
card-triplet-fu = A called triplet earns 2 fu. Double that if you drew all three, which is [concealed](concealed). Double again for 1s, 9s, winds or dragons.
heading-ron-triplet = A triplet finished by ron
card-ron-triplet = A triplet finished by ron holds another player's tile, so it is not concealed. Here it earns { $triplet_fu } fu. The hand itself stays closed.
heading-wait-fu = A narrow wait earns 2 fu
card-wait-fu = If only one kind of tile could finish that group or pair, the [wait](wait) earns fu. If two kinds could, it earns none.
heading-pair-fu = Some pairs earn 2 fu
card-pair-fu = A pair earns { $pair_fu } fu if it is dragons, your seat wind or the round wind. { $double_wind_fu ->
    [on] A wind that is both earns 4.
    *[off] No other pair does.
    }

heading-sum = Add up, and round up
card-sum = Start with { $base_fu }. Add { $closed_ron_fu } for a closed ron, then the triplets, pair and wait. Round up to the next ten: { $sum } becomes { $fu }.
heading-least = An open hand has at least 30
card-least = This open hand earns nothing beyond the first { $base_fu } fu. The rules then give it { $open_pinfu_fu }, so that it rounds up to { $fu }.
heading-tsumo-adds = A tsumo adds 2 fu
card-tsumo-adds = A tsumo adds { $tsumo_fu } fu, open or closed, except with pinfu. Only a closed ron adds 10. Here { $sum } rounds up to { $fu }.

heading-best-reading = Choose the wait that pays more
card-best-reading = The winning 3 could finish 1-2 or 4-5. Always choose what pays more. Here that is 4-5: a two-sided wait makes pinfu.
heading-reading-fu = No pinfu? Take the fu
card-reading-fu = A triplet rules out pinfu. So now say that the 3 finished 1-2: that wait adds { $wait_fu } fu, and { $sum } rounds up to { $fu }.

heading-fifty = Twice the fu is one more han
card-fifty = For { $fu4 } fu, add one han and use the seven pairs prices. So { $han4 } han { $fu4 } fu pays as { $han1 } han { $fu1 } fu.

heading-kan-fu = A kan is four times a triplet
card-kan-fu = A [kan](kan) earns four times the fu of its triplet. So with a kan, never trust the patterns: add up.
heading-closed-kan = Face-down ends mean concealed
card-closed-kan = You drew all four tiles of this kan yourself. It lies on the table with its ends face down, but the hand stays closed.

## Unit 5

unit-more-yaku = More yaku, bigger hands
unit-about-more-yaku = So that few hands surprise you

heading-chanta = A 1, 9 or honour everywhere
card-chanta = For [](chanta), every group and the pair holds a 1, a 9 or an honour. With no honours, count [](junchan) instead.
heading-sanankou = Three concealed triplets
card-sanankou = [](sanankou) needs three triplets that you drew entirely yourself. One finished by ron does not count. The fourth group may be called.
heading-chinitsu = One suit, and nothing else
card-chinitsu = With no winds or dragons, count [](chinitsu) instead of [](honitsu).

heading-baiman = From 8 han: baiman
card-baiman = A [baiman](baiman) pays two mangan: { $pay3 }, or { $pay6 } to the dealer. A tsumo splits as usual.

heading-last-tile = A win on the last tile
card-last-tile = Normal draws stop with fourteen tiles left in the wall. Winning on the last draw, or the discard after it, adds 1 han.
heading-double-riichi = Riichi on your first turn
card-double-riichi = [](double_riichi) is two han. It replaces riichi: do not count both.
heading-rinshan = A win just after your kan
card-rinshan = After a kan you draw one extra tile. Winning on it is a tsumo, and adds one han for [](rinshan).
heading-chankan = A win on another's kan
card-chankan = Another player adds a fourth tile to their called triplet. If you need that tile, you may ron it, and add [](chankan).

## Unit 6

unit-rarer-rows = The rarer prices
unit-about-rarer-rows = Mostly by doubling what you know

heading-sixty = 60 fu: halve it
card-sixty = Halve the fu and add one han. { $han4 } han { $fu4 } fu becomes { $han1 } han { $fu1 } fu, which you know: { $pay4 }.
heading-eighty = 80 and 100 fu: the same step
card-eighty = Again, halve the fu and add one han. With three han, these hands are already a mangan.

heading-seventy = 70 fu: learn it by heart
card-seventy = These follow from nothing that you know. Learn { $pay1 } and { $pay2 }, and for the dealer { $pay4 } and { $pay5 }. Three han is a mangan.
heading-formula = The sum behind every ron
card-formula = Below { $mangan_han } han, these steps price any ron. For the dealer, the third step is × 6. Never pay more than a mangan.

heading-kiriage = Some clubs round up
card-kiriage = Some tables pay { $han1 } han { $fu1 } fu and { $han2 } han { $fu2 } fu as a mangan, for dealers too: [kiriage](kiriage). { $kiriage ->
    [on] Your rules do.
    *[off] Your rules do not.
    }

## Unit 7

unit-rarest = The rarest hands
unit-about-rarest = Up to yakuman

heading-shousangen = Two yaku that never come alone
card-shousangen = With [](shousangen), add 2 more han for its dragon triplets. With [](honroutou), add toitoi or seven pairs, but not chanta.
heading-three-alike = Three of a sort
card-three-alike = Each of these is two han, in an open hand too.
heading-ryanpeikou = Iipeikou twice
card-ryanpeikou = Sorted, [](ryanpeikou) can be mistaken for seven pairs. It is worth more. Count it instead of seven pairs or iipeikou.

heading-top-limits = The two highest limits
card-top-limits = A [sanbaiman](sanbaiman) pays three mangan. A [yakuman](yakuman), the top price, pays four. A tsumo splits as usual.
heading-thirteen = Thirteen han
card-thirteen = { $kazoe ->
    [yonbaiman] Under your rules, { $yakuman_han } han or more from ordinary yaku and dora make a yonbaiman, which pays like a yakuman. Some tables stop at sanbaiman.
    [on] Under your rules, { $yakuman_han } han or more from ordinary yaku and dora make a yakuman. Some tables stop at sanbaiman.
    *[off] Under your rules, { $yakuman_han } han or more from ordinary yaku and dora are only a sanbaiman. Some tables pay a yakuman.
    }

heading-common-yakuman = Three yakuman to know
card-common-yakuman = Each of these hands is a [yakuman](yakuman) by itself. Count nothing else: no other yaku, no dora, no fu.
heading-rarer-yakuman = Three rarer ones
card-rarer-yakuman = You need only recognise these. Each is a yakuman.
heading-rarest-yakuman = And the rarest
card-rarest-yakuman = You may never see these at a table. Each is a yakuman too.

heading-double-yakuman = Four special yakuman
card-double-yakuman = { $double_yakuman ->
    [on] Under your rules, four special hands pay twice the price of a yakuman. Here are two of them.
    *[off] Some tables pay double for four special hands. Under your rules each is one yakuman. Here are two of them.
    }
heading-more-doubles = The other two
card-more-doubles = { $double_yakuman ->
    [on] Under your rules, these two also pay twice the price of a yakuman.
    *[off] Some tables pay double for these two as well. Under your rules each is one yakuman.
    }
heading-stacked-yakuman = Two yakuman in one hand
card-stacked-yakuman = This hand has two different yakuman at once. { $stack_yakuman ->
    [on] Under your rules their prices add up.
    *[off] Under your rules only one is paid.
    }

## Unit 8

unit-speed = Table speed
unit-about-speed = Three people are waiting

heading-recall = Recall, do not calculate
card-recall = These few prices cover most hands, so they should come without thinking. Each answer shows its time. Slow and right is still right.

heading-routine = Always in the same order
card-routine = Look at every hand in this order. With { $mangan_han } han or more, skip the fu. In a game, start while you wait to win.

heading-checking = Check the winner's price
card-checking = Work out the winner's price yourself. Then tap Accept, or Object and type the right one. Watch for missed dora, honba and pinfu tsumo.

card-final-test = Whole hands, as on a club night: no hints, half a minute for each, and no marks until the end.

## Unit 9

unit-overtaking = Overtaking
unit-about-overtaking = What you need to win in the last hand

heading-gap = Win more than the gap
card-gap = In the [last hand](all-last) you are { $gap } behind your rival, one place up. By ron from someone else, { $cheaper } only ties. { $need } passes them.

heading-direct-hit = A direct hit counts twice
card-direct-hit = A ron from your rival is a [direct hit](direct-hit). You are { $gap } behind. You gain { $need } and they lose { $need }, so you pass.

heading-tsumo-swing = On a tsumo your rival pays too
card-tsumo-swing = With { $need } you gain { $won }, and your rival loses { $lost }. Add the two: the gap shrinks by { $swing }.
heading-rival-deals = When your rival is the dealer
card-rival-deals = The dealer pays the larger amount. With { $need } you gain { $won } and they lose { $lost }, so the gap shrinks by { $swing }.
heading-you-deal = When you are the dealer
card-you-deal = With { $need } you gain { $won } and your rival loses { $lost }. So the gap shrinks by four times what each player pays.

heading-gap-sticks = Subtract the riichi sticks
card-gap-sticks = The winner also takes every [riichi stick](stick) on the table, worth { $stick } each. Subtract those from the gap first. Here { $need } is then enough.
heading-gap-honba = Subtract the honba too
card-gap-honba = Each honba shrinks the gap: { $honba_by_direct } by direct hit, { $honba_by_tsumo } by tsumo, { $honba_by_ron } by any other ron. Type the price you need without honba.

## Unit 10

unit-three-players = Three players
unit-about-three-players = Sanma, as on Tenhou and Mahjong Soul

heading-three-tiles = 1 man points to 9 man
card-three-tiles = With [three players](three-players), the character tiles, named man, have no 2 to 8. So the indicator 1 man makes 9 man the dora.

heading-kita = A North set aside is 1 han
card-kita = With three players, you may set a North aside and draw again. Each such [kita](kita) adds 1 han, like a dora, and spoils no yaku.
heading-kita-dora = A kita can be dora too
card-kita-dora = This West indicator makes North the dora. So each kita counts twice, and these two bring four han.

heading-two-payers = Only two players pay
card-two-payers = On a tsumo, say the same amounts as with four players. Nobody pays the missing player's part, so you collect less.
heading-small-honba = A honba is smaller
card-small-honba = With three players a honba adds only { $honba_ron } to a ron. On a tsumo each payer still adds { $honba_each }.

## Paying with sticks

unit-sticks = Paying with sticks
unit-about-sticks = What to lay down, change, and draws
heading-stick-values = Points are sticks
card-stick-values = At a table, points are paid in sticks. Colours vary between sets, so learn the dots. Lay sticks on the table, never into a hand.
heading-few-sticks = Move few sticks
card-few-sticks = Pay with a larger stick and take change, if fewer sticks move. Lay down none that would come straight back. Keep a { $stick } for riichi.
heading-giving-change = The winner gives change
card-giving-change = When you win, hand back exactly what was paid too much. Do it before you put their sticks away, so everyone can check.
heading-honba-markers = Your share, and the markers
card-honba-markers = Find your share of the call. Each [honba](honba) marker adds { $honba_each } on a tsumo, or { $honba_ron } on a ron. The markers return to the dealer.
heading-riichi-sticks = Riichi sticks are paid already
card-riichi-sticks = The winner takes every [riichi stick](stick) from the table, their own too. They add nothing to what you owe.
heading-draw-payments = When nobody wins
card-draw-payments = At a [draw](draw), players one tile from winning are [ready](tenpai). The others pay them { $total } in all. Honba add nothing.
