//! What is saved, and how to keep, move or erase it.

use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::store::{BadBackup, Imported, KEPT_WHOLE, LARGEST_BACKUP, Store};
use crate::text::{Text, t};
use crate::ui::components::{Button, ButtonKind, IconName, InstallOffer, List, Note, Page, Row, Section};
use crate::ui::context::{Offline, use_device, use_store, use_text, use_watched_store, use_window_event};
use crate::ui::platform::files::{self, Delivery, NotRead};
use crate::ui::platform::page;

const LARGEST_MEGABYTES: usize = LARGEST_BACKUP / 1_000_000;

#[component]
pub(crate) fn DataPage() -> Html {
    let (text, store, device) = (use_text(), use_watched_store(), use_device());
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
    let answers = store.read(|store| store.progress().answers());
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
                        <Row {icon} {title} {detail} />
                    </List>
                    <InstallOffer on_data_page=true />
                </div>
                <div class="stack">
                    <Backups />
                    <Erasing />
                </div>
            </div>
        </Page>
    }
}

/// What came of the last export or import. It is worded when drawn, since an import may bring another language.
#[derive(Clone, Debug, PartialEq)]
enum Outcome {
    Exported { name: String, delivery: Delivery },
    Imported(Imported),
    Refused(BadBackup),
    Unreadable,
}

impl Outcome {
    fn is_success(&self) -> bool {
        matches!(
            self,
            Self::Imported(_) | Self::Exported { delivery: Delivery::Download | Delivery::ShareSheet, .. }
        )
    }

    fn words(&self, text: &Text) -> String {
        match *self {
            Self::Exported { ref name, delivery } => match delivery {
                Delivery::Download => t!(text, "exported-download", name = name),
                Delivery::ShareSheet => t!(text, "exported-sheet", name = name),
                Delivery::Cancelled => t!(text, "exported-cancelled"),
                Delivery::Clipboard | Delivery::Failed => t!(text, "exported-failed"),
            },
            Self::Imported(Imported { answers, set_aside }) => {
                let mut sentences = vec![t!(text, "imported", count = answers)];
                sentences.extend((set_aside > 0).then(|| t!(text, "imported-set-aside", count = set_aside)));
                text.sentences(&sentences)
            }
            Self::Refused(problem) => match problem {
                BadBackup::TooLarge => t!(text, "bad-backup-too-large", megabytes = LARGEST_MEGABYTES),
                BadBackup::Empty => t!(text, "bad-backup-empty"),
                BadBackup::NotText => t!(text, "bad-backup-not-text"),
                BadBackup::Cut => t!(text, "bad-backup-cut"),
                BadBackup::Malformed { line, column } => {
                    t!(text, "bad-backup-syntax", line = line, column = column)
                }
                BadBackup::NotZanku => t!(text, "bad-backup-not-zanku"),
                BadBackup::Newer => t!(text, "bad-backup-newer"),
                BadBackup::NoRoom => t!(text, "bad-backup-no-room"),
            },
            Self::Unreadable => t!(text, "unreadable"),
        }
    }
}

#[component]
fn Backups() -> Html {
    let (text, store, device) = (use_text(), use_store(), use_device());
    let (outcome, chooser) = (use_state(|| None::<Outcome>), use_node_ref());

    let export = use_callback((store.clone(), outcome.setter()), move |_, (store, outcome)| {
        let name = format!("zanku-backup-{}.json", device.iso_date(device.time().today));
        let backup = store.write(Store::export);
        let saving = files::save(&name, &backup);
        let outcome = outcome.clone();
        spawn_local(async move { outcome.set(Some(Outcome::Exported { name, delivery: saving.await })) });
    });
    let choose = use_callback(chooser.clone(), |_, chooser| {
        chooser.cast::<HtmlInputElement>().inspect(|chooser| chooser.click());
    });
    let import = use_callback((store, outcome.setter()), |event: Event, handles| {
        let (store, outcome) = handles.clone();
        let chooser = event.target_unchecked_into();
        spawn_local(async move {
            outcome.set(Some(match files::read_chosen(chooser, LARGEST_BACKUP).await {
                Ok(text) => {
                    store.write(|store| store.import(&text)).map_or_else(Outcome::Refused, Outcome::Imported)
                }
                Err(NotRead::TooLarge) => Outcome::Refused(BadBackup::TooLarge),
                Err(NotRead::Failed) => Outcome::Unreadable,
            }));
        });
    });

    html! {
        <Section title={t!(text, "backup")}>
            <Button kind={ButtonKind::Primary} icon={IconName::Export} onclick={export}>{t!(text, "export")}</Button>
            <Button icon={IconName::Import} onclick={choose}>{t!(text, "import")}</Button>
            <input ref={chooser} type="file" accept=".json,application/json" hidden=true onchange={import} />
            <div role="status">
                if let Some(outcome) = &*outcome {
                    <p class={classes!("callout", if outcome.is_success() { "good" } else { "bad" })}>
                        {outcome.words(&text)}
                    </p>
                }
            </div>
            <Note>{t!(text, "import-help", megabytes = LARGEST_MEGABYTES)}</Note>
        </Section>
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Erasure {
    Offered,
    Confirming,
    Done,
}

#[component]
fn Erasing() -> Html {
    let (text, store) = (use_text(), use_store());
    let stage = use_state(|| Erasure::Offered);
    let is_confirming = *stage == Erasure::Confirming;
    // Cancel is the button that was Erase, so a double tap erases nothing and the focus stays on it.
    let toggle = Callback::from({
        let stage = stage.setter();
        move |_| stage.set(if is_confirming { Erasure::Offered } else { Erasure::Confirming })
    });
    let erase = use_callback((store, stage.setter()), |_, (store, stage)| {
        store.write(Store::erase);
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
    fn an_import_owns_up_to_what_it_set_aside() {
        let words = |set_aside| Outcome::Imported(Imported { answers: 9, set_aside }).words(&Text::english());
        assert_eq!(words(0), "Imported. New answers: 9.");
        assert!(words(1).ends_with("9. One entry was damaged, and has been set aside."));
    }
}
