//! The Tools tab: the calculator, the references, and a way in for links.

use yew::prelude::*;

use super::bad_link::why_link_is_bad;
use crate::hands::typed::yaku_example;
use crate::scoring::Yaku;
use crate::text::t;
use crate::trainer::links::{Address, Route};
use crate::ui::components::table::HandStrip;
use crate::ui::components::{Icon, IconName, List, Row, TabPage, TextForm, row_words};
use crate::ui::context::{use_navigator, use_services, use_settings, use_text};

#[component]
pub(crate) fn ToolsPage() -> Html {
    let (text, settings, services, navigator) = (use_text(), use_settings(), use_services(), use_navigator());
    let example = yaku_example(&*services.engine, Yaku::SanshokuDoujun, settings.rules.scoring());
    let row = |route: Route, icon: IconName, title: String, detail: String| {
        html! { <Row {icon} {title} {detail} onclick={navigator.to(route)} /> }
    };
    html! {
        <TabPage screen="tools" title={t!(text, "tab-tools")}>
            <button type="button" class="main-tool on-felt pressable" onclick={navigator.to(Route::Calculator)}>
                if let Some(example) = example {
                    <span aria-hidden="true"><HandStrip hand={example.hand().clone()} /></span>
                }
                <span class="main-tool-words">
                    {row_words(t!(text, "calculator").into(), Some(t!(text, "tools-calculator-detail").into()))}
                    <span class="emblem"><Icon name={IconName::Forward} /></span>
                </span>
            </button>
            <div class="columns">
                <List>
                    {row(Route::CheatSheet, IconName::Table, t!(text, "tools-sheets"), t!(text, "tools-sheets-detail"))}
                    {row(Route::Overtake, IconName::Progress, t!(text, "tools-overtake"), t!(text, "tools-overtake-detail"))}
                    {row(Route::Glossary(None), IconName::Search, t!(text, "glossary"), t!(text, "glossary-detail"))}
                    {row(Route::Set, IconName::Share, t!(text, "set-hands"), t!(text, "set-hands-detail"))}
                </List>
                <OpenLink />
            </div>
        </TabPage>
    }
}

/// On iOS a tapped link opens in Safari, whose storage is not the installed app's.
#[component]
fn OpenLink() -> Html {
    let (text, navigator) = (use_text(), use_navigator());
    let problem = use_state(|| None);
    let onsubmit = Callback::from({
        let (text, problem) = (text.clone(), problem.setter());
        move |pasted: String| match Address::find_in(&pasted) {
            Some(Ok(address)) => navigator.push(address.route),
            Some(Err(error)) => problem.set(Some(why_link_is_bad(&text, error))),
            None => problem.set(Some(t!(text, "open-link-none"))),
        }
    });
    html! {
        <TextForm
            icon={IconName::Link}
            label={t!(text, "open-link-field")}
            button={t!(text, "open-link-button")}
            problem={(*problem).clone()}
            help={t!(text, "open-link-why")}
            {onsubmit}
        />
    }
}

#[cfg(test)]
mod tests {
    use crate::ui::testing::{Harness, words};

    #[test]
    fn the_hub_leads_to_every_tool_and_is_the_current_one_of_five_tabs() {
        let page = Harness::default().at("#/tools").render_page();
        for tool in ["Calculator", "Cheat sheet", "Set hands", "Overtake", "Glossary", "Paste a Zanku link"] {
            assert!(page.contains(tool), "{tool}");
        }
        for elsewhere in ["Settings", "Rules", "Backup"] {
            assert!(!page.contains(elsewhere), "{elsewhere}");
        }
        assert!(words(&page).ends_with("Home Learn Practice Tools Progress"));
        assert!(page.contains(r##"href="#/tools" aria-current="page""##), "{page}");
    }
}
