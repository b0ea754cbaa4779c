//! The player's choices, as plain data.

use crate::named::named;

named! {
    /// In the order in which `text` lists translations.
    pub(crate) enum Language {
        English = "en",
        Japanese = "ja",
    }
}
