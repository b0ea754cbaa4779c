//! Backups, erasing, and keeping up with other tabs.

use wasm_bindgen_futures::spawn_local;

use super::{App, Screen};
use crate::store::LARGEST_BACKUP;
use crate::text::words;
use crate::ui::browser::{self, files, time};
use crate::ui::message::{Data, Msg};
use crate::ui::screens::{BACKUP_FIELD, DataPage};

impl App {
    pub(super) fn manage(&mut self, data: Data) {
        let text = self.text();
        match data {
            Data::Tidy => self.store.tidy(),
            Data::ChangedElsewhere => {
                self.stale = true;
                // In a run it can wait: saving an answer reads what it must.
                if !matches!(self.screen, Screen::Playing(_)) {
                    self.catch_up();
                }
            }
            Data::Export => {
                files::download(
                    &format!("zanku-backup-{}.json", time::iso_date(time::today())),
                    &self.store.export(),
                );
            }
            Data::ChooseFile => browser::find(BACKUP_FIELD).iter().for_each(|field| field.click()),
            Data::FileChosen => {
                let (send, Some(field)) = (self.send.clone(), browser::input(BACKUP_FIELD)) else { return };
                // One byte over the limit is enough to refuse a file by.
                spawn_local(async move {
                    send.emit(Msg::Data(Data::Import(files::read_chosen(field, LARGEST_BACKUP + 1).await)))
                });
            }
            Data::Import(file) => {
                let outcome = file.map(|file| self.store.import(&file));
                // The import may have brought another language.
                let text = self.text();
                self.report(match outcome {
                    Some(Ok(new)) => text.fill(words::IMPORTED, [&new]),
                    Some(Err(problem)) => text.bad_backup(&problem),
                    None => text.say(words::UNREADABLE).to_owned(),
                });
            }
            Data::AskToErase(confirming) => {
                self.screen = Screen::Data(DataPage { confirming, outcome: None })
            }
            Data::Erase => {
                self.store.erase();
                self.parked = None;
                self.report(text.say(words::ERASED).to_owned());
            }
        }
    }

    pub(super) fn catch_up(&mut self) {
        if std::mem::take(&mut self.stale) {
            self.store.reload();
        }
    }

    fn report(&mut self, outcome: String) {
        if let Screen::Data(page) = &mut self.screen {
            *page = DataPage { confirming: false, outcome: Some(outcome) };
        }
    }
}
