//! Holds each language to its `terms.toml`, and to one order of han and fu.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement};
use serde::Deserialize;

use super::messages::{expect_none, root, source_of};
use crate::hands::explain::Regrouped;
use crate::hands::testing::question;
use crate::language::Language;
use crate::named::Named;
use crate::text::Text;
use crate::trainer::settings::{Hint, Level};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Terms {
    other_names_in: Vec<String>,
    /// Each term, with the words that it stands in place of.
    terms: BTreeMap<String, Vec<String>>,
}

impl Terms {
    fn breaches(&self, source: &str) -> Vec<String> {
        let gives_other_names = |id: &String| id.starts_with("also-") || self.other_names_in.contains(id);
        let messages = messages(source).into_iter().filter(|(id, _)| !gives_other_names(id));
        let mut breaches = Vec::new();
        for (id, words) in messages {
            for (term, avoided) in &self.terms {
                let found = avoided.iter().filter(|word| words.contains(*word));
                breaches.extend(found.map(|word| format!("{id} says {word} for {term}")));
            }
        }
        breaches
    }
}

/// Each message's id and words, in lower case, with `#` for each number and argument.
fn messages(source: &str) -> Vec<(String, String)> {
    let entries = fluent_syntax::parser::parse(source).unwrap().body.into_iter();
    let messages = entries.filter_map(|entry| match entry {
        Entry::Message(message) => Some((message.id.name.to_owned(), words(&message.value?))),
        _ => None,
    });
    messages.collect()
}

fn words(pattern: &Pattern<&str>) -> String {
    let pieces = pattern.elements.iter().map(|element| match element {
        PatternElement::TextElement { value } => value.to_lowercase(),
        PatternElement::Placeable { expression: Expression::Inline(_) } => "#".to_owned(),
        PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
            Vec::from_iter(variants.iter().map(|variant| words(&variant.value))).join("\n")
        }
    });
    let marked = String::from_iter(pieces).replace(|it: char| it.is_ascii_digit(), "#");
    let mut characters = Vec::from_iter(marked.chars());
    characters.dedup_by(|one, other| (*one, *other) == ('#', '#'));
    String::from_iter(characters)
}

#[test]
fn every_language_keeps_to_its_terms() {
    for &language in Language::ALL {
        let folder = Path::new("locales").join(language.name());
        let list = fs::read_to_string(root().join(&folder).join("terms.toml")).unwrap();
        let list: Terms = basic_toml::from_str(&list).unwrap();
        let source = source_of(language);
        expect_none(list.breaches(&source));
        let messages = messages(&source);
        let unused =
            list.terms.keys().filter(|term| !messages.iter().any(|(_, words)| words.contains(*term)));
        expect_none(unused.map(|term| format!("{} never says {term}", language.name())));
    }
}

#[test]
fn a_stray_word_or_order_is_seen() {
    let list = "other_names_in = ['also']\nterms = { '#符#翻' = ['#翻#符'], 'リーチ' = ['立直'] }";
    let list: Terms = basic_toml::from_str(list).unwrap();
    let source = "a = { $han }翻30符\nb = { $n ->\n *[other] 立直\n }\nalso = 立直\nc = 30符3翻のリーチ\n";
    assert_eq!(list.breaches(source), ["a says #翻#符 for #符#翻", "b says 立直 for リーチ"]);
}

#[test]
fn hints_give_han_and_fu_in_the_order_that_the_language_says_them() {
    let question = question("345m11678p22246s+5s", "riichi 2m");
    for &language in Language::ALL {
        let text = Text::new(language, false);
        let chips = text.hints(&question, Level::Intro.difficulty()).into_iter();
        let count = chips.filter(|chip| matches!(chip.hint, Hint::Han | Hint::Fu)).map(|chip| chip.text);
        assert_eq!(String::from_iter(count).replace(' ', ""), text.han_fu(2, 40).replace(' ', ""));
    }
}

#[test]
fn a_caption_of_fu_has_its_unit_where_a_bare_number_would_name_a_tile() {
    let question = question("345m11678p22246s+5s", "riichi 2m");
    let regrouped = Regrouped::new(question.hand(), question.scored());
    let expected = [
        (Language::Japanese, "カンチャン待ち 2符"),
        (Language::Chinese, "嵌张听 2符"),
        (Language::Korean, "간짱 대기 2부"),
    ];
    for (language, caption) in expected {
        let text = Text::new(language, false);
        let mut parts = regrouped.blocks.iter().flat_map(|block| &block.parts);
        assert!(parts.any(|&part| text.caption(part, question.scored()) == caption), "{caption}");
    }
}
