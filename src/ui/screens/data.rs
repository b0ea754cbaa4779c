//! What is saved, and how to keep, move or erase it.

use crate::store::{KEPT_WHOLE, LARGEST_BACKUP};
use crate::text::words;
use crate::ui::browser::device::{self, Installation};
use crate::ui::dom::{El, div, el, p};
use crate::ui::message::{Data, Msg};
use crate::ui::parts::Ui;

pub const BACKUP_FIELD: &str = "#backup";

#[derive(Default)]
pub struct DataPage {
    /// Erasing waits for a second yes.
    pub confirming: bool,
    /// What came of the last import or erasure.
    pub outcome: Option<String>,
}

pub fn data(ui: &Ui<'_>, page: &DataPage) -> El {
    let act = |class, label, data| ui.action(class, label, Msg::Data(data));
    let kept =
        ui.text.fill(words::KEPT, [&ui.store.progress().answers(), &ui.store.whole_answers(), &KEPT_WHOLE]);
    let field = el("input", "")
        .attr("id", "backup")
        .attr("type", "file")
        .attr("accept", ".json,application/json")
        .flag("hidden", true);
    let erase = match page.confirming {
        false => act("second danger", words::ERASE, Data::AskToErase(true)),
        // Cancel takes the place of the first button, so that a double tap erases nothing.
        true => div("body")
            .child(
                act("second", words::CANCEL, Data::AskToErase(false))
                    .attr("data-focus", "erase")
                    .attr("aria-describedby", "sure"),
            )
            .child(p("coach", ui.say(words::ERASE_SURE)).attr("id", "sure"))
            .child(act("second danger", words::ERASE_NOW, Data::Erase)),
    };
    let body = div("body")
        .child(p("", &kept))
        .maybe(install_offer(ui))
        .child(act("main", words::EXPORT, Data::Export))
        .child(act("second", words::IMPORT, Data::ChooseFile))
        .child(ui.on_change(field, Msg::Data(Data::FileChosen)))
        .child(p("dim", &ui.text.fill(words::IMPORT_HELP, [&(LARGEST_BACKUP / 1_000_000)])))
        .child(div("").attr("role", "status").maybe(page.outcome.as_ref().map(|outcome| p("coach", outcome))))
        .child(erase);
    ui.page("data", ui.say(words::YOUR_DATA), body)
}

pub(super) fn install_offer(ui: &Ui<'_>) -> Option<El> {
    let offer = div("coach offer");
    Some(match device::installation()? {
        Installation::ByPrompt => offer.child(p("grow", ui.say(words::INSTALL_WHY))).child(ui.action(
            "small",
            words::INSTALL,
            Msg::Install,
        )),
        Installation::ByHand => offer.child(p("grow", ui.say(words::INSTALL_ON_IOS))),
    })
}
