//! The root component: the contexts, the page that the address names, and the tabs.

use std::rc::Rc;

use gloo_events::EventListener;
use yew::prelude::*;

use super::components::{Tab, TabBar};
use super::context::{
    Environment, Providers, use_device, use_history_entry, use_second_module, use_settings, use_text,
};
use super::effects::Effects;
use super::pages::*;
use super::platform::{page, window};
use super::storage_events::StorageEvents;
use crate::named::Named;
use crate::split::{self, wasm_split};
use crate::trainer::links::{Address, Route};
use crate::trainer::settings::{Theme, Toggle};

#[derive(PartialEq, Properties)]
pub(crate) struct AppProps {
    pub environment: Rc<Environment>,
}

#[component]
pub(crate) fn App(AppProps { environment }: &AppProps) -> Html {
    html! {
        <Providers {environment}>
            <ApplySettings />
            <Effects first={environment.effects.clone()}><CurrentPage /></Effects>
            <StorageEvents />
        </Providers>
    }
}

#[component]
pub(super) fn CurrentPage() -> Html {
    let entry = use_history_entry();
    use_second_module();
    let tab = entry.address.as_ref().ok().and_then(|address| Tab::showing(&address.route));
    let page = match entry.address.clone() {
        Ok(Address { route: Route::Home, .. }) => html! { <HomePage /> },
        Ok(Address { route: Route::Run(link), hand, cards }) => html! { <RunPage {link} {hand} {cards} /> },
        Ok(address) => or_loading(split::try_call(page_at(address))),
        Err(error) => html! { <BadLinkPage {error} /> },
    };
    // The key gives each visit to a page a state of its own.
    html! {
        <>
            <><key={entry.memory.page}>{page}</></>
            if let Some(current) = tab {
                <TabBar {current} />
            }
        </>
    }
}

#[wasm_split(second)]
fn page_at(address: Address) -> Html {
    let Address { route, hand, cards } = address;
    match route {
        Route::Home => html! { <HomePage /> },
        Route::Learn => html! { <LearnPage /> },
        Route::Tiles => html! { <TilesPage /> },
        Route::Practice => html! { <PracticePage /> },
        Route::Tools => html! { <ToolsPage /> },
        Route::Progress => html! { <ProgressPage /> },
        Route::Run(link) => html! { <RunPage {link} {hand} {cards} /> },
        Route::Paper(code) => html! { <PaperPage {code} {hand} /> },
        Route::Set => html! { <SetPage /> },
        Route::Worksheet(code) => html! { <WorksheetPage {code} /> },
        Route::Presenter(code) => html! { <PresenterPage {code} /> },
        Route::CheatSheet => html! { <ReferencePage shown={Sheet::Cheat} /> },
        Route::Calculator => html! { <CalculatorPage details={hand.is_some()} /> },
        Route::Overtake => html! { <OvertakePage /> },
        Route::Table { winner, cell } => html! { <ReferencePage shown={Sheet::Payments { winner, cell }} /> },
        Route::Reference(reference) => html! { <ReferencePage shown={Sheet::Other(reference)} /> },
        Route::Glossary(marked) => html! { <GlossaryPage {marked} /> },
        Route::Rules => html! { <RulesPage /> },
        Route::Settings => html! { <SettingsPage /> },
        Route::Data => html! { <DataPage /> },
    }
}

/// Keeps the browser in step with the settings. The style sheets read them from `<html>`, so nothing is redrawn.
#[component]
fn ApplySettings() -> Html {
    let (text, settings, device) = (use_text(), use_settings(), use_device());
    use_effect_with(text.language(), |language| page::set_on_root("lang", Some(language.name())));
    use_effect_with(settings.toggles, |toggles| {
        for (toggle, attribute) in [
            (Toggle::TileMarks, "data-tile-marks"),
            (Toggle::LeftHanded, "data-left-handed"),
            (Toggle::PlainSticks, "data-plain-sticks"),
        ] {
            page::set_on_root(attribute, toggles.contains(toggle).then_some(""));
        }
    });
    // Asking for a voice makes the browser load them, in time for the first answer.
    use_effect_with((settings.has(Toggle::Speak), text), move |(speaks, text)| {
        _ = speaks.then(|| device.voice(text));
    });
    use_effect_with(settings.theme, |theme| {
        page::set_on_root("data-theme", theme.map(Theme::name));
        page::match_theme_colour();
        let system = window().match_media("(prefers-color-scheme: dark)").ok().flatten();
        let listener =
            system.map(|query| EventListener::new(&query, "change", |_| _ = page::match_theme_colour()));
        move || drop(listener)
    });
    Html::default()
}
