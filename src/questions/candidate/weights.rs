//! How hands come about, fitted to 1543 computer-played wins. Each row adds up to about 10000.
//!
//! Written by tools/fit_model.py; see docs/DEALING.md.

/// Melds taken from other players: 0, 1, 2, 3, 4.
pub const CALLS: [u16; 5] = [5081, 2248, 2014, 639, 18];
/// How a closed hand wins: ron, tsumo.
pub const WIN_CLOSED: [u16; 2] = [5269, 4731];
/// How an open hand wins: ron, tsumo.
pub const WIN_OPEN: [u16; 2] = [6884, 3116];
/// When a ron comes: houtei, chankan, any other time.
pub const MOMENT_RON: [u16; 3] = [110, 1, 9890];
/// When a tsumo comes: haitei, rinshan, any other time.
pub const MOMENT_TSUMO: [u16; 3] = [120, 200, 9680];
/// What a closed hand declares: none, riichi, double.
pub const RIICHI: [u16; 3] = [48, 9830, 121];
/// Ippatsu after riichi: no, yes.
pub const IPPATSU: [u16; 2] = [7957, 2043];
/// Counters on the table: 0, 1, 2, 3, 4, 5.
pub const HONBA: [u16; 6] = [6702, 2238, 725, 236, 74, 25];
/// Kans of the other players: 0, 1, 2.
pub const KANS_OF_OTHERS: [u16; 3] = [9359, 620, 21];
/// The pattern of a closed hand: chiitoitsu, chinitsu, honitsu, honroutou, toitoi, junchan, chanta,
/// ryanpeikou, shousangen, sankantsu, sanshoku_doukou, sanankou, ittsu, sanshoku_doujun, iipeikou, none.
pub const PATTERN_CLOSED: [u16; 16] = [706, 1, 12, 1, 1, 1, 30, 1, 1, 1, 1, 10, 121, 142, 49, 8926];
/// The pattern of an open hand: chiitoitsu, chinitsu, honitsu, honroutou, toitoi, junchan, chanta,
/// ryanpeikou, shousangen, sankantsu, sanshoku_doukou, sanankou, ittsu, sanshoku_doujun, iipeikou, none.
pub const PATTERN_OPEN: [u16; 16] = [3, 25, 374, 1, 107, 27, 52, 3, 19, 1, 1, 1, 134, 547, 3, 8705];
/// What else a closed hand has: nothing, tanyao, a value triplet, two.
pub const STAPLE_CLOSED: [u16; 4] = [9028, 383, 575, 14];
/// What an open hand without a pattern has: nothing, tanyao, a value triplet, two.
pub const STAPLE_OPEN_ALONE: [u16; 4] = [2, 3209, 6150, 639];
/// What backs an open honitsu, honroutou, toitoi or chanta: nothing, tanyao, a value triplet, two.
pub const STAPLE_OPEN_HONOURS: [u16; 4] = [3858, 794, 4752, 597];
/// What backs another open pattern: nothing, tanyao, a value triplet, two.
pub const STAPLE_OPEN_PATTERN: [u16; 4] = [8158, 1171, 497, 175];
/// Which group gets called: another, a value triplet.
pub const VALUE_CALLED: [u16; 2] = [1226, 8774];
/// How a called kan is made: minkan, kakan.
pub const CALLED_KAN: [u16; 2] = [1596, 8404];
/// The wait of a closed hand: two-sided, closed, edge, two pairs, single.
pub const WAIT_CLOSED: [u16; 5] = [5333, 1901, 676, 1380, 709];
/// The wait of an open hand: two-sided, closed, edge, two pairs, single.
pub const WAIT_OPEN: [u16; 5] = [5026, 1942, 580, 1652, 801];
/// A group that a closed hand did not win on: run, triplet, kan.
pub const SHAPE_HELD_CLOSED: [u16; 3] = [8559, 1378, 63];
/// A group that an open hand neither called nor won on: run, triplet, kan.
pub const SHAPE_HELD_OPEN: [u16; 3] = [8954, 976, 69];
/// A called group: run, triplet, kan.
pub const SHAPE_CALLED: [u16; 3] = [5822, 3970, 208];
/// A concealed group of value honours: run, triplet, kan.
pub const SHAPE_VALUE_HELD: [u16; 3] = [38, 9525, 437];
/// A called group of value honours: run, triplet, kan.
pub const SHAPE_VALUE_CALLED: [u16; 3] = [3, 9259, 738];
/// A run in hand: 123 789, 234 678, 345 567, 456.
pub const RUN_HELD: [u16; 4] = [2484, 2333, 2571, 2611];
/// A chi: 123 789, 234 678, 345 567, 456.
pub const RUN_CALLED: [u16; 4] = [3641, 2232, 2008, 2119];
/// A triplet in hand that is not there to be a yakuhai: 1 9, 2 8, 3 7, 4 6, 5, guest wind, value honour.
pub const TRIPLET_HELD: [u16; 7] = [1828, 1659, 1833, 1766, 1704, 1204, 4];
/// A pon that is not there to be a yakuhai: 1 9, 2 8, 3 7, 4 6, 5, guest wind, value honour.
pub const TRIPLET_CALLED: [u16; 7] = [3031, 1597, 1135, 654, 612, 2966, 5];
/// The pair: 1 9, 2 8, 3 7, 4 6, 5, guest wind, value honour.
pub const PAIR: [u16; 7] = [1650, 1695, 1666, 1821, 2043, 841, 286];
/// Six of seven pairs: 1 9, 2 8, 3 7, 4 6, 5, guest wind, value honour.
pub const SEVEN_PAIRS_HELD: [u16; 7] = [1506, 1544, 1591, 1677, 2088, 942, 653];
/// The seventh pair: 1 9, 2 8, 3 7, 4 6, 5, guest wind, value honour.
pub const SEVEN_PAIRS_WAIT: [u16; 7] = [423, 1322, 1511, 3717, 2223, 35, 768];
/// The winning discard: 1 9, 2 8, 3 7, 4 6, 5, guest wind, value honour.
pub const WON_BY_RON: [u16; 7] = [484, 448, 385, 341, 322, 151, 7869];
/// The winning draw: 1 9, 2 8, 3 7, 4 6, 5, guest wind, value honour.
pub const WON_BY_TSUMO: [u16; 7] = [480, 569, 699, 600, 802, 560, 6291];
/// A run and the groups before it: apart, beside, sharing a kind, two, three.
pub const CONTACT_RUN: [u16; 5] = [3551, 3464, 1484, 807, 694];
/// A triplet and the groups before it: apart, beside, sharing a kind.
pub const CONTACT_TRIPLET: [u16; 3] = [4691, 5274, 35];
/// The pair and the groups: apart, beside, sharing a kind.
pub const CONTACT_PAIR: [u16; 3] = [4348, 4974, 678];
/// Earlier groups in the same suit: 0, 1, 2, 3.
pub const SUIT_LOAD: [u16; 4] = [2952, 2848, 2278, 1922];
/// A five in the hand: plain, red.
pub const FIVE_KEPT: [u16; 2] = [4505, 5495];
/// Copies of the first dora in a closed hand: 0, 1, 2, 3.
pub const DORA_KEPT_CLOSED: [u16; 4] = [1715, 2213, 2848, 3224];
/// Copies of the first dora in an open hand: 0, 1, 2, 3.
pub const DORA_KEPT_OPEN: [u16; 4] = [1702, 2270, 3581, 2447];
