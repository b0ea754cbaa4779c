//! How hands come about, fitted to 1543 computer-played wins. Rows sum to about 10000.
//!
//! Written by tools/fit_model.py; see docs/DEALING.md.

/// Melds taken from other players: 0, 1, 2, 3, 4.
pub const CALLS: [u16; 5] = [5127, 2233, 1998, 621, 21];
/// How a closed hand wins: ron, tsumo.
pub const WIN_CLOSED: [u16; 2] = [5263, 4737];
/// How an open hand wins: ron, tsumo.
pub const WIN_OPEN: [u16; 2] = [6937, 3063];
/// When a ron comes: houtei, chankan, any other time.
pub const MOMENT_RON: [u16; 3] = [111, 1, 9888];
/// When a tsumo comes: haitei, rinshan, any other time.
pub const MOMENT_TSUMO: [u16; 3] = [115, 211, 9674];
/// What a closed hand declares: none, riichi, double.
pub const RIICHI: [u16; 3] = [45, 9849, 106];
/// Ippatsu after riichi: no, yes.
pub const IPPATSU: [u16; 2] = [7902, 2098];
/// Counters on the table: 0, 1, 2, 3, 4, 5.
pub const HONBA: [u16; 6] = [6732, 2214, 712, 239, 77, 27];
/// Kans of the other players: 0, 1, 2.
pub const KANS_OF_OTHERS: [u16; 3] = [9358, 623, 19];
/// The pattern of a closed hand: chiitoitsu, chinitsu, honitsu, honroutou, toitoi, junchan, chanta,
/// ryanpeikou, shousangen, sankantsu, sanshoku_doukou, sanankou, ittsu, sanshoku_doujun, iipeikou, none.
pub const PATTERN_CLOSED: [u16; 16] = [718, 1, 12, 1, 1, 1, 24, 1, 1, 1, 1, 1, 117, 120, 23, 8984];
/// The pattern of an open hand: chiitoitsu, chinitsu, honitsu, honroutou, toitoi, junchan, chanta,
/// ryanpeikou, shousangen, sankantsu, sanshoku_doukou, sanankou, ittsu, sanshoku_doujun, iipeikou, none.
pub const PATTERN_OPEN: [u16; 16] = [3, 30, 427, 1, 126, 21, 59, 3, 19, 1, 1, 1, 152, 538, 3, 8621];
/// What else a closed hand has: nothing, tanyao, a value triplet, two.
pub const STAPLE_CLOSED: [u16; 4] = [9233, 162, 587, 17];
/// What an open hand without a pattern has: nothing, tanyao, a value triplet, two.
pub const STAPLE_OPEN_ALONE: [u16; 4] = [2, 3204, 6209, 585];
/// What backs an open honitsu, honroutou, toitoi or chanta: nothing, tanyao, a value triplet, two.
pub const STAPLE_OPEN_HONOURS: [u16; 4] = [3843, 872, 4659, 626];
/// What backs another open pattern: nothing, tanyao, a value triplet, two.
pub const STAPLE_OPEN_PATTERN: [u16; 4] = [8826, 705, 315, 153];
/// A closed hand that could go for pinfu does: no, yes.
pub const PINFU: [u16; 2] = [9293, 707];
/// The win completes a value triplet that is in hand: no, yes.
pub const VALUE_WON: [u16; 2] = [5279, 4721];
/// Which group gets called: another, a value triplet.
pub const VALUE_CALLED: [u16; 2] = [1191, 8809];
/// How a called kan is made: minkan, kakan.
pub const CALLED_KAN: [u16; 2] = [1560, 8440];
/// The wait of a closed hand: two-sided, closed, edge, two pairs, single.
pub const WAIT_CLOSED: [u16; 5] = [5200, 2102, 717, 1213, 768];
/// The wait of an open hand: two-sided, closed, edge, two pairs, single.
pub const WAIT_OPEN: [u16; 5] = [5400, 2061, 627, 1043, 869];
/// A group that a closed hand did not win on: run, triplet, kan.
pub const SHAPE_HELD_CLOSED: [u16; 3] = [8411, 1517, 72];
/// A group that an open hand neither called nor won on: run, triplet, kan.
pub const SHAPE_HELD_OPEN: [u16; 3] = [8955, 986, 60];
/// A called group: run, triplet, kan.
pub const SHAPE_CALLED: [u16; 3] = [5831, 3929, 240];
/// A concealed group of value honours: run, triplet, kan.
pub const SHAPE_VALUE_HELD: [u16; 3] = [37, 9203, 760];
/// A called group of value honours: run, triplet, kan.
pub const SHAPE_VALUE_CALLED: [u16; 3] = [3, 9290, 708];
/// A run in hand: 123 789, 234 678, 345 567, 456.
pub const RUN_HELD: [u16; 4] = [2336, 2325, 2635, 2703];
/// A chi: 123 789, 234 678, 345 567, 456.
pub const RUN_CALLED: [u16; 4] = [3772, 2175, 1959, 2094];
/// A triplet in hand that is not there to be a yakuhai: 1 9, 2 8, 3 7, 4 6, 5, guest wind, value honour.
pub const TRIPLET_HELD: [u16; 7] = [1688, 1735, 1859, 1782, 1789, 1144, 3];
/// A pon that is not there to be a yakuhai: 1 9, 2 8, 3 7, 4 6, 5, guest wind, value honour.
pub const TRIPLET_CALLED: [u16; 7] = [2841, 1489, 1133, 624, 660, 3247, 5];
/// The pair: 1 9, 2 8, 3 7, 4 6, 5, guest wind, value honour.
pub const PAIR: [u16; 7] = [1500, 1625, 1663, 1873, 2140, 816, 384];
/// Six of seven pairs: 1 9, 2 8, 3 7, 4 6, 5, guest wind, value honour.
pub const SEVEN_PAIRS_HELD: [u16; 7] = [1410, 1513, 1620, 1729, 2221, 869, 637];
/// The seventh pair: 1 9, 2 8, 3 7, 4 6, 5, guest wind, value honour.
pub const SEVEN_PAIRS_WAIT: [u16; 7] = [275, 1297, 1670, 3574, 2488, 12, 685];
/// The winning discard: 1 9, 2 8, 3 7, 4 6, 5, guest wind, value honour.
pub const WON_BY_RON: [u16; 7] = [1886, 1673, 1369, 1224, 1109, 742, 1997];
/// The winning draw: 1 9, 2 8, 3 7, 4 6, 5, guest wind, value honour.
pub const WON_BY_TSUMO: [u16; 7] = [1115, 1339, 1537, 1346, 1767, 1516, 1380];
/// A run and the groups before it: apart, beside, sharing a kind, two, three, taking a fourth copy.
pub const CONTACT_RUN: [u16; 6] = [3679, 3309, 1557, 744, 661, 52];
/// A triplet and the groups before it: apart, beside, taking a fourth copy.
pub const CONTACT_TRIPLET: [u16; 3] = [4469, 4895, 636];
/// The pair and the groups: apart, beside, sharing a kind, taking a fourth copy.
pub const CONTACT_PAIR: [u16; 4] = [4633, 4750, 615, 1];
/// Earlier groups in the same suit: 0, 1, 2, 3.
pub const SUIT_LOAD: [u16; 4] = [2604, 2596, 2425, 2375];
/// A five in the hand: plain, red.
pub const FIVE_KEPT: [u16; 2] = [4470, 5530];
/// Copies of the first dora in a closed hand: 0, 1, 2, 3.
pub const DORA_KEPT_CLOSED: [u16; 4] = [1772, 2205, 2783, 3240];
/// Copies of the first dora in an open hand: 0, 1, 2, 3.
pub const DORA_KEPT_OPEN: [u16; 4] = [1693, 2196, 3568, 2544];
