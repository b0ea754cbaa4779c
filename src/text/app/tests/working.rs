//! The chain, the captions, the row, the hints and the glossary.

use enumset::EnumSet;

use super::claims::{dora_han, numbers};
use super::{dealt, japanese};
use crate::hands::dealing::Question;
use crate::hands::explain::{Chain, Link, Regrouped, TableRow, Term};
use crate::hands::slips::{Blame, Diagnosis, Slip, diagnose};
use crate::hands::testing::question;
use crate::hands::typed::yaku_example;
use crate::language::Language;
use crate::mahjong::{Hand, Players, Preset, Ruleset, format_tiles};
use crate::named::Named;
use crate::scoring::{Engine, Limit, Payment, Wait, Yaku};
use crate::text::{ChainLine, Text};
use crate::trainer::settings::Level;

/// Riichi and one dora on a closed wait, with a concealed triplet: 2 han 40 fu.
fn example(honba: u8) -> Question {
    let mut setup = question("345m11678p22246s+5s", "riichi 2m").hand().to_setup();
    setup.honba = honba;
    Question::accept(&Engine, Hand::new(&setup).unwrap(), Ruleset::default()).unwrap()
}

fn diagnosed(question: &Question, answer: Payment) -> Diagnosis {
    diagnose(question.hand(), question.scored(), answer, EnumSet::empty())
}

fn blaming(slips: &[Slip]) -> Blame {
    Blame { slips: slips.to_vec(), yaku: None }
}

/// What is marked as broken stands in brackets.
fn draw(line: &ChainLine) -> String {
    let mark = |text: &str, broken| if broken { format!("[{text}]") } else { text.to_owned() };
    let parts = line
        .parts
        .iter()
        .flat_map(|part| part.sign.map(str::to_owned).into_iter().chain([mark(&part.text, part.broken)]));
    format!("{}: {} | {}", line.label, Vec::from_iter(parts).join(" "), mark(&line.result, line.broken))
}

fn chain(question: &Question, answer: u32) -> Vec<String> {
    Text::english()
        .chain(&Chain::new(question, &diagnosed(question, Payment::Ron(answer))))
        .iter()
        .map(draw)
        .collect()
}

fn captions(question: &Question) -> Vec<String> {
    let regrouped = Regrouped::new(question.hand(), question.scored());
    let parts = regrouped.blocks.iter().flat_map(|block| block.parts.clone()).chain(regrouped.win);
    parts.map(|part| Text::english().caption(part, question.scored())).collect()
}

fn row(row: &TableRow) -> Vec<String> {
    let text = Text::english();
    let cells = row.cells.iter().map(|cell| {
        let mark = if cell.right {
            " right"
        } else if cell.said {
            " said"
        } else {
            ""
        };
        format!("{} {}{mark}", text.heading(cell.heading), text.payment(cell.payment))
    });
    [text.row_title(row)].into_iter().chain(cells).collect()
}

fn hints(text: &Text, question: &Question, level: Level) -> Vec<String> {
    let chips = text.hints(question, level.difficulty()).into_iter();
    chips
        .map(|chip| chip.gloss.map_or(chip.text.clone(), |gloss| format!("{} ({gloss})", chip.text)))
        .collect()
}

#[test]
fn the_chain_marks_the_link_and_the_part_that_broke() {
    let question = example(1);
    let fu = "Fu: base 20 + triplet 4 + closed wait 2 + closed ron 10 = 36, rounded up | 40";
    let right = ["Han: Riichi 1 + Dora 1 | 2", fu, "Pays: Non-dealer ron 2600 + 300 for honba | 2900"];
    assert_eq!(chain(&question, 2900), right);
    assert_eq!(chain(&question, 1600), ["Han: Riichi 1 + [Dora 1] | [2]", right[1], right[2]]);
    let fu = "Fu: base 20 + triplet 4 + closed wait 2 + [closed ron 10] = 36, rounded up | [40]";
    assert_eq!(chain(&question, 2300), [right[0], fu, right[2]]);
    for (said, pays) in [
        (2600, "Pays: Non-dealer ron 2600 + [300 for honba] | [2900]"),
        (4200, "Pays: [Non-dealer ron 2600] + 300 for honba | [2900]"),
        (100, "Pays: Non-dealer ron 2600 + 300 for honba | [2900]"),
    ] {
        assert_eq!(chain(&question, said), [right[0], right[1], pays]);
    }
}

#[test]
fn the_words_to_say_include_the_honba() {
    let said = |text: Text, honba| text.say_it(example(honba).hand(), example(honba).scored());
    assert_eq!(said(Text::english(), 0), "Say “2600”");
    assert_eq!(said(Text::english(), 1), "Say “2600, with honba 2900”");
    assert_eq!(said(japanese(), 1), "申告は「2600は、2900」");
}

