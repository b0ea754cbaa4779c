//! Checks every use of a message against the `.ftl` files of every language.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};

use super::families;
use crate::language::Language;
use crate::mahjong::TableRules;
use crate::named::Named;
use crate::scoring::Engine;
use crate::text::{Text, family_id};
use crate::trainer::course::Lesson;

type Arguments = BTreeSet<String>;
/// The arguments of each message, by its id.
type Messages = BTreeMap<String, Arguments>;
/// Each id that is asked for, with the arguments that it is given.
type Uses = BTreeSet<(String, Arguments)>;

/// The only files that may call `Text::message`: for `t!` and `Text::named`, and for the cards of lessons.
const MAY_BUILD_IDS: [&str; 2] = ["src/text/mod.rs", "src/text/app/lessons.rs"];

#[test]
fn every_language_has_exactly_the_messages_that_are_used_with_their_arguments() {
    let mut uses = uses_outside_the_app();
    for (file, source) in files(Path::new("src"), "rs") {
        // A use in a test keeps no message alive.
        if !file.iter().filter_map(|part| part.to_str()).any(is_test_code) {
            find_uses(&file, source.parse().unwrap(), &mut uses);
        }
    }
    uses.extend(uses_by_cards(&parse(&source_of(Language::English), &mut Vec::new())));
    expect_none(Language::ALL.iter().flat_map(|&language| {
        let problems = problems(&source_of(language), &uses).into_iter();
        problems.map(move |problem| format!("locales/{}: {problem}", language.name()))
    }));
}

#[test]
fn every_folder_is_a_language() {
    let folders = fs::read_dir(root().join("locales")).unwrap().map(|entry| entry.unwrap().path());
    let folders: BTreeSet<PathBuf> = folders.filter(|path| path.is_dir()).collect();
    assert_eq!(folders, Language::ALL.iter().map(|it| root().join("locales").join(it.name())).collect());
}

#[test]
fn the_check_sees_each_kind_of_problem() {
    let code = r#"html! { { t!(a.text(), "one", a = f(1, 2), b = text.named("win", x)) } { t!(text, "two") } }
        mod tests { t!(text, "three") }"#;
    let mut uses = Uses::new();
    find_uses(Path::new("a.rs"), code.parse().unwrap(), &mut uses);
    let source =
        "one = { $a ->\n *[other] { $b }\n }\ntwo = { $c }\nbad = }\nthree = 3\nthree = 3\nwin-ron = Ron\n";
    let expected = [
        r#"bad syntax in "bad = }\n""#,
        "three comes twice",
        r#"two takes {"c"}, but is given {}"#,
        "win-tsumo is missing",
        "three is not used",
    ];
    assert_eq!(problems(source, &uses), expected);
}

fn problems(source: &str, uses: &Uses) -> Vec<String> {
    let mut problems = Vec::new();
    let messages = parse(source, &mut problems);
    for (id, given) in uses {
        match messages.get(id) {
            Some(taken) if taken == given => {}
            Some(taken) => problems.push(format!("{id} takes {taken:?}, but is given {given:?}")),
            None => problems.push(format!("{id} is missing")),
        }
    }
    let used = BTreeSet::from_iter(uses.iter().map(|(id, _)| id));
    problems.extend(messages.keys().filter(|id| !used.contains(id)).map(|id| format!("{id} is not used")));
    problems
}

/// All the `.ftl` files of a language in a row.
pub(super) fn source_of(language: Language) -> String {
    let files = files(&Path::new("locales").join(language.name()), "ftl");
    files.into_iter().map(|(_, source)| source + "\n").collect()
}

fn parse(source: &str, problems: &mut Vec<String>) -> Messages {
    let mut messages = Messages::new();
    for entry in fluent_syntax::parser::parse(source).unwrap_or_else(|(readable, _)| readable).body {
        match entry {
            Entry::Junk { content } => problems.push(format!("bad syntax in {content:?}")),
            Entry::Message(message) => {
                // One that has only attributes counts as missing.
                let Some(pattern) = message.value else { continue };
                let (id, mut arguments) = (message.id.name, Arguments::new());
                variables_of_pattern(&pattern, &mut arguments);
                problems
                    .extend(messages.insert(id.to_owned(), arguments).map(|_| format!("{id} comes twice")));
            }
            _ => {}
        }
    }
    messages
}

fn variables_of_pattern(pattern: &Pattern<&str>, found: &mut Arguments) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            variables_of_expression(expression, found);
        }
    }
}

