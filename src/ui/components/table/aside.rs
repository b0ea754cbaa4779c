//! A small card over the top of the screen. It blocks nothing, and goes at the next tap.

use yew::prelude::*;

use crate::text::t;
use crate::ui::components::{IconButton, IconName};
use crate::ui::context::{use_key_down, use_notifier, use_text, use_window_event};

#[derive(PartialEq, Properties)]
pub(crate) struct AsideProps {
    pub title: String,
    #[prop_or_default]
    pub alias: Option<String>,
    pub sentence: String,
    /// Called on Escape, and on any click whose default is not prevented.
    pub close: Callback<()>,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub(crate) fn Aside(props: &AsideProps) -> Html {
    let (text, notifier) = (use_text(), use_notifier());
    use_effect_with(props.sentence.clone(), move |sentence| notifier.announce(sentence.clone()));
    use_window_event("click", (), {
        let close = props.close.clone();
        move |event| {
            if !event.default_prevented() {
                close.emit(());
            }
        }
    });
    use_key_down({
        let close = props.close.clone();
        move |event| {
            if event.key() == "Escape" {
                close.emit(());
            }
        }
    });
    html! {
        <div class="term-card" role="dialog" aria-label={props.title.clone()}>
            <p>
                <b>{ &props.title }</b>
                if let Some(alias) = &props.alias {
                    { " " }<span class="dim">{ alias }</span>
                }
            </p>
            <p>{ &props.sentence }</p>
            { props.children.clone() }
            <IconButton icon={IconName::Cross} label={t!(text, "close")} onclick={props.close.reform(|_| ())} />
        </div>
    }
}
