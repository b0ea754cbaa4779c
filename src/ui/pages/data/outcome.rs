//! What came of the last export or import.

use enumset::EnumSet;

use crate::named::Named;
use crate::text::{Text, t};
use crate::trainer::settings::Setting;
use crate::trainer::store::{BadBackup, Imported, LARGEST_BACKUP};
use crate::ui::platform::files::Delivery;

pub(super) const LARGEST_MEGABYTES: usize = LARGEST_BACKUP / 1_000_000;

/// It is worded when drawn, since an import may bring another language.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Outcome {
    Exported {
        name: String,
        delivery: Delivery,
    },
    Copied,
    /// There is no clipboard to write to, so the player must copy this.
    ToCopy(String),
    Imported(Imported),
    Refused(BadBackup),
    Unreadable,
}

impl Outcome {
    /// The class of its callout. Whether a download saves anything is not known.
    pub fn tone(&self) -> Option<&'static str> {
        match self {
            Self::Exported { delivery: Delivery::Download, .. } | Self::ToCopy(_) => None,
            Self::Exported { delivery: Delivery::ShareSheet, .. } | Self::Copied | Self::Imported(_) => {
                Some("good")
            }
            Self::Exported { .. } | Self::Refused(_) | Self::Unreadable => Some("bad"),
        }
    }

    pub fn words(&self, text: &Text) -> String {
        match *self {
            Self::Exported { ref name, delivery } => match delivery {
                Delivery::Download => t!(text, "exported-download", name = name),
                Delivery::ShareSheet => t!(text, "exported-sheet", name = name),
                Delivery::Cancelled => t!(text, "exported-cancelled"),
                Delivery::Clipboard | Delivery::Failed => t!(text, "exported-failed"),
            },
            Self::Copied => t!(text, "backup-copied"),
            Self::ToCopy(_) => t!(text, "backup-to-copy"),
            Self::Imported(brought) => imported(text, brought),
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

fn imported(text: &Text, Imported { answers, set_aside, settings }: Imported) -> String {
    let listed = |settings: EnumSet<Setting>| {
        let names = settings.iter().map(|setting| text.named("setting", setting.name()));
        (!settings.is_empty()).then(|| text.list(names))
    };
    let sentences = [
        Some(t!(text, "imported", count = answers)),
        (set_aside > 0).then(|| t!(text, "imported-set-aside", count = set_aside)),
        listed(settings.taken).map(|taken| t!(text, "imported-settings", settings = taken)),
        listed(settings.left).map(|left| t!(text, "imported-settings-left", settings = left)),
    ];
    text.sentences(sentences.into_iter().flatten())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trainer::settings::Merged;

    #[test]
    fn an_import_owns_up_to_what_it_set_aside_and_what_it_left() {
        let plain = Imported { answers: 9, ..Imported::default() };
        let words = |brought| imported(&Text::english(), brought);
        assert_eq!(words(plain), "Imported. New answers: 9.");
        assert!(
            words(Imported { set_aside: 1, ..plain })
                .ends_with("One entry was damaged, and has been set aside.")
        );
        let settings =
            Merged { taken: [Setting::Rules, Setting::OwnRules].into(), left: Setting::Level.into() };
        assert!(words(Imported { settings, ..plain }).ends_with(
            "Settings taken from the backup: rules, “My rules”. Left out, because this device has its own: level."
        ));
    }
}
