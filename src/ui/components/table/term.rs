//! Words that can be tapped for their meaning.

use yew::prelude::*;

use super::{Aside, TileRow, keep_focus};
use crate::hands::explain::Term;
use crate::mahjong::{Players, Ruleset};
use crate::text::t;
use crate::trainer::links::Route;
use crate::ui::components::{Icon, IconName};
use crate::ui::context::{use_navigator, use_text};

#[derive(Clone, PartialEq)]
struct OpenTerm(UseStateHandle<Option<Term>>);

/// The term whose card is open, so that its tiles can be highlighted.
#[hook]
pub(crate) fn use_open_term() -> Option<Term> {
    use_context::<OpenTerm>().and_then(|open| *open.0)
}

#[derive(PartialEq, Properties)]
pub(crate) struct TermsProps {
    /// The meaning of some terms depends on them.
    pub rules: Ruleset,
    pub players: Players,
    /// An open card closes when this changes.
    #[prop_or_default]
    pub screen_number: usize,
    pub children: Html,
}

/// Shows the card of any [`TermButton`] inside it, one at a time.
#[component]
pub(crate) fn Terms(props: &TermsProps) -> Html {
    let (text, navigator, open) = (use_text(), use_navigator(), use_state_eq(|| None));
    let close = use_callback(open.setter(), |(), open| open.set(None));
    use_effect_with(props.screen_number, {
        let close = close.clone();
        move |_| close.emit(())
    });
    html! {
        <ContextProvider<OpenTerm> context={OpenTerm(open.clone())}>
            { props.children.clone() }
            if let Some(term) = *open {
                <Aside
                    title={text.term(term)}
                    alias={text.term_alias(term)}
                    sentence={text.term_meaning(term, props.rules, props.players)}
                    {close}
                >
                    <TermExample {term} />
                    <button type="button" class="to-glossary" onclick={navigator.to(Route::Glossary(Some(term)))}>
                        { t!(text, "open-in-glossary") }<Icon name={IconName::Forward} />
                    </button>
                </Aside>
            }
        </ContextProvider<OpenTerm>>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct TermButtonProps {
    pub term: Term,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

/// A word that opens its card. Outside [`Terms`] it is only the word.
#[component]
pub(crate) fn TermButton(props: &TermButtonProps) -> Html {
    let Some(OpenTerm(open)) = use_context() else {
        return html! { <span class={props.class.clone()}>{ props.children.clone() }</span> };
    };
    let (term, is_open) = (props.term, *open == Some(props.term));
    let onclick = move |event: MouseEvent| {
        // Any other click closes the card.
        event.prevent_default();
        open.set((!is_open).then_some(term));
    };
    html! {
        <button type="button" class="term" aria-expanded={is_open.to_string()} {onclick} onmousedown={keep_focus}>
            <span class={props.class.clone()}>{ props.children.clone() }</span>
        </button>
    }
}

/// Words that open this term's card.
pub(crate) fn term_button(term: Term, words: String) -> Html {
    html! { <TermButton {term}>{ words }</TermButton> }
}

#[derive(PartialEq, Properties)]
pub(crate) struct TermExampleProps {
    pub term: Term,
}

/// The tiles that show what a term means, if any can.
#[component]
pub(crate) fn TermExample(TermExampleProps { term }: &TermExampleProps) -> Html {
    let Some(example) = term.example() else { return Html::default() };
    html! {
        <p class="term-example">
            for tiles in example.groups {
                <TileRow {tiles} />
            }
            if !example.leads_to.is_empty() {
                <span>{ "→" }</span>
                <TileRow tiles={example.leads_to} />
            }
        </p>
    }
}
