//! The Tools tab: the calculator, the references, and the way to settings and data.

use yew::prelude::*;

use super::bad_link::why_link_is_bad;
use crate::hands::typed::yaku_example;
use crate::mahjong::parse_tiles;
use crate::scoring::Yaku;
use crate::text::t;
use crate::trainer::links::{Address, Reference, Route};
use crate::ui::components::table::{HandStrip, TileRow};
use crate::ui::components::{Icon, IconName, List, Note, Row, Section, TabPage, TextForm};
use crate::ui::context::{use_navigator, use_services, use_settings, use_text};

#[component]
pub(crate) fn ToolsPage() -> Html {
    let (text, settings, services, navigator) = (use_text(), use_settings(), use_services(), use_navigator());
    let example = yaku_example(&*services.engine, Yaku::SanshokuDoujun, settings.rules.scoring());
    let tool = |route: Route, picture: Html, title: String, detail: String| {
        html! {
            <button type="button" class="tool pressable" onclick={navigator.to(route)}>
                <span class="tool-picture" aria-hidden="true">{picture}</span>
                <span class="row-title">{title}</span>{" "}
                <span class="row-detail">{detail}</span>
            </button>
        }
    };
    let row = |route: Route, icon: IconName, title: String, detail: String| {
        html! { <Row {icon} {title} {detail} onclick={navigator.to(route)} /> }
    };
    let rules = settings.rules.preset().map_or_else(|| t!(text, "custom"), |preset| text.preset(preset));
    let dragons = html! { <TileRow tiles={parse_tiles("67z").unwrap_or_default()} /> };
    html! {
        <TabPage screen="tools" title={t!(text, "tab-tools")}>
            <div class="tools">
                <button type="button" class="tool main-tool on-felt pressable" onclick={navigator.to(Route::Calculator)}>
                    if let Some(example) = example {
                        <span aria-hidden="true"><HandStrip hand={example.hand().clone()} /></span>
                    }
                    <span class="main-tool-words">
                        <span class="grow">
                            <span class="row-title">{t!(text, "calculator")}</span>{" "}
                            <span class="row-detail">{t!(text, "tools-calculator-detail")}</span>
                        </span>
                        <span class="emblem"><Icon name={IconName::Forward} /></span>
                    </span>
                </button>
                {tool(Route::TABLE, "3 · 30".into(), t!(text, "score-table"), t!(text, "tools-table-detail"))}
                {tool(Route::Reference(Reference::Fu), "20 +".into(), t!(text, "tools-fu"), t!(text, "tools-fu-detail"))}
                {tool(Route::Reference(Reference::Yaku), dragons, t!(text, "tools-yaku"), t!(text, "tools-yaku-detail"))}
                {tool(Route::Rules, rules.into(), t!(text, "rules"), t!(text, "tools-rules-detail"))}
            </div>
            {row(Route::Overtake, IconName::Progress, t!(text, "tools-overtake"), t!(text, "tools-overtake-detail"))}
            {row(Route::Glossary(None), IconName::Search, t!(text, "glossary"), t!(text, "glossary-detail"))}
            <div class="columns">
                <Section title={t!(text, "tools-setup")}>
                    <List>
                        {row(Route::Settings, IconName::Settings, t!(text, "settings"), t!(text, "tools-settings-detail"))}
                        {row(Route::Data, IconName::Data, t!(text, "your-data"), t!(text, "tools-data-detail"))}
                    </List>
                </Section>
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
        <Section title={t!(text, "open-link")}>
            <TextForm
                icon={IconName::Link}
                label={t!(text, "open-link-field")}
                button={t!(text, "open-link-button")}
                problem={(*problem).clone()}
                {onsubmit}
            />
            <Note>{t!(text, "open-link-why")}</Note>
        </Section>
    }
}

#[cfg(test)]
mod tests {
    use crate::ui::testing::{Harness, words};

    #[test]
    fn the_hub_leads_to_every_tool_and_is_the_current_one_of_five_tabs() {
        let page = Harness::default().at("#/tools").render_page();
        for tool in [
            "Calculator",
            "Score table",
            "Counting fu",
            "All yaku",
            "Overtake",
            "Glossary",
            "Rules",
            "Settings",
            "Paste a Zanku link",
        ] {
            assert!(page.contains(tool), "{tool}");
        }
        assert!(words(&page).ends_with("Home Learn Practice Tools Progress"));
        assert!(page.contains(r##"href="#/tools" aria-current="page""##), "{page}");
    }
}
