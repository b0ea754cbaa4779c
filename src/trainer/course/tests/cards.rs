//! The limits that keep a lesson small, and what makes a card true.

use std::collections::BTreeSet;

use super::expect_none;
use crate::hands::explain::{Shortcut, Term};
use crate::language::Language;
use crate::mahjong::Preset;
use crate::named::Named;
use crate::scoring::{Engine, Limit, Yaku};
use crate::text::Text;
use crate::text::testing::{columns, is_wide};
use crate::trainer::course::index::FILES;
use crate::trainer::course::{Card, Lesson, Probe, Unit};
use crate::trainer::facts::Fact;

const MOST_WORDS: usize = 25;
/// About as much to read as that, in a script of wide characters.
const MOST_COLUMNS: usize = 130;
const MOST_NEW_PAYMENTS: usize = 6;

fn words(text: &Text, card: &Card, preset: Preset) -> String {
    let example = card.example(&Engine, preset.rules().scoring());
    text.card(card, preset.rules(), example.as_ref())
        .into_iter()
        .map(|phrase| phrase.words + &phrase.stop)
        .collect()
}

fn cards() -> impl Iterator<Item = &'static Card> {
    Lesson::all().flat_map(Lesson::cards)
}

#[test]
fn every_file_is_in_the_index_once_and_needs_only_earlier_lessons() {
    let ids: BTreeSet<String> =
        Lesson::all().map(Lesson::id).chain(["index", "placement"]).map(|id| format!("{id}.json")).collect();
    assert_eq!(ids, FILES.files().map(|file| file.path().display().to_string()).collect());
    assert_eq!(ids.len(), Lesson::all().count() + 2);
    assert!(Lesson::all().filter_map(Lesson::number).count() >= 24);
    for lesson in Lesson::all() {
        assert_eq!(
            lesson.needs().filter(|&needed| needed < lesson).count(),
            lesson.script().needs.len(),
            "{lesson:?}"
        );
    }
    for (id, named) in
        Probe::all().iter().flat_map(|it| it.cards.iter().chain(&it.after).map(|card| (&it.id, card)))
    {
        assert!(cards().any(|card| card.id == *named && card.facts().next().is_some()), "{id} names {named}");
    }
    assert!(Unit::all().all(|unit| unit.lessons().last() == Some(unit.test()) && unit.test().is_test()));
}

#[test]
fn a_lesson_is_short_opens_on_a_card_and_ends_without_help() {
    let mut problems = Vec::new();
    for lesson in Lesson::all() {
        let (script, minutes) = (lesson.script(), lesson.minutes());
        let last = script.parts.last().unwrap();
        let checks = [
            (!script.parts[0].cards.is_empty(), "opens on no card"),
            (script.parts.iter().all(|part| part.cards.len() <= 2), "has three cards in a row"),
            (script.parts.iter().all(|part| !part.questions.is_empty()), "has a part with no question"),
            (last.helped() < last.questions.len(), "ends with help"),
            (lesson.is_test() || minutes <= 3, "takes over three minutes"),
            (!lesson.is_test() || script.parts.iter().all(|part| part.helped() == 0), "is a test with help"),
        ];
        problems
            .extend(checks.iter().filter(|check| !check.0).map(|check| format!("{lesson:?} {}", check.1)));
    }
    expect_none(problems);
}

#[test]
fn a_lesson_brings_few_new_payments() {
    let mut problems = Vec::new();
    for preset in Preset::ALL {
        let (rules, mut seen) = (preset.rules().scoring(), BTreeSet::new());
        for lesson in Lesson::all() {
            let rows = lesson.cards().flat_map(|card| &card.rows);
            let payments = rows.flat_map(|row| row.cells().map(move |cell| row.payment(cell, rules)));
            // "500 all" is the larger half of "300 / 500", and no new number.
            let halves = |payment: crate::scoring::Payment| match payment.amounts() {
                [first, 0] => vec![[first, 0]],
                [first, second] => vec![[first, second], [second, 0]],
            };
            let new = payments.filter(|&payment| {
                let is_new = !seen.contains(&payment.amounts());
                seen.extend(halves(payment));
                is_new
            });
            let new = new.count();
            problems.extend(
                (new > MOST_NEW_PAYMENTS).then(|| format!("{lesson:?} shows {new} under {preset:?}")),
            );
        }
    }
    expect_none(problems);
}

#[test]
fn a_card_is_short_in_every_language_under_every_preset() {
    let mut problems = BTreeSet::new();
    for (&language, &preset) in Language::ALL.iter().flat_map(|it| std::iter::repeat(it).zip(Preset::ALL)) {
        for card in cards() {
            let said = words(&Text::new(language, true), card, preset);
            let (length, most) = if said.contains(is_wide) {
                (columns(&said), MOST_COLUMNS)
            } else {
                (said.split_whitespace().count(), MOST_WORDS)
            };
            if length > most || said.contains(['[', ']', '\n']) {
                problems.insert(format!("{} ({length}): {said}", card.id));
            }
        }
    }
    expect_none(problems.into_iter().collect());
}

