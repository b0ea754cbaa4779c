//! The offer to install the app, and the reminder to keep the data safe.

use yew::prelude::*;

use super::{Button, ButtonKind, Card, IconButton, IconName, Row, row_link};
use crate::text::t;
use crate::trainer::links::Route;
use crate::trainer::store::Store;
use crate::ui::context::{
    Installation, use_device, use_is_persistent, use_navigator, use_text, use_watched_trainer,
    use_window_event,
};
use crate::ui::platform::device;

/// How the app can be installed just now, and a callback that takes up the browser's offer.
#[hook]
fn use_installation() -> (Option<Installation>, Callback<MouseEvent>) {
    let redraw = use_force_update();
    use_window_event("beforeinstallprompt", (), {
        let redraw = redraw.clone();
        move |_| redraw.force_update()
    });
    let install = Callback::from(move |_| {
        device::install();
        redraw.force_update();
    });
    (use_device().installation(), install)
}

/// Draws nothing where the app cannot be installed, or is already.
#[component]
pub(crate) fn InstallOffer() -> Html {
    let (text, (installation, install)) = (use_text(), use_installation());
    let (why, how) = match installation {
        None => return Html::default(),
        Some(Installation::ByPrompt) => (
            t!(text, "install-why"),
            html! { <Button kind={ButtonKind::Solid} onclick={install}>{t!(text, "install")}</Button> },
        ),
        Some(Installation::ByHand) => (
            t!(text, "install-why-ios"),
            html! {
                <ol class="points">
                    <li>{t!(text, "install-step-export")}</li>
                    <li>{t!(text, "install-step-add")}</li>
                    <li>{t!(text, "install-step-import")}</li>
                </ol>
            },
        ),
    };
    html! {
        <Card class="install-offer">
            <Row icon={IconName::Install} title={t!(text, "install-title")} detail={why} />
            {how}
        </Card>
    }
}

/// Offers installing or a backup, whenever enough answers are at risk of being cleared by the browser.
#[component]
pub(crate) fn BackupReminder() -> Html {
    let (text, trainer, navigator) = (use_text(), use_watched_trainer(), use_navigator());
    let ((installation, _), is_persistent) = (use_installation(), use_is_persistent());
    if is_persistent != Some(false) || !trainer.read(Store::is_backup_due) {
        return Html::default();
    }
    let why = t!(text, "at-risk", count = trainer.read(Store::answers_since_backup));
    let put_off = Callback::from(move |_| trainer.write(Store::put_off_backup));
    let remedy = if installation.is_some() { t!(text, "install-or-back-up") } else { t!(text, "back-up") };
    html! {
        <div class="row">
            {row_link(remedy, why, navigator.to(Route::Data))}
            <IconButton icon={IconName::Cross} label={t!(text, "not-now")} onclick={put_off} />
        </div>
    }
}
