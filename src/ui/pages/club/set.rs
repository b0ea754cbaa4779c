//! The page that sets hands for others.

use yew::prelude::*;

use super::options::SetOptions;
use crate::text::t;
use crate::trainer::coach::HandSet;
use crate::trainer::links::{Route, RunLink, Title, run_code};
use crate::ui::components::{Actions, Button, ButtonKind, Fold, Note, Page, Qr, ShortField};
use crate::ui::context::{
    use_device, use_navigator, use_remembered, use_services, use_settings, use_share, use_text,
};

#[component]
pub(crate) fn SetPage() -> Html {
    let (text, services, settings) = (use_text(), use_services(), *use_settings());
    let (device, navigator, share) = (use_device(), use_navigator(), use_share());
    let (set, choose) = use_remembered("set", || HandSet::new(settings.rules, device.entropy()));
    let (typed_title, type_title) = use_remembered("title", String::new);
    // Its link may be handed out before anything is chosen, and Back or a reload must then find the same hands.
    use_effect_with((), {
        let choose = choose.clone();
        move |()| choose.emit(set)
    });
    let run = use_memo((set, settings), |&(set, settings)| set.deal(&services, settings));
    let run = Option::as_ref(&run);
    let code = run.and_then(|run| run_code(run, Some(&Title::typed(&typed_title))));
    let link = code.clone().map(|code| Route::Run(RunLink::Shared(code)));
    let footer = code.zip(link.clone()).map(|(code, link)| {
        html! {
            <>
                <Actions>
                    <Button action="worksheet" onclick={navigator.to(Route::Worksheet(code.clone()))}>{t!(text, "print-with-key")}</Button>
                    <Button action="present" onclick={navigator.to(Route::Presenter(code))}>{t!(text, "present")}</Button>
                </Actions>
                <Button kind={ButtonKind::Primary} action="share" onclick={share.link(String::new(), link)}>{t!(text, "share-link")}</Button>
            </>
        }
    });
    let themes =
        Some(set.themes_in_force()).filter(|themes| !themes.is_empty()).map(|themes| text.themes(themes));
    let detail = text.labels(run.map(|run| text.contents(run)).into_iter().chain(themes));
    html! {
        <Page screen="set" title={t!(text, "set-hands")} {footer}>
            <div class="columns">
                <div class="stack">
                    <ShortField label={t!(text, "set-title")} value={typed_title} longest={Title::LONGEST} oninput={type_title} />
                    <Fold name="options" title={t!(text, "set-choose")} {detail}>
                        <SetOptions {set} onchange={choose} />
                    </Fold>
                </div>
                <div class="stack">
                    if let Some(url) = link.map(|link| AttrValue::from(device.url(&link.into()))) {
                        <Qr url={&url} />
                        <a class="set-link" href={&url} data-link={&url} target="_blank">{&url}</a>
                        <Note>{t!(text, "set-about")}</Note>
                    } else {
                        <p class="callout" role="alert">{t!(text, "set-cannot-be-dealt")}</p>
                    }
                </div>
            </div>
        </Page>
    }
}
