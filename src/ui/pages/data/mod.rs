//! What is saved, and how to keep, move or erase it.

mod backups;
mod outcome;

use yew::prelude::*;

use crate::text::t;
use crate::trainer::store::{KEPT_WHOLE, Store};
use crate::ui::components::{Button, ButtonKind, IconName, InstallOffer, List, Page, Row, Section};
use crate::ui::context::{
    Offline, use_device, use_is_persistent, use_text, use_trainer, use_watched_trainer, use_window_event,
};
use crate::ui::platform::{page, storage};
use backups::Backups;

#[component]
pub(crate) fn DataPage() -> Html {
    let (text, trainer, device) = (use_text(), use_watched_trainer(), use_device());
    let redraw = use_force_update();
    use_window_event("zanku-offline", (), move |_| redraw.force_update());
    let (icon, title, detail) = match device.offline() {
        Offline::Ready => (IconName::Tick, t!(text, "offline-ready"), t!(text, "offline-ready-detail")),
        Offline::Pending => {
            (IconName::Import, t!(text, "offline-pending"), t!(text, "offline-pending-detail"))
        }
        Offline::Unavailable => {
            (IconName::Alert, t!(text, "offline-unavailable"), t!(text, "offline-unavailable-detail"))
        }
    };
    let answers = trainer.read(|store| store.learner().answers());
    // An erase starts the backups afresh, since they may be showing the data as text.
    let erasures = use_state(|| 0_u32);
    let erased = use_callback(erasures.clone(), |(), erasures| erasures.set(**erasures + 1));
    html! {
        <Page screen="data" title={t!(text, "your-data")}>
            <div class="columns">
                <div class="stack">
                    <List>
                        <Row
                            icon={IconName::Progress}
                            title={t!(text, "data-answers", count = answers)}
                            detail={t!(text, "kept", most = KEPT_WHOLE)}
                        />
                        <Persistence />
                        <Row {icon} {title} {detail} />
                    </List>
                    <InstallOffer />
                </div>
                <div class="stack">
                    <><Backups key={*erasures} /></>
                    <StartOver {erased} />
                </div>
            </div>
        </Page>
    }
}

/// Whether the browser may clear the data of its own accord.
#[component]
fn Persistence() -> Html {
    let text = use_text();
    let (icon, title, detail) = match use_is_persistent() {
        None => return Html::default(),
        Some(true) => (IconName::Tick, t!(text, "persistent"), t!(text, "persistent-detail")),
        Some(false) => (IconName::Alert, t!(text, "not-persistent"), t!(text, "not-persistent-detail")),
    };
    html! { <Row {icon} {title} {detail} /> }
}

#[derive(Clone, Copy, PartialEq)]
enum Erasure {
    Offered,
    Confirming,
    Done,
}

#[derive(PartialEq, Properties)]
struct StartOverProps {
    erased: Callback<()>,
}

#[component]
fn StartOver(StartOverProps { erased }: &StartOverProps) -> Html {
    let (text, trainer) = (use_text(), use_trainer());
    let stage = use_state(|| Erasure::Offered);
    let is_confirming = *stage == Erasure::Confirming;
    // Cancel is the button that was Erase, so a double tap erases nothing and the focus stays on it.
    let toggle = Callback::from({
        let stage = stage.setter();
        move |_| stage.set(if is_confirming { Erasure::Offered } else { Erasure::Confirming })
    });
    let erase = use_callback((trainer, stage.setter(), erased.clone()), |_, (trainer, stage, erased)| {
        trainer.write(Store::erase);
        storage::erase_tab();
        erased.emit(());
        stage.set(Erasure::Done);
        page::focus_screen();
    });
    html! {
        <Section title={t!(text, "start-over")}>
            <Button kind={if is_confirming { ButtonKind::Secondary } else { ButtonKind::Danger }} onclick={toggle}>
                {if is_confirming { t!(text, "cancel") } else { t!(text, "erase") }}
            </Button>
            <div role="status">
                if is_confirming {
                    <div class="callout bad">
                        <p>{t!(text, "erase-sure")}</p>
                        <Button kind={ButtonKind::Danger} onclick={erase}>{t!(text, "erase-now")}</Button>
                    </div>
                } else if *stage == Erasure::Done {
                    <p class="callout good">{t!(text, "erased")}</p>
                }
            </div>
        </Section>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trainer::coach::RunSource;
    use crate::trainer::testing;
    use crate::ui::context::Installation;
    use crate::ui::testing::{Harness, Phone};

    fn page_on(phone: Phone) -> String {
        Harness::default().phone(phone).at("#/data").render_page()
    }

    #[test]
    fn the_page_says_whether_the_app_works_offline() {
        for (offline, words) in [
            (Offline::Ready, "Ready to play offline"),
            (Offline::Pending, "Not ready offline yet"),
            (Offline::Unavailable, "Not available offline"),
        ] {
            assert!(page_on(Phone { offline, ..Phone::default() }).contains(words));
        }
    }

    #[test]
    fn installing_on_ios_says_how_to_bring_progress_along() {
        let offered = |installation| page_on(Phone { installation, ..Phone::default() });
        assert!(offered(Some(Installation::ByHand)).contains("import the backup"));
        assert!(offered(Some(Installation::ByPrompt)).contains(">Install<"));
        assert!(!offered(None).contains("home screen"));
    }

    #[test]
    fn the_page_dates_the_last_backup_and_counts_the_answers_since() {
        assert!(page_on(Phone::default()).contains("No backup yet"));
        let mut tab = testing::Phone::new().open();
        tab.play(RunSource::TEN_HANDS, [true; 2]);
        tab.store_mut().note_backup(20_800);
        tab.play(RunSource::TEN_HANDS, [true; 3]);
        let page = Harness::default().tab(tab.phone.open()).at("#/data").render_page();
        assert!(page.contains("Last backup: day 20800. New answers since: 3."), "{page}");
    }
}
