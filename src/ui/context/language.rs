//! The language that the app speaks, which follows the settings as soon as its messages have arrived.

use std::cell::Cell;
use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

use super::{use_device, use_provided, use_settings};
use crate::text::{Catalog, Text};
use crate::trainer::settings::Toggle;
use crate::ui::platform::messages;

/// Whether the chosen language could not be fetched, so that the one before it is still shown.
#[derive(Clone, Copy, PartialEq)]
struct FetchFailed(bool);

#[derive(PartialEq, Properties)]
pub(super) struct LanguageProviderProps {
    /// The messages that the app starts with.
    pub first: Catalog,
    pub children: Html,
}

#[component]
pub(super) fn LanguageProvider(LanguageProviderProps { first, children }: &LanguageProviderProps) -> Html {
    let (settings, device) = (use_settings(), use_device());
    let (catalog, failed) = (use_state_eq(|| first.clone()), use_state_eq(|| FetchFailed(false)));
    let text = Text::from_catalog(Catalog::clone(&catalog), !settings.has(Toggle::EnglishYaku));
    let fetch_failed = *failed;

    use_effect_with(settings.language.unwrap_or_else(|| device.language()), move |&wanted| {
        let is_superseded = Rc::new(Cell::new(false));
        failed.set(FetchFailed(false));
        if wanted != catalog.language {
            let is_superseded = is_superseded.clone();
            spawn_local(async move {
                match messages::fetch_all(wanted).await {
                    _ if is_superseded.get() => {}
                    Ok(fetched) => catalog.set(fetched),
                    Err(_) => failed.set(FetchFailed(true)),
                }
            });
        }
        move || is_superseded.set(true)
    });

    html! {
        <ContextProvider<Text> context={text}>
            <ContextProvider<FetchFailed> context={fetch_failed}>{children.clone()}</ContextProvider<FetchFailed>>
        </ContextProvider<Text>>
    }
}

#[hook]
pub(crate) fn use_text() -> Text {
    use_provided()
}

#[hook]
pub(crate) fn use_language_failed() -> bool {
    use_provided::<FetchFailed>().0
}
