//! Whether part of a run's screen is shown, or only laid out in readiness.

use yew::prelude::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Presence {
    #[default]
    Shown,
    /// It is hidden from eye and screen reader, takes no key, and has none of the attributes that outside tools read.
    Prepared,
}

impl Presence {
    /// The value of such an attribute.
    pub fn tag<T>(self, value: T) -> Option<T> {
        (self == Self::Shown).then_some(value)
    }
}

#[hook]
pub(crate) fn use_presence() -> Presence {
    use_context().unwrap_or_default()
}

#[derive(PartialEq, Properties)]
pub(crate) struct LayerProps {
    pub presence: Presence,
    pub children: Html,
}

/// A felt or a dock of a run. Prepared ones lie in the same place as those that are shown.
#[component]
pub(crate) fn Layer(&LayerProps { presence, ref children }: &LayerProps) -> Html {
    let is_prepared = presence == Presence::Prepared;
    html! {
        <div class={classes!("turn", is_prepared.then_some("prepared"))} aria-hidden={is_prepared.then_some("true")}>
            <ContextProvider<Presence> context={presence}>{ children.clone() }</ContextProvider<Presence>>
        </div>
    }
}