fn variables_of_expression(expression: &Expression<&str>, found: &mut Arguments) {
    let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
    match inline {
        InlineExpression::VariableReference { id } => found.extend([id.name.to_owned()]),
        InlineExpression::Placeable { expression } => variables_of_expression(expression, found),
        _ => {}
    }
    if let Expression::Select { variants, .. } = expression {
        variants.iter().for_each(|variant| variables_of_pattern(&variant.value, found));
    }
}

fn is_test_code(name: &str) -> bool {
    name == "tests" || name == "testing.rs" || name.ends_with("tests.rs")
}

/// Finds `t!(text, "id", name = value)` and `.named("family", name)`, also inside other macros.
fn find_uses(file: &Path, tokens: TokenStream, uses: &mut Uses) {
    let word = |token: &TokenTree| match token {
        TokenTree::Group(_) => String::new(),
        _ => token.to_string(),
    };
    let tokens = Vec::from_iter(tokens);
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        let before = Vec::from_iter(tokens[index.saturating_sub(2)..index].iter().map(word)).join(" ");
        let inside = Vec::from_iter(group.stream().into_iter().map(|token| word(&token)));
        let parts = Vec::from_iter(inside.split(|word| word == ","));
        let literal = |part: &[String]| match part {
            [word] if word.starts_with('"') => word.trim_matches('"').to_owned(),
            _ => panic!("{}: {group} must name its message with a literal", file.display()),
        };
        match before.as_str() {
            "mod tests" => continue,
            "t !" => {
                let named = parts[2..].iter().filter_map(|part| part.first().cloned());
                uses.insert((literal(parts[1]), named.collect()));
            }
            ". named" => {
                let family = literal(parts[0]);
                let names =
                    families::names(&family).unwrap_or_else(|| panic!("add {family:?} to families.rs"));
                uses.extend(names.into_iter().map(|name| (family_id(&family, name), Arguments::new())));
            }
            ". message" if parts.len() > 1 && !MAY_BUILD_IDS.map(Path::new).contains(&file) => {
                panic!("{}: use t! or Text::named for {group}, so that its id is checked", file.display())
            }
            _ => {}
        }
        find_uses(file, group.stream(), uses);
    }
}

/// A card is offered more arguments than it needs. Those that count are the ones that its English takes.
fn uses_by_cards(english: &Messages) -> impl Iterator<Item = (String, Arguments)> {
    let (text, rules) = (Text::english(), TableRules::default());
    Lesson::all().flat_map(Lesson::cards).map(move |card| {
        let id = format!("card-{}", card.id);
        let offered = text.card_arguments(card, rules, card.example(&Engine, rules.scoring()).as_ref());
        let taken =
            english.get(&id).into_iter().flatten().filter(|name| offered.get(name.as_str()).is_some());
        (id, taken.cloned().collect())
    })
}

/// The messages that the build writes into the page, the manifest and the crash screen. None has arguments.
fn uses_outside_the_app() -> Uses {
    let mut sources = [files(Path::new("web"), "js"), files(Path::new("xtask/src"), "rs")].concat();
    sources.push(("index.html".into(), fs::read_to_string(root().join("index.html")).unwrap()));
    let mut uses = Uses::new();
    for (file, source) in sources {
        // The pieces between quotes, each with the piece before it.
        let pieces = Vec::from_iter(source.split("#[cfg(test)]").next().unwrap().split('"'));
        let ids = pieces.iter().zip(&pieces[1..]).filter(|(before, piece)| {
            match file.extension().and_then(|it| it.to_str()) {
                Some("html") => before.ends_with("data-text="),
                Some("js") => piece.starts_with("crash-"),
                _ => before.ends_with("plain_message("),
            }
        });
        uses.extend(ids.map(|(_, &id)| (id.to_owned(), Arguments::new())));
    }
    uses
}

pub(super) fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The path from the root and the text of each such file, however deep.
fn files(folder: &Path, extension: &str) -> Vec<(PathBuf, String)> {
    let mut found = Vec::new();
    for path in fs::read_dir(root().join(folder)).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(files(&path, extension));
        } else if path.extension().is_some_and(|it| it == extension) {
            found.push((path.strip_prefix(root()).unwrap().to_owned(), fs::read_to_string(&path).unwrap()));
        }
    }
    found
}

#[track_caller]
pub(super) fn expect_none(problems: impl IntoIterator<Item = String>) {
    let problems = Vec::from_iter(problems);
    assert!(problems.is_empty(), "\n{}\n", problems.join("\n"));
}
