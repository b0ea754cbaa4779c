//! How hands come about, fitted to 1543 computer-played wins. Rows sum to about 10000.
//!
//! Written by tools/fit_model.py, which says how.

/// Melds taken from other players: 0, 1, 2, 3, 4.
pub const CALLS: [u16; 5] = [5143, 2222, 1993, 622, 20];
/// How a closed hand wins: ron, tsumo.
pub const WIN_CLOSED: [u16; 2] = [5270, 4730];
/// How an open hand wins: ron, tsumo.
pub const WIN_OPEN: [u16; 2] = [6953, 3047];
/// When a ron comes: houtei, chankan, any other time.
pub const MOMENT_RON: [u16; 3] = [112, 1, 9888];
/// When a tsumo comes: haitei, rinshan, any other time.
pub const MOMENT_TSUMO: [u16; 3] = [119, 197, 9684];
/// What a closed hand declares: none, riichi, double.
pub const RIICHI: [u16; 3] = [49, 9850, 102];
/// Ippatsu after riichi: no, yes.
pub const IPPATSU: [u16; 2] = [7915, 2085];
/// Counters on the table: 0, 1, 2, 3, 4, 5.
pub const HONBA: [u16; 6] = [6707, 2230, 724, 233, 80, 26];
/// Kans of the other players: 0, 1, 2.
pub const KANS_OF_OTHERS: [u16; 3] = [9354, 628, 19];
/// The pattern of a closed hand: chiitoitsu, chinitsu, honitsu, honroutou, toitoi, junchan, chanta,
/// ryanpeikou, shousangen, sankantsu, sanshoku_doukou, sanankou, ittsu, sanshoku_doujun, iipeikou, none.
pub const PATTERN_CLOSED: [u16; 16] = [702, 1, 10, 1, 1, 1, 28, 1, 1, 1, 1, 1, 121, 115, 22, 8999];
/// The pattern of an open hand: chiitoitsu, chinitsu, honitsu, honroutou, toitoi, junchan, chanta,
/// ryanpeikou, shousangen, sankantsu, sanshoku_doukou, sanankou, ittsu, sanshoku_doujun, iipeikou, none.
pub const PATTERN_OPEN: [u16; 16] = [3, 27, 431, 1, 116, 24, 56, 3, 26, 1, 1, 1, 152, 536, 3, 8623];
/// What else a closed hand has: nothing, tanyao, a value triplet, two.
pub const STAPLE_CLOSED: [u16; 4] = [9232, 155, 595, 18];
/// What an open hand without a pattern has: nothing, tanyao, a value triplet, two.
pub const STAPLE_OPEN_ALONE: [u16; 4] = [2, 3199, 6221, 578];
/// What backs an open honitsu, honroutou, toitoi or chanta: nothing, tanyao, a value triplet, two.
pub const STAPLE_OPEN_HONOURS: [u16; 4] = [3635, 1109, 4621, 636];
/// What backs another open pattern: nothing, tanyao, a value triplet, two.
pub const STAPLE_OPEN_PATTERN: [u16; 4] = [8746, 731, 308, 214];
/// A closed hand that could go for pinfu does: no, yes.
pub const PINFU: [u16; 2] = [9290, 710];
/// The win completes a value triplet that is in hand: no, yes.
pub const VALUE_WON: [u16; 2] = [5152, 4848];
/// Which group gets called: another, a value triplet.
pub const VALUE_CALLED: [u16; 2] = [1197, 8803];
/// How a called kan is made: minkan, kakan.
pub const CALLED_KAN: [u16; 2] = [1710, 8290];
/// The wait of a closed hand: two-sided, closed, edge, two pairs, single.
pub const WAIT_CLOSED: [u16; 5] = [5193, 2110, 718, 1205, 773];
/// The wait of an open hand: two-sided, closed, edge, two pairs, single.
pub const WAIT_OPEN: [u16; 5] = [5395, 2084, 635, 1013, 873];
/// A group that a closed hand did not win on: run, triplet, kan.
pub const SHAPE_HELD_CLOSED: [u16; 3] = [8402, 1525, 73];
/// A group that an open hand neither called nor won on: run, triplet, kan.
pub const SHAPE_HELD_OPEN: [u16; 3] = [8964, 976, 61];
/// A called group: run, triplet, kan.
pub const SHAPE_CALLED: [u16; 3] = [5846, 3917, 238];
/// A concealed group of value honours: run, triplet, kan.
pub const SHAPE_VALUE_HELD: [u16; 3] = [36, 9208, 756];
/// A called group of value honours: run, triplet, kan.
pub const SHAPE_VALUE_CALLED: [u16; 3] = [3, 9312, 685];
/// A run in hand: 123 789, 234 678, 345 567, 456.
pub const RUN_HELD: [u16; 4] = [2334, 2332, 2636, 2697];
/// A chi: 123 789, 234 678, 345 567, 456.
pub const RUN_CALLED: [u16; 4] = [3817, 2125, 1949, 2108];
/// A triplet in hand that is not there to be a yakuhai: 1 9, 2 8, 3 7, 4 6, 5, guest wind, value honour.
pub const TRIPLET_HELD: [u16; 7] = [1706, 1716, 1863, 1781, 1778, 1153, 3];
/// A pon that is not there to be a yakuhai: 1 9, 2 8, 3 7, 4 6, 5, guest wind, value honour.
pub const TRIPLET_CALLED: [u16; 7] = [2868, 1483, 1076, 607, 650, 3310, 5];
/// The pair: 1 9, 2 8, 3 7, 4 6, 5, guest wind, value honour.
pub const PAIR: [u16; 7] = [1496, 1632, 1643, 1860, 2162, 819, 388];
/// Six of seven pairs: 1 9, 2 8, 3 7, 4 6, 5, guest wind, value honour.
pub const SEVEN_PAIRS_HELD: [u16; 7] = [1434, 1513, 1652, 1698, 2187, 889, 627];
/// The seventh pair: 1 9, 2 8, 3 7, 4 6, 5, guest wind, value honour.
pub const SEVEN_PAIRS_WAIT: [u16; 7] = [343, 1275, 1691, 3679, 2307, 13, 692];
/// The winning discard: 1 9, 2 8, 3 7, 4 6, 5, guest wind, value honour.
pub const WON_BY_RON: [u16; 7] = [1920, 1698, 1396, 1250, 1128, 706, 1903];
/// The winning draw: 1 9, 2 8, 3 7, 4 6, 5, guest wind, value honour.
pub const WON_BY_TSUMO: [u16; 7] = [1091, 1315, 1529, 1338, 1715, 1562, 1451];
/// A run and the groups before it: apart, beside, sharing a kind, two, three, taking a fourth copy.
pub const CONTACT_RUN: [u16; 6] = [3683, 3319, 1541, 744, 668, 46];
/// A triplet and the groups before it: apart, beside, taking a fourth copy.
pub const CONTACT_TRIPLET: [u16; 3] = [4527, 4827, 646];
/// The pair and the groups: apart, beside, sharing a kind, taking a fourth copy.
pub const CONTACT_PAIR: [u16; 4] = [4655, 4722, 622, 2];
/// Earlier groups in the same suit: 0, 1, 2, 3.
pub const SUIT_LOAD: [u16; 4] = [2634, 2624, 2463, 2279];
/// A five in the hand: plain, red.
pub const FIVE_KEPT: [u16; 2] = [4471, 5529];
/// Copies of the first dora in a closed hand: 0, 1, 2, 3.
pub const DORA_KEPT_CLOSED: [u16; 4] = [1781, 2218, 2824, 3176];
/// Copies of the first dora in an open hand: 0, 1, 2, 3.
pub const DORA_KEPT_OPEN: [u16; 4] = [1707, 2184, 3578, 2530];
