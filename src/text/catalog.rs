//! The messages of one language. The web app fetches them, and native programs have them built in.

use std::cell::RefCell;
use std::rc::Rc;

use fluent_bundle::{FluentBundle, FluentResource};

use crate::language::Language;
use crate::named::Named;

/// Cheap to clone and to compare.
#[derive(Clone)]
pub(crate) struct Catalog {
    pub language: Language,
    pub(super) messages: Rc<RefCell<FluentBundle<FluentResource>>>,
}

impl Catalog {
    pub fn parse(language: Language, source: String) -> Self {
        let mut messages = FluentBundle::new(Vec::from_iter(language.name().parse().ok()));
        // Isolation marks would end up in copied text and in the command's output.
        messages.set_use_isolating(false);
        let catalog = Self { language, messages: Rc::new(RefCell::new(messages)) };
        catalog.add(source);
        catalog
    }

    /// Gives it, and its clones, every message that parses. The tests see to it that all do, and that no id comes twice.
    pub fn add(&self, source: String) {
        let resource = FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable);
        self.messages.borrow_mut().add_resource_overriding(resource);
    }

    /// From the `.ftl` files in the language's folder, which are parsed the first time that they are asked for.
    #[cfg(any(test, not(target_arch = "wasm32")))]
    pub fn built_in(language: Language) -> Self {
        thread_local! {
            static PARSED: RefCell<std::collections::BTreeMap<Language, Catalog>> = RefCell::default();
        }
        let parse = || {
            let catalog = Self::first_part(language);
            catalog.add(built_in_source(&format!("{}/second", language.name())));
            catalog
        };
        PARSED.with_borrow_mut(|parsed| parsed.entry(language).or_insert_with(parse).clone())
    }

    /// Those of them that the first module has.
    #[cfg(any(test, not(target_arch = "wasm32")))]
    pub fn first_part(language: Language) -> Self {
        Self::parse(language, built_in_source(language.name()))
    }
}

/// The `.ftl` files of a folder in `locales`, in a row.
#[cfg(any(test, not(target_arch = "wasm32")))]
fn built_in_source(folder: &str) -> String {
    use include_dir::{Dir, File, include_dir};

    static LOCALES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/locales");
    let files = LOCALES.get_dir(folder).into_iter().flat_map(Dir::files);
    let files = files.filter(|file| file.path().extension().is_some_and(|it| it == "ftl"));
    Vec::from_iter(files.filter_map(File::contents_utf8)).join("\n")
}

impl PartialEq for Catalog {
    fn eq(&self, other: &Self) -> bool {
        self.language == other.language
    }
}
