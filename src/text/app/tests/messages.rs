//! Checks the `.ftl` files against each other, and against every use of a message in the source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};

use super::families;
use crate::language::Language;
use crate::named::Named;
use crate::text::family_id;
use crate::trainer::course::Lesson;

type Arguments = BTreeSet<String>;

pub(super) fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The path from the root and the text of each such file, however deep.
pub(super) fn files(folder: &Path, extension: &str) -> Vec<(PathBuf, String)> {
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

struct Message {
    file: PathBuf,
    arguments: Arguments,
}

#[derive(Default)]
struct Folder {
    messages: BTreeMap<String, Message>,
    problems: Vec<String>,
}

impl Folder {
    fn read(language: Language) -> Self {
        let mut folder = Self::default();
        for (file, source) in files(&Path::new("locales").join(language.name()), "ftl") {
            folder.add(&file, &source);
        }
        folder
    }

    fn add(&mut self, file: &Path, source: &str) {
        let resource = fluent_syntax::parser::parse(source).unwrap_or_else(|(readable, _)| readable);
        for entry in resource.body {
            match entry {
                Entry::Junk { content } => {
                    self.problems.push(format!("{}: bad syntax in {content:?}", file.display()))
                }
                Entry::Message(message) => {
                    let (id, mut arguments) = (message.id.name, Arguments::new());
                    match message.value {
                        Some(pattern) => variables_of_pattern(&pattern, &mut arguments),
                        None => self.problems.push(format!("{}: {id} has no value", file.display())),
                    }
                    if let Some(other) =
                        self.messages.insert(id.to_owned(), Message { file: file.to_owned(), arguments })
                    {
                        self.problems.push(format!(
                            "{}: {id} is also in {}",
                            file.display(),
                            other.file.display()
                        ));
                    }
                }
                _ => {}
            }
        }
    }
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

#[derive(Debug)]
struct Use {
    file: PathBuf,
    id: String,
    arguments: Arguments,
}

/// Every message that the app asks for. A use in a test keeps no message alive.
fn uses() -> Vec<Use> {
    let mut uses = Vec::new();
    for (file, source) in files(Path::new("src"), "rs") {
        if !file.iter().any(|part| part == "tests" || part == "tests.rs") {
            find_uses(&file, source.parse().unwrap(), &mut uses);
        }
    }
    uses
}

/// Finds `t!(text, "id", name = value)` and `.named("family", name)`, also inside other macros.
fn find_uses(file: &Path, tokens: TokenStream, uses: &mut Vec<Use>) {
    let tokens = Vec::from_iter(tokens);
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        let before: Vec<String> = tokens[index.saturating_sub(2)..index].iter().map(word).collect();
        let inside: Vec<String> = group.stream().into_iter().map(|token| word(&token)).collect();
        let parts: Vec<&[String]> = inside.split(|word| word == ",").collect();
        let literal = |part: &[String]| match part {
            [word] if word.starts_with('"') => word.trim_matches('"').to_owned(),
            _ => panic!("{}: {group} must name its message with a literal", file.display()),
        };
        let mut add = |id, arguments| uses.push(Use { file: file.to_owned(), id, arguments });
        if before == ["t", "!"] {
            let named = parts[2..].iter().filter(|part| part.get(1).is_some_and(|word| word == "="));
            add(literal(parts[1]), named.map(|part| part[0].clone()).collect());
        } else if before == [".", "named"] {
            let family = literal(parts[0]);
            let names = families::names(&family).unwrap_or_else(|| panic!("add {family:?} to families.rs"));
            names.into_iter().for_each(|name| add(family_id(&family, name), Arguments::new()));
        }
        find_uses(file, group.stream(), uses);
    }
}

fn word(token: &TokenTree) -> String {
    if matches!(token, TokenTree::Group(_)) { String::new() } else { token.to_string() }
}

#[test]
fn every_folder_is_a_language() {
    let folders = fs::read_dir(root().join("locales")).unwrap().map(|entry| entry.unwrap().path());
    let folders: BTreeSet<PathBuf> = folders.filter(|path| path.is_dir()).collect();
    assert_eq!(folders, Language::ALL.iter().map(|it| root().join("locales").join(it.name())).collect());
}

#[test]
fn every_file_parses_and_no_id_comes_twice() {
    expect_none(Language::ALL.iter().flat_map(|&language| Folder::read(language).problems));
}

#[test]
fn every_language_has_the_english_messages_with_the_same_arguments() {
    let english = Folder::read(Language::English).messages;
    expect_none(Language::ALL.iter().flat_map(|&language| {
        let (other, name) = (Folder::read(language).messages, language.name());
        let ids: BTreeSet<&String> = english.keys().chain(other.keys()).collect();
        Vec::from_iter(ids.into_iter().filter_map(|id| match (english.get(id), other.get(id)) {
            (Some(ours), Some(theirs)) if ours.arguments == theirs.arguments => None,
            (Some(ours), Some(theirs)) => {
                Some(format!("{id} takes {:?}, but in {name} {:?}", ours.arguments, theirs.arguments))
            }
            (Some(ours), None) => Some(format!("{name} lacks {id} of {}", ours.file.display())),
            (None, _) => Some(format!("{name} has {id}, which English lacks")),
        }))
    }));
}

#[test]
fn every_use_finds_its_message_and_gives_its_arguments() {
    let english = Folder::read(Language::English).messages;
    expect_none(uses().into_iter().filter_map(|Use { file, id, arguments }| match english.get(&id) {
        Some(message) if message.arguments == arguments => None,
        Some(message) => {
            Some(format!("{}: {id} takes {:?}, not {arguments:?}", file.display(), message.arguments))
        }
        None => Some(format!("{}: there is no message {id}", file.display())),
    }));
}

#[test]
fn every_message_is_used() {
    // The course's own tests say each card, with its numbers.
    let cards = Lesson::all().flat_map(Lesson::cards).map(|card| format!("card-{}", card.id));
    let used: BTreeSet<String> = uses().into_iter().map(|it| it.id).chain(cards).collect();
    // The build writes these into the page and the scripts that run without the app.
    let scripts = [files(Path::new("web"), "js"), files(Path::new("xtask/src"), "rs")].concat();
    let in_a_script = |id: &str| scripts.iter().any(|(_, script)| script.contains(&format!("\"{id}\"")));
    let english = Folder::read(Language::English).messages.into_iter();
    let unused = english.filter(|(id, message)| {
        !(used.contains(id) || message.file.ends_with("crash.ftl") && in_a_script(id))
    });
    expect_none(unused.map(|(id, message)| format!("{}: {id} is not used", message.file.display())));
}

#[test]
fn the_checks_see_what_they_are_for() {
    let mut folder = Folder::default();
    folder.add(Path::new("a.ftl"), "one = { $a ->\n *[other] { $b }\n }\ntwo = }\nthree = 3\nthree = 3\n");
    assert_eq!(Vec::from_iter(&folder.messages["one"].arguments), ["a", "b"]);
    assert_eq!(folder.problems, ["a.ftl: bad syntax in \"two = }\\n\"", "a.ftl: three is also in a.ftl"]);

    let mut uses = Vec::new();
    let source = r#"html! { <p>{ t!(a.text(), "one", a = f(1, 2), b = text.named("win", x)) }</p> }"#;
    find_uses(Path::new("a.rs"), source.parse().unwrap(), &mut uses);
    assert_eq!(Vec::from_iter(uses.iter().map(|it| &it.id)), ["one", "win-ron", "win-tsumo"]);
    assert_eq!(Vec::from_iter(&uses[0].arguments), ["a", "b"]);
}
