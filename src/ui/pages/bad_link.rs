//! What a link that cannot be opened leads to.

use yew::prelude::*;

use crate::text::{Text, t};
use crate::trainer::links::{BadLink, Route};
use crate::ui::components::{Button, ButtonKind, Icon, IconName, Page};
use crate::ui::context::{use_navigator, use_text};

#[derive(PartialEq, Properties)]
pub(crate) struct BadLinkPageProps {
    pub error: BadLink,
}

#[component]
pub(crate) fn BadLinkPage(props: &BadLinkPageProps) -> Html {
    let text = use_text();
    html! { <DeadEnd title={t!(text, "bad-link")} why={why_link_is_bad(&text, props.error)} /> }
}

/// For the address of a run that has been archived or erased, or was played on another device.
#[component]
pub(super) fn RunGonePage() -> Html {
    let text = use_text();
    html! { <DeadEnd title={t!(text, "run-gone")} why={t!(text, "run-gone-why")} /> }
}

#[derive(PartialEq, Properties)]
struct DeadEndProps {
    title: AttrValue,
    why: AttrValue,
}

#[component]
fn DeadEnd(DeadEndProps { title, why }: &DeadEndProps) -> Html {
    let (text, navigator) = (use_text(), use_navigator());
    let onclick = navigator.replacing(Route::Home);
    let footer = html! { <Button kind={ButtonKind::Primary} {onclick}>{t!(text, "home")}</Button> };
    html! {
        <Page screen="bad-link" {title} {footer}>
            <div class="dead-end">
                <span class="emblem"><Icon name={IconName::Link} /></span>
                <p role="alert">{why}</p>
            </div>
        </Page>
    }
}

pub(super) fn why_link_is_bad(text: &Text, error: BadLink) -> String {
    match error {
        BadLink::UnknownPage => t!(text, "bad-link-unknown-page"),
        BadLink::Parameter(name) => t!(text, "bad-link-parameter", name = name),
        BadLink::CannotBeSaid => t!(text, "bad-link-cannot-be-said"),
        BadLink::CutOrAltered => t!(text, "bad-link-cut-or-altered"),
        BadLink::Newer => t!(text, "bad-link-newer"),
        BadLink::Chombo => t!(text, "bad-link-chombo"),
    }
}

#[cfg(test)]
mod tests {
    use crate::ui::testing::Harness;

    #[test]
    fn the_bad_parameter_is_named_and_the_tabs_are_covered() {
        let page = Harness::default().at("#/play?level=godlike").render_page();
        assert!(page.contains("Its “level” has a value that Zanku does not know."), "{page}");
        assert!(!page.contains("<nav"));
    }

    #[test]
    fn the_address_of_a_run_that_is_not_kept_says_so() {
        let page = Harness::default().at("#/run/0123456789ab").render_page();
        assert!(page.contains("This run is not here") && page.contains("still count"), "{page}");
    }
}
