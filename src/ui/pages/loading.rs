//! What stands in for a page until the second module has arrived.

use yew::platform::spawn_local;
use yew::prelude::*;

use crate::text::t;
use crate::trainer::links::Route;
use crate::trainer::store::Store;
use crate::ui::components::{Actions, Button, ButtonKind, Screen};
use crate::ui::context::{SecondModule, use_navigator, use_second_module, use_text, use_trainer};
use crate::ui::platform::{page, schedule};

/// A screen of the second module, if it could be drawn.
pub(crate) fn or_loading(screen: Option<Html>) -> Html {
    screen.unwrap_or_else(|| html! { <LoadingPage /> })
}

#[component]
pub(crate) fn LoadingPage() -> Html {
    let (text, navigator) = (use_text(), use_navigator());
    let home_waits_too = use_trainer().read(Store::awaits_second_module);
    let retry = if let SecondModule::Failed { retry } = use_second_module() { Some(retry) } else { None };
    // The page that takes this one's place is at the same address, so nothing else gives it the focus.
    use_effect_with((), |()| {
        page::enter_screen();
        || {
            spawn_local(async {
                schedule::painted().await;
                page::reveal_marked();
                page::enter_screen();
            });
        }
    });
    html! {
        <Screen name="loading" class="page">
            <div class="page-body">
                <div class="dead-end">
                    <h1 tabindex="-1">{if retry.is_some() { t!(text, "not-loaded") } else { t!(text, "loading") }}</h1>
                    <p role="alert">{retry.is_some().then(|| t!(text, "not-loaded-why"))}</p>
                </div>
            </div>
            <div class="page-footer">
                <Actions>
                    if !home_waits_too {
                        <Button onclick={navigator.replacing(Route::Home)}>{t!(text, "home")}</Button>
                    }
                    // The host may have moved on to a later release, whose files only a new page can use.
                    if retry.is_some() {
                        <Button onclick={|_| page::reload()}>{t!(text, "crash-reload")}</Button>
                    }
                </Actions>
                if let Some(retry) = retry {
                    <Button kind={ButtonKind::Primary} action="try-again" onclick={retry.reform(|_| ())}>{t!(text, "try-loading-again")}</Button>
                }
            </div>
        </Screen>
    }
}
