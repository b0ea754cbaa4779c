//! A backup, out and in: as a file, or as text where the browser saves no files.

use wasm_bindgen_futures::spawn_local;
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::outcome::{LARGEST_MEGABYTES, Outcome};
use crate::text::t;
use crate::trainer::store::{BadBackup, LARGEST_BACKUP, Store};
use crate::ui::components::{Button, ButtonKind, IconName, Note, Section};
use crate::ui::context::{use_device, use_text, use_watched_trainer};
use crate::ui::platform::files::{self, Delivery, NotRead};
use crate::ui::platform::page;

#[component]
pub(super) fn Backups() -> Html {
    let (text, trainer, device) = (use_text(), use_watched_trainer(), use_device());
    let (outcome, pasting, chooser) = (use_state(|| None::<Outcome>), use_state(|| false), use_node_ref());
    // On a short screen the outcome is below the fold.
    use_effect_with((*outcome).clone(), |_| page::reveal_marked());

    let note_backup = use_callback((trainer.clone(), device.clone()), |(), (trainer, device)| {
        trainer.write(|store| store.note_backup(device.time().today));
    });
    let handles = (trainer.clone(), note_backup.clone(), outcome.setter());
    let export = use_callback((handles.clone(), device.clone()), |_, (handles, device)| {
        let (trainer, note_backup, outcome) = handles.clone();
        let name = format!("zanku-backup-{}.json", device.iso_date(device.time().today));
        let saving = files::save(&name, &trainer.write(Store::export));
        spawn_local(async move {
            let delivery = saving.await;
            if matches!(delivery, Delivery::Download | Delivery::ShareSheet) {
                note_backup.emit(());
            }
            outcome.set(Some(Outcome::Exported { name, delivery }));
        });
    });
    let copy = use_callback(handles, |_, handles| {
        let (trainer, note_backup, outcome) = handles.clone();
        let backup = trainer.write(Store::export);
        let copying = files::copy(&backup);
        spawn_local(async move {
            if copying.await == Delivery::Clipboard {
                note_backup.emit(());
                outcome.set(Some(Outcome::Copied));
            } else {
                outcome.set(Some(Outcome::ToCopy(backup)));
            }
        });
    });

    let import =
        use_callback((trainer.clone(), outcome.setter(), pasting.setter()), |backup: String, handles| {
            let (trainer, outcome, pasting) = handles;
            let imported = trainer.write(|store| store.import(&backup));
            if imported.is_ok() {
                pasting.set(false);
            }
            outcome.set(Some(imported.map_or_else(Outcome::Refused, Outcome::Imported)));
        });
    let choose = use_callback(chooser.clone(), |_, chooser| {
        chooser.cast::<HtmlInputElement>().inspect(|chooser| chooser.click());
    });
    let import_file = use_callback((import.clone(), outcome.setter()), |event: Event, handles| {
        let (import, outcome) = handles.clone();
        let chooser = event.target_unchecked_into();
        spawn_local(async move {
            match files::read_chosen(chooser, LARGEST_BACKUP).await {
                Ok(backup) => import.emit(backup),
                Err(NotRead::TooLarge) => outcome.set(Some(Outcome::Refused(BadBackup::TooLarge))),
                Err(NotRead::Failed) => outcome.set(Some(Outcome::Unreadable)),
            }
        });
    });
    let toggle_pasting = use_callback(pasting.clone(), |_, pasting| pasting.set(!**pasting));

    let last = match trainer.read(|store| (store.last_backup_day(), store.answers_since_backup())) {
        (Some(day), count) => {
            t!(text, "last-backup", date = device.date(day, text.language()), count = count)
        }
        (None, _) => t!(text, "no-backup"),
    };
    html! {
        <Section title={t!(text, "backup")}>
            <p>{last}</p>
            <Button kind={ButtonKind::Primary} icon={IconName::Export} action="export" onclick={export}>{t!(text, "export")}</Button>
            <Button icon={IconName::Import} onclick={choose}>{t!(text, "import")}</Button>
            <input ref={chooser} type="file" accept=".json,.txt,application/json" hidden=true onchange={import_file} />
            <div class="as-text">
                <Button kind={ButtonKind::Quiet} action="copy" onclick={copy}>{t!(text, "copy-backup")}</Button>
                <Button kind={ButtonKind::Quiet} action="paste" onclick={toggle_pasting}>{t!(text, "paste-backup")}</Button>
            </div>
            if *pasting {
                <PasteField {import} />
            }
            <div role="status">
                if let Some(outcome) = &*outcome {
                    <p class={classes!("callout", outcome.tone())} data-reveal="">{outcome.words(&text)}</p>
                }
            </div>
            if let Some(Outcome::ToCopy(backup)) = &*outcome {
                <textarea
                    class="backup-text"
                    readonly=true
                    aria-label={t!(text, "backup")}
                    value={backup.clone()}
                    onclick={|event: MouseEvent| event.target_unchecked_into::<HtmlTextAreaElement>().select()}
                    oncopy={note_backup.reform(|_| ())}
                />
            }
            <Note>{t!(text, "import-help", megabytes = LARGEST_MEGABYTES)}</Note>
        </Section>
    }
}

#[derive(PartialEq, Properties)]
struct PasteFieldProps {
    import: Callback<String>,
}

/// A field for a backup as text, which is read only when the button is pressed.
#[component]
fn PasteField(PasteFieldProps { import }: &PasteFieldProps) -> Html {
    let (text, field) = (use_text(), use_node_ref());
    let onclick = import.reform({
        let field = field.clone();
        move |_| field.cast::<HtmlTextAreaElement>().map(|field| field.value()).unwrap_or_default()
    });
    let label = AttrValue::from(t!(text, "paste-backup-here"));
    html! {
        <>
            <textarea ref={field} class="backup-text" aria-label={&label} placeholder={&label} spellcheck="false" />
            <Button {onclick}>{t!(text, "import-pasted")}</Button>
        </>
    }
}
