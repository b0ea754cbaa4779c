//! The example hands of the references. The engine prices them, like any typed hand.

use super::{Draft, Worth};
use crate::hands::dealing::Question;
use crate::mahjong::{Flag, Riichi, Ruleset, Win, Wind};
use crate::scoring::MahjongEngine;
use crate::scoring::Yaku::{self, *};

/// A hand with this yaku, and with as little else as may be.
pub(crate) fn yaku_example(engine: &dyn MahjongEngine, yaku: Yaku, rules: Ruleset) -> Option<Question> {
    let notation = match yaku {
        Yaku::Riichi | DoubleRiichi | Ippatsu | MenzenTsumo | Tenhou | Chiihou => "123m567p46s999s22z5s",
        Haitei | Houtei | Chankan => "567p46s22z[123m][999s]5s",
        Rinshan => "567p46s22z[123m][9999s]5s",
        Pinfu => "123567m789p3488s5s",
        Tanyao => "234m555p678s46s22p5s",
        Iipeikou => "223344m789p46s99s5s",
        Jikaze => "123m567p34s99s[222z]5s",
        Bakaze => "123m567p34s99s[111z]5s",
        Haku => "123m567p34s99s[555z]5s",
        Hatsu => "123m567p34s99s[666z]5s",
        Chun => "123m567p34s99s[777z]5s",
        Chiitoitsu => "1144m2288p3377s3z3z",
        SanshokuDoujun => "345m345p35s789s33z4s",
        Ittsu => "12345689p234s99m7p",
        Chanta => "123m789p12s99s333z3s",
        Toitoi => "333m99s44z[777p][222s]9s",
        Sanankou => "222m666p999s34s44z5s",
        SanshokuDoukou => "333m78s99p[333p][333s]6s",
        Sankantsu => "34s99m[2222m][7777p]{9999s}5s",
        Honroutou => "111m99s44z[999p][333z]9s",
        Shousangen => "23m567p77z[555z][666z]4m",
        Honitsu => "12346888p33z999p5p",
        Junchan => "123m789p12s99s999m3s",
        Ryanpeikou => "223344m66778p99s8p",
        Chinitsu => "1112344566788s8s",
        Kokushi => "19m19p19s1234566z7z",
        KokushiJuusanmen => "19m19p19s1234567z1m",
        Suuankou => "222m666p999s33s44z3s",
        SuuankouTanki => "222m666p999s333s4z4z",
        Daisangen => "23m99p777z[555z][666z]4m",
        Shousuushii => "23m11122z[333z][444z]4m",
        Daisuushii => "5m111222z[333z][444z]5m",
        Tsuuiisou => "1115566z[333z][444z]5z",
        Chinroutou => "111m99s11p[999p][999m]9s",
        Ryuuiisou => "23466688s66z[333s]6z",
        Chuuren => "1112345578999m6m",
        JunseiChuuren => "1112345678999m5m",
        Suukantsu => "5s[2222m][7777p]{9999s}[3333z]5s",
    };
    let mut draft = Draft::default();
    draft.flags.extend(Flag::from_name(yaku.name()));
    match yaku {
        Yaku::Riichi | Ippatsu => draft.riichi = Riichi::Single,
        DoubleRiichi => draft.riichi = Riichi::Double,
        MenzenTsumo | Haitei | Rinshan | Suuankou | Chiihou => draft.win = Win::Tsumo,
        Tenhou => (draft.win, draft.seat) = (Win::Tsumo, Wind::East),
        _ => {}
    }
    priced(engine, draft, notation, rules)
}

/// One hand for each pattern, and two that need counting.
pub(crate) fn fu_examples(engine: &dyn MahjongEngine, rules: Ruleset) -> Vec<Question> {
    let examples = [
        ("123567m789p3488s5s", Win::Tsumo),
        ("1144m2288p3377s3z3z", Win::Ron),
        ("234m555p678s46s22p5s", Win::Ron),
        ("123m567p34s99s[777z]5s", Win::Ron),
        ("333m99s44z[777p][222s]9s", Win::Ron),
        ("999m567p12s66z{5555z}3s", Win::Tsumo),
    ];
    let example = |(notation, win)| priced(engine, Draft { win, ..Draft::default() }, notation, rules);
    examples.into_iter().filter_map(example).collect()
}

fn priced(engine: &dyn MahjongEngine, mut draft: Draft, notation: &str, rules: Ruleset) -> Option<Question> {
    draft.read(notation).ok()?;
    if let Worth::Win(won) = draft.worth(engine, rules) { Some(*won) } else { None }
}
