//! The sources of a win's han.

use crate::scoring::{Scored, Yaku};

/// A source of han whose tiles can be highlighted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Focus {
    Yaku(Yaku),
    Dora,
    RedFives,
    Ura,
    Kita,
}

impl Focus {
    /// Each source of han in a win, with how many it gives.
    pub fn all(scored: &Scored) -> Vec<(Self, u8)> {
        let dora = scored.dora();
        let dora = [
            (Self::Dora, dora.indicated),
            (Self::RedFives, dora.red),
            (Self::Ura, dora.ura),
            (Self::Kita, dora.kita),
        ];
        let yaku = scored.yaku().map(|(yaku, han)| (Self::Yaku(yaku), han));
        yaku.chain(dora.into_iter().filter(|&(_, han)| han > 0)).collect()
    }
}
