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
    let terms_of = |chapter: &Chapter| chapter.terms().into_iter().map(|term| text.define(term, rules));
    let nicknames = Nickname::ALL.iter().map(|&name| text.define_nickname(name, rules.scoring()));
    let found = (!query.trim().is_empty())
        .then(|| Definition::search(Chapter::ALL.iter().flat_map(terms_of).chain(nicknames.clone()), &query));
    let label = t!(text, "glossary-search");
    html! {
        <Page screen="glossary" title={t!(text, "glossary")}>
            <div class="text-field" role="search">
                <Icon name={IconName::Search} />
                <input aria-label={label.clone()} placeholder={label} autocomplete="off" autocapitalize="none" spellcheck="false" {oninput} />
            </div>
            <p class="glossary-empty dim" role="status">{found.as_ref().is_some_and(Vec::is_empty).then(|| t!(text, "glossary-none"))}</p>
            if let Some(found) = found {
                {entries(found, None)}
            } else {
                for chapter in Chapter::ALL {
                    <Section title={text.named("chapter", chapter.name())}>{entries(terms_of(chapter), marked)}</Section>
                }
                <Section title={t!(text, "nicknames")}>
                    <Note>{t!(text, "nicknames-note")}</Note>
                    {entries(nicknames, None)}
                </Section>
            }
        </Page>
    }
}

fn entries(definitions: impl IntoIterator<Item = Definition>, marked: Option<Term>) -> Html {
    let cards = definitions.into_iter().map(|definition| {
        let marked = marked.is_some() && definition.term == marked;
        html! {
            <div class="card" aria-current={marked.then_some("true")} data-reveal={marked.then_some("")}>
                <dt><b>{definition.name}</b>{" "}<span class="dim">{definition.also}</span></dt>
                <dd>
                    {definition.meaning}
                    if let Some(term) = definition.term {
                        <TermExample {term} />
                    }
                </dd>
            </div>
        }
    });
    html! { <dl class="glossary columns">{for cards}</dl> }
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
            "Goppaa 5800",
            "Ichisan-ninroku 1300 / 2600",
            "Ichiroku-zanni 1600 / 3200",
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

    fn glossary(language: Language) -> Vec<Definition> {
        let (text, rules) = (Text::new(language, false), Preset::Basic.rules());
        let terms = Chapter::ALL.iter().flat_map(|it| it.terms()).map(|term| text.define(term, rules));
        terms.chain(Nickname::ALL.iter().map(|&name| text.define_nickname(name, rules.scoring()))).collect()
    }

    #[test]
    fn the_word_itself_comes_first_however_it_is_typed() {
        for (language, query, first) in [
            (Language::English, " ZANKU", "Zanku"),
            (Language::English, "3,900", "Zanku"),
            (Language::English, "３９００", "Zanku"),
            (Language::English, "700-1300", "Nanatoosan"),
            (Language::English, "han", "Han"),
            (Language::English, "mangan", "Mangan"),
            (Language::English, "sanma", "Three players"),
            (Language::English, "tanyao", "All simples"),
            (Language::English, "dragons", "Dragon"),
            (Language::English, "kiri", "Kiriage"),
            (Language::Japanese, "ざんく", "ザンク"),
            (Language::Japanese, "こーつ", "刻子"),
            (Language::Chinese, "点炮", "放铳"),
            (Language::Korean, "도라", "도라"),
        ] {
            assert_eq!(Definition::search(glossary(language), query)[0].name, first, "{query}");
        }
    }

    #[test]
    fn every_name_finds_itself_first() {
        for &language in Language::ALL {
            let glossary = glossary(language);
            for entry in &glossary {
                assert_eq!(Definition::search(glossary.clone(), &entry.name)[0].name, entry.name);
            }
        }
    }
}