#[test]
fn captions_credit_only_what_earned_fu() {
    assert_eq!(captions(&example(0)), ["dora", "triplet 4", "closed wait 2", "closed ron 10"]);
    assert_eq!(captions(&question("123m567p22789s33z+2s", "riichi")), ["triplet 2", "closed ron 10"]);
    assert_eq!(captions(&question("345m11678p22246s+5s", "riichi 1s")), ["dora ×3"]);
}

#[test]
fn a_miss_on_the_table_marks_both_cells() {
    let question = example(0);
    let missed = |answer, slips: &[Slip]| {
        let diagnosis =
            Diagnosis::recall(question.hand(), question.scored(), Payment::Ron(answer), &blaming(slips));
        TableRow::of_miss(question.scored(), &diagnosis).as_ref().map(row)
    };
    let title = "Non-dealer ron, 40 fu";
    assert_eq!(
        missed(5200, &[Slip::NeighbourCell]).unwrap(),
        [title, "1 han 1300", "2 han 2600 right", "3 han 5200 said", "4 han 8000"]
    );
    assert_eq!(
        missed(2000, &[Slip::NeighbourCell]).unwrap(),
        [title, "1 han 1300", "2 han 30 fu 2000 said", "2 han 2600 right", "3 han 5200"]
    );
    assert_eq!(missed(1300, &[Slip::DoraMissed]), None);
    assert_eq!(missed(2600, &[]), None);
}

#[test]
fn show_me_points_to_the_cell_and_keeps_the_answer_back() {
    let (question, text) = (example(1), Text::english());
    assert_eq!(
        text.show_row(question.hand(), question.scored()),
        "Non-dealer ron: find 2 han 40 fu. Add 300 for honba."
    );
}

#[test]
fn hints_gloss_yaku_at_intro_and_count_the_dora_of_a_yakuman() {
    let (english, toitoi) = (Text::english(), question("333m99s44z[777p][222s]+9s", ""));
    assert_eq!(hints(&english, &toitoi, Level::Intro), ["Toitoi (All triplets)", "2 han", "40 fu", "Dora 0"]);
    assert_eq!(hints(&japanese(), &toitoi, Level::Intro)[0], "対々和");
    assert_eq!(hints(&Text::new(Language::English, false), &toitoi, Level::Intro)[0], "All triplets");
    assert_eq!(hints(&english, &toitoi, Level::Intermediate), ["2 han"]);
    assert!(hints(&english, &toitoi, Level::Standard).is_empty());

    let yakuman = question("23m99p777z[555z][666z]+4m", "8p");
    assert_eq!(
        hints(&english, &yakuman, Level::Intro),
        ["Daisangen (Big three dragons)", "Yakuman", "2 dora, not counted"]
    );
}

