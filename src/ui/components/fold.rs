//! Choices that stay out of sight until they are asked for.

use yew::prelude::*;

use super::{Icon, IconName, row_words};
use crate::ui::context::use_remembered;
use crate::ui::platform::page;

#[derive(PartialEq, Properties)]
pub(crate) struct FoldProps {
    /// Its `data-fold`, and the name under which Back and a reload find it as it was left.
    pub name: &'static str,
    pub title: AttrValue,
    #[prop_or_default]
    pub detail: Option<AttrValue>,
    /// Unfolds it, because the rest of the page cannot be understood without it. It does not fold again by itself.
    #[prop_or_default]
    pub needed: bool,
    pub children: Html,
}

/// A row that unfolds its children beneath it.
#[component]
pub(crate) fn Fold(&FoldProps { name, ref title, ref detail, needed, ref children }: &FoldProps) -> Html {
    let (unfolded, unfold) = use_remembered(name, || needed);
    use_effect_with(needed, {
        let unfold = unfold.clone();
        move |&needed| {
            if needed {
                unfold.emit(true);
            }
        }
    });
    // Near the foot of the screen, a tap would otherwise seem to do nothing.
    let (whole, was_tapped) = (use_node_ref(), use_mut_ref(|| false));
    use_effect_with(unfolded, {
        let (whole, was_tapped) = (whole.clone(), was_tapped.clone());
        move |&unfolded| {
            if was_tapped.take()
                && unfolded
                && let Some(whole) = whole.cast()
            {
                page::bring_into_view(&whole);
            }
        }
    });
    let onclick = unfold.reform(move |_| {
        was_tapped.replace(true);
        !unfolded
    });
    html! {
        <div class="folding" ref={whole}>
            <button type="button" class="row fold" data-fold={name} aria-expanded={unfolded.to_string()} {onclick}>
                {row_words(html! { {title} }, detail.clone())}
                <Icon name={IconName::Forward} />
            </button>
            <div class="folded" hidden={!unfolded}>{children.clone()}</div>
        </div>
    }
}
