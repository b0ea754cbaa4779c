//! Every term that the app uses, every yaku by both its names, and the nicknames of payments.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::hands::explain::{Chapter, Nickname, Term};
use crate::named::Named;
use crate::text::{Definition, t};
use crate::ui::components::table::TermExample;
use crate::ui::components::{Icon, IconName, Note, Page, Section};
use crate::ui::context::{use_settings, use_text};

#[derive(PartialEq, Properties)]
pub(crate) struct GlossaryPageProps {
    /// The term that the page opens at.
    pub marked: Option<Term>,
}

#[component]
pub(crate) fn GlossaryPage(&GlossaryPageProps { marked }: &GlossaryPageProps) -> Html {
    let (text, rules) = (use_text(), use_settings().rules);
    let query = use_state_eq(String::new);
    let oninput = {
        let query = query.setter();
        move |event: InputEvent| query.set(event.target_unchecked_into::<HtmlInputElement>().value())
    };
    let entry = |definition: Definition, term: Option<Term>| {
        definition.mentions(&query).then(|| entry_card(definition, term, term.is_some() && term == marked))
    };
    let section = |title: String, note: Option<String>, entries: Vec<Html>| {
        (!entries.is_empty()).then(|| {
            html! {
                <Section {title}>
                    if let Some(note) = note {
                        <Note>{note}</Note>
                    }
                    <dl class="glossary columns">{for entries}</dl>
                </Section>
            }
        })
    };
    let chapters = Chapter::ALL.iter().map(|chapter| {
        let entries =
            chapter.terms().into_iter().filter_map(|term| entry(text.define(term, rules), Some(term)));
        section(text.named("chapter", chapter.name()), None, entries.collect())
    });
    let nicknames =
        Nickname::ALL.iter().filter_map(|&name| entry(text.define_nickname(name, rules.scoring()), None));
    let nicknames = section(t!(text, "nicknames"), Some(t!(text, "nicknames-note")), nicknames.collect());
    let sections: Vec<Html> = chapters.chain([nicknames]).flatten().collect();
    let label = t!(text, "glossary-search");
    html! {
        <Page screen="glossary" title={t!(text, "glossary")}>
            <div class="text-field" role="search">
                <Icon name={IconName::Search} />
                <input aria-label={label.clone()} placeholder={label} autocomplete="off" autocapitalize="none" spellcheck="false" {oninput} />
            </div>
            <p class="glossary-empty dim" role="status">{sections.is_empty().then(|| t!(text, "glossary-none"))}</p>
            {for sections}
        </Page>
    }
}

fn entry_card(definition: Definition, term: Option<Term>, marked: bool) -> Html {
    html! {
        <div class="card" aria-current={marked.then_some("true")} data-reveal={marked.then_some("")}>
            <dt><b>{definition.name}</b>{" "}<span class="dim">{definition.also}</span></dt>
            <dd>
                {definition.meaning}
                if let Some(term) = term {
                    <TermExample {term} />
                }
            </dd>
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language;
    use crate::mahjong::Preset;
    use crate::named::Named;
    use crate::text::Text;
    use crate::trainer::settings::Settings;
    use crate::ui::testing::{Harness, words};

    fn page(preset: Preset, fragment: &str) -> String {
        Harness::default().settings(Settings::default().with_rules(preset.rules())).at(fragment).render_page()
    }

    #[test]
    fn nicknames_have_their_payments_and_yaku_both_names() {
        let page = words(&page(Preset::Basic, "#/glossary"));
        for expected in [
            "Zanku 3900",
            "Gonni 5200",
            "Chicchii 7700",
            "Kunroku 9600",
            "Pinpinroku 11600",
            "Gomi 300 / 500",
            "Gottoo 500 / 1000",
            "Nanatoosan 700 / 1300",
            "Tanyao",
            "All simples",
        ] {
            assert!(page.contains(expected), "{expected}");
        }
    }

    #[test]
    fn only_rules_that_round_up_say_so_of_7700_and_11600() {
        let rounded = |preset| page(preset, "#/glossary").matches("round it up").count();
        assert_eq!([rounded(Preset::Basic), rounded(Preset::MLeague)], [0, 2]);
    }

    #[test]
    fn the_term_in_the_address_is_the_one_marked() {
        let page = page(Preset::Basic, "#/glossary/honba");
        let marked: Vec<_> = page.split(r#"aria-current="true""#).skip(1).map(words).collect();
        assert!(marked.len() == 1 && marked[0].starts_with("Honba"), "{marked:?}");
    }

    #[test]
    fn a_word_is_found_however_it_is_typed() {
        let rules = Preset::Basic.rules().scoring();
        let found = |language, query| {
            let text = Text::new(language, false);
            let fits = |name: &&Nickname| text.define_nickname(**name, rules).mentions(query);
            Nickname::ALL.iter().filter(fits).copied().collect::<Vec<_>>()
        };
        for query in [" ZANKU", "3,900", "３９００"] {
            assert_eq!(found(Language::English, query), [Nickname::Zanku], "{query}");
        }
        assert_eq!(found(Language::Japanese, "ざんく"), [Nickname::Zanku]);
        assert_eq!(found(Language::English, "700-1300"), [Nickname::Nanatoosan]);
    }
}