#[test]
fn no_card_has_a_price_or_a_sum_of_fu_written_into_it() {
    let path = |language: &Language| {
        format!("{}/locales/{}/second/lessons.ftl", env!("CARGO_MANIFEST_DIR"), language.name())
    };
    let files = Vec::from_iter(Language::ALL.iter().map(|it| std::fs::read_to_string(path(it)).unwrap()));
    let lines = files
        .iter()
        .flat_map(|file| file.lines())
        .filter(|line| line.starts_with("card-") || line.starts_with(' '));
    // Single digits name tiles and count things. Rounding goes to 10 and to 100.
    let is_allowed = |number: &str| number.len() < 2 || number == "10" || number == "100";
    let has_number = |line: &&str| {
        let outside = line.split('{').map(|piece| piece.split_once('}').map_or(piece, |(_, after)| after));
        !outside.flat_map(|piece| piece.split(|letter: char| !letter.is_ascii_digit())).all(is_allowed)
    };
    expect_none(lines.filter(has_number).map(str::to_owned).collect());
}

#[test]
fn every_example_scores_and_shows_what_its_card_teaches() {
    for (card, preset) in cards().flat_map(|card| std::iter::repeat(card).zip(Preset::ALL)) {
        let example = card.example(&Engine, preset.rules().scoring());
        assert_eq!(example.is_some(), card.has_example(), "{} under {preset:?}", card.id);
        assert!(card.sets.iter().all(|set| set.fu().is_some()), "{}", card.id);
        assert!(card.rows.iter().all(|row| row.cells().count() > 0), "{}", card.id);
        let Some(example) = example else { continue };
        let scored = example.scored();
        assert!(card.yaku.iter().all(|&yaku| scored.has(yaku)), "{}", card.id);
        if card.teaches.iter().any(|idea| idea.name().ends_with("pattern")) {
            assert!(Shortcut::of(example.hand(), scored).holds(scored), "{}", card.id);
        }
    }
}

/// Both names of every yaku and limit, and the other terms as English words.
fn vocabulary(text: &Text) -> Vec<(String, Term)> {
    let plain = "yaku han fu dora indicator ura red-five honba dealer ron tsumo riichi kan closed open run triplet pair \
                 wait terminal honour two-sided closed-wait edge-wait single-wait call wall limit concealed kiriage suit \
                 dragon wind";
    let plain = plain.split(' ').map(|name| (name.to_owned(), Term::from_name(name).unwrap()));
    let winds = [Term::Seat, Term::Round].map(|term| (text.term(term), term));
    let limits = Limit::ALL.iter().map(|&limit| (text.limit(limit), Term::Limit(limit)));
    let yaku = Yaku::ALL
        .iter()
        .filter(|&&yaku| yaku != Yaku::Riichi)
        .map(|&yaku| (text.yaku(yaku), Term::Yaku(yaku)));
    plain.chain(winds).chain(limits).chain(yaku).collect()
}

fn spaced(words: &str) -> String {
    format!(" {} ", words.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), " "))
}

#[test]
fn no_term_is_used_before_it_is_explained() {
    let (english, mut explained, mut problems) = (Text::english(), Vec::new(), Vec::new());
    let vocabulary = vocabulary(&english);
    for card in cards() {
        explained.extend(&card.explains);
        explained.extend(card.facts().filter_map(|fact| match fact {
            Fact::Yaku(yaku) => Some(Term::Yaku(yaku)),
            Fact::Price(_, crate::scoring::Cell::Limit(limit)) => Some(Term::Limit(limit)),
            _ => None,
        }));
        let meanings = card.yaku.iter().map(|&yaku| english.yaku_meaning(yaku));
        let said = [Preset::Basic, Preset::Ema].map(|preset| words(&english, card, preset));
        let said = spaced(&said.into_iter().chain(meanings).collect::<Vec<_>>().join(" "));
        let is_said = |word: &str| {
            [word.to_owned(), format!("{word}s")].iter().any(|form| said.contains(&spaced(form)))
        };
        let mut used: Vec<Term> = vocabulary.iter().filter(|it| is_said(&it.0)).map(|it| it.1).collect();
        let rules = Preset::Basic.rules();
        let example = card.example(&Engine, rules.scoring());
        for &language in Language::ALL {
            used.extend(
                Text::new(language, true).card(card, rules, example.as_ref()).iter().filter_map(|it| it.term),
            );
        }
        // The working under an example names its yaku.
        let worked = example.iter().filter(|_| card.working.contains(crate::hands::explain::Link::Han));
        let named = worked.flat_map(|example| example.scored().yaku_set());
        used.extend(named.map(Term::Yaku));
        let early = used.iter().filter(|term| !explained.contains(term));
        problems.extend(early.map(|term| format!("{} uses {term:?}", card.id)));
    }
    expect_none(problems);
}
