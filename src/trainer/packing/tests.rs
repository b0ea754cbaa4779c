use enumset::{EnumSet, EnumSetType};

use super::bits::Packer;
use super::*;
use crate::scoring::Yaku;

#[test]
fn the_highest_bit_comes_first_and_zeros_fill_the_last_byte() {
    let mut packer = Packer::new();
    b"foob".iter().for_each(|&byte| packer.put(8, byte).unwrap());
    packer.put(3, 0b101).unwrap();
    let bytes = packer.finish().unwrap();
    assert_eq!(bytes, b"foob\xa0");
    let mut bits = Unpacker::new(bytes, 35);
    assert_eq!(
        [32, 3, 1].map(|width| bits.take(width)),
        [Ok(u32::from_be_bytes(*b"foob")), Ok(0b101), Err(Unfit)]
    );
}

#[test]
fn what_does_not_fit_is_refused_and_not_cut_down() {
    assert_eq!(Packer::new().put(2, 4), Err(Unfit));
    assert_eq!(Packer::new().choice(2, &[1, 2, 3, 4, 5], 5), Err(Unfit));
    assert_eq!(bits_of(EnumSet::all(), &order::FLAGS[..6]), Err(Unfit));
}

#[test]
fn every_variant_has_its_place_in_the_format() {
    fn assert_lists_all<T: EnumSetType + std::fmt::Debug>(order: &[T], room: usize) {
        assert_eq!(order.iter().copied().collect::<EnumSet<T>>(), EnumSet::all());
        assert!(order.len() <= room);
    }
    assert_lists_all(order::SWITCHES, 32);
    assert_lists_all(order::HINTS, 32);
    assert_lists_all(order::TWISTS, 32);
    assert_lists_all(order::FLAGS, 7);
    assert_lists_all(order::MELDS, 8);
    assert_lists_all(order::RIICHI, 4);
}

#[test]
fn the_yaku_keep_their_order() {
    let pinned = "riichi double_riichi ippatsu menzen_tsumo haitei houtei rinshan chankan pinfu tanyao \
        iipeikou jikaze bakaze haku hatsu chun chiitoitsu sanshoku_doujun ittsu chanta toitoi \
        sanankou sanshoku_doukou sankantsu honroutou shousangen honitsu junchan ryanpeikou \
        chinitsu kokushi kokushi_juusanmen suuankou suuankou_tanki daisangen shousuushii \
        daisuushii tsuuiisou chinroutou ryuuiisou chuuren junsei_chuuren suukantsu tenhou \
        chiihou";
    assert_eq!(
        Vec::from_iter(Yaku::ALL.iter().map(|yaku| yaku.name())),
        Vec::from_iter(pinned.split(' ')),
        "links and format 2's bit sets name a yaku by its place, so add one only at the end"
    );
}