#[test]
fn the_working_of_every_dealt_hand_adds_up() {
    let text = Text::english();
    for (_, question) in dealt() {
        let (hand, scored) = (question.hand(), question.scored());
        let lines = text.chain(&Chain::new(&question, &Diagnosis::Right));
        assert_eq!(lines.iter().any(|line| line.link == Link::Fu), scored.han() < 5);
        for line in lines.iter().filter(|line| line.link != Link::Pays && scored.yakuman() == 0) {
            let terms = line.parts.iter().filter(|part| part.sign != Some("="));
            let sum: u32 = terms.flat_map(|part| numbers(&part.text)).sum();
            let total = if line.link == Link::Fu && sum != 25 { sum.next_multiple_of(10) } else { sum };
            assert_eq!(numbers(&line.result), [total], "{}", draw(line));
        }

        let (dora, fu): (Vec<String>, Vec<String>) = captions(&question)
            .into_iter()
            .partition(|caption| ["dora", "ura", "red"].iter().any(|sort| caption.starts_with(sort)));
        let captioned: u32 = fu.iter().flat_map(|caption| numbers(caption)).sum();
        assert!(!fu.iter().any(|caption| caption.starts_with("two-")), "{fu:?}");
        if scored.limit().is_some() || scored.has(Yaku::Chiitoitsu) {
            assert!(fu.is_empty(), "{fu:?}");
        } else {
            assert_eq!((20 + captioned).next_multiple_of(10), u32::from(scored.fu()), "{fu:?}");
        }

        let indicators = [hand.dora_indicators(), hand.ura_indicators()].concat();
        let held = dora_han(hand, &indicators, |_| true)
            + hand.tiles().iter().filter(|tile| tile.is_red()).count() as u32;
        let captioned: u32 = dora.iter().map(|caption| numbers(caption).pop().unwrap_or(1)).sum();
        let held = held + u32::from(hand.kita());
        let of_norths = Regrouped::new(hand, scored).kita.into_iter().flat_map(|norths| norths.parts);
        let of_norths: u32 =
            of_norths.map(|part| numbers(&text.caption(part, scored)).pop().unwrap_or(1)).sum();
        assert_eq!(captioned + of_norths, if scored.yakuman() > 0 { 0 } else { held });
        assert_eq!(numbers(hints(&text, &question, Level::Intro).last().unwrap()), [held]);
        for piece in Regrouped::new(hand, scored).blocks.iter().flat_map(|block| &block.pieces) {
            let indicated = indicators.iter().any(|shown| hand.dora_of(shown.kind()) == piece.tile.kind());
            assert_eq!(piece.dora, indicated || piece.tile.is_red());
        }

        for mistake in Slip::ALL.iter().flat_map(|slip| slip.mistakes(hand, scored)) {
            let diagnosis = Diagnosis::recall(hand, scored, mistake.payment, &blaming(&[mistake.slip]));
            let chain = Chain::new(&question, &diagnosis);
            let blamed = |link| chain.parts(link).into_iter().any(|part| chain.blames(part));
            assert_eq!(chain.links().filter(|&link| Some(link) == chain.broken).count(), 1, "{mistake:?}");
            assert!(chain.links().all(|link| Some(link) == chain.broken || !blamed(link)), "{mistake:?}");
            if let Some(row) = TableRow::of_miss(scored, &diagnosis) {
                let total = |payment: Payment| payment.with_honba_of(hand);
                let right = row.cells.iter().filter(|cell| cell.right).map(|cell| total(cell.payment));
                let said = row.cells.iter().filter(|cell| cell.said).map(|cell| total(cell.payment));
                assert_eq!(
                    (right.collect(), said.collect()),
                    (vec![scored.payment()], vec![mistake.payment])
                );
                assert!(row.cells.len() <= 4);
            }
        }
    }
}

#[test]
fn the_example_of_a_yaku_is_part_of_a_hand_that_has_it() {
    let mut shown = 0;
    for &yaku in Yaku::ALL {
        let Some(example) = Term::Yaku(yaku).example() else { continue };
        let won = yaku_example(&Engine, yaku, Ruleset::default()).unwrap();
        assert!(won.scored().has(yaku));
        let mut left = won.hand().tiles().to_vec();
        for tile in example.groups.concat() {
            left.remove(
                left.iter().position(|&held| held == tile).unwrap_or_else(|| panic!("{yaku:?}: {tile}")),
            );
        }
        shown += 1;
    }
    // All but the ten of circumstance and the two of winds.
    assert_eq!(shown, Yaku::ALL.len() - 12);
}

#[test]
fn examples_lead_where_the_rules_say() {
    for term in [Term::Dora, Term::Ura, Term::Indicator] {
        let example = term.example().unwrap();
        let dora =
            example.groups.concat().into_iter().map(|shown| shown.kind().dora_with(Players::Four).into());
        assert_eq!(example.leads_to, Vec::from_iter(dora));
    }
    for wait in [Wait::TwoSided, Wait::Closed, Wait::Edge, Wait::TwoPairs, Wait::Single] {
        let example = Term::Wait(wait).example().unwrap();
        let waiting = format_tiles(&example.groups.concat());
        let rest = match wait {
            Wait::TwoPairs => "",
            Wait::Single => "555z",
            _ => "55z",
        };
        for tile in example.leads_to {
            let won = question(&format!("123m789m999s{waiting}{rest}+{tile}"), "riichi");
            assert_eq!(won.scored().reading().wait(), wait);
        }
    }
}

#[test]
fn what_depends_on_the_rules_is_said_for_the_chosen_ones() {
    let text = Text::english();
    let [tenhou, ema] = [Preset::Tenhou, Preset::Ema].map(|preset| preset.rules().scoring());
    let about = |limit, rules| numbers(&text.term_meaning(Term::Limit(limit), rules, Players::Four));
    assert_eq!(about(Limit::Mangan, tenhou), [5, 4, 40, 3, 70, 8000, 12000]);
    assert_eq!(about(Limit::Mangan, ema), [5, 4, 30, 3, 60, 8000, 12000]);
    assert_eq!(about(Limit::Yakuman, tenhou), [13, 32000, 48000]);
    assert_eq!(about(Limit::Yakuman, ema), [32000, 48000]);
    let double_wind =
        |rules| numbers(text.fu_rules(rules).iter().find(|line| line.contains("both")).unwrap());
    assert_eq!([double_wind(tenhou), double_wind(ema)], [[4], [2]]);
    assert_eq!(text.rules(Preset::Ema.rules()), "EMA 2025 rules");
}
