//! The messages of one language. The web app fetches them, and native programs have them built in.

use std::rc::Rc;

use fluent_bundle::{FluentBundle, FluentResource};

use crate::language::Language;
use crate::named::Named;

/// Cheap to clone and to compare.
#[derive(Clone)]
pub(crate) struct Catalog {
    pub language: Language,
    pub(super) messages: Rc<FluentBundle<FluentResource>>,
}

impl Catalog {
    /// Keeps every message that parses. The tests see to it that all do, and that no id comes twice.
    pub fn parse(language: Language, source: String) -> Self {
        let mut messages = FluentBundle::new(Vec::from_iter(language.name().parse().ok()));
        // Isolation marks would end up in copied text and in the command's output.
        messages.set_use_isolating(false);
        messages.add_resource_overriding(
            FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable),
        );
        Self { language, messages: Rc::new(messages) }
    }

    /// From the `.ftl` files in the language's folder, which are parsed the first time that they are asked for.
    #[cfg(any(test, not(target_arch = "wasm32")))]
    pub fn built_in(language: Language) -> Self {
        use std::cell::RefCell;
        use std::collections::BTreeMap;

        use include_dir::{Dir, File, include_dir};

        static LOCALES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/locales");
        thread_local! {
            static PARSED: RefCell<BTreeMap<Language, Catalog>> = RefCell::default();
        }

        let parse = || {
            let files = LOCALES.get_dir(language.name()).into_iter().flat_map(Dir::files);
            let files = files.filter(|file| file.path().extension().is_some_and(|it| it == "ftl"));
            Self::parse(language, Vec::from_iter(files.filter_map(File::contents_utf8)).join("\n"))
        };
        PARSED.with_borrow_mut(|parsed| parsed.entry(language).or_insert_with(parse).clone())
    }
}

impl PartialEq for Catalog {
    fn eq(&self, other: &Self) -> bool {
        self.language == other.language
    }
}
