//! What the table shows about a win, apart from its tiles.

use enumset::EnumSetType;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::Kind;
use crate::named::public_names;

/// A seat or a round. Whoever sits East is the dealer.
#[derive(Debug, Hash, PartialOrd, Ord, EnumSetType, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[enumset(no_ops)]
pub enum Wind {
    /// Named `E`.
    #[strum(serialize = "E")]
    #[serde(rename = "E")]
    East,
    /// Named `S`.
    #[strum(serialize = "S")]
    #[serde(rename = "S")]
    South,
    /// Named `W`.
    #[strum(serialize = "W")]
    #[serde(rename = "W")]
    West,
    /// Named `N`.
    #[strum(serialize = "N")]
    #[serde(rename = "N")]
    North,
}

impl Wind {
    /// The tile of this wind.
    pub fn kind(self) -> Kind {
        Kind::EAST.plus(self as u8)
    }
}

/// Where the winning tile came from.
#[derive(Debug, Hash, PartialOrd, Ord, EnumSetType, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[enumset(no_ops)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Win {
    /// Another player.
    Ron,
    /// The wall.
    Tsumo,
}

/// What the winner declared.
#[derive(Debug, Hash, PartialOrd, Ord, EnumSetType, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[enumset(no_ops)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Riichi {
    /// Named `none`.
    None,
    /// Named `riichi`.
    #[strum(serialize = "riichi")]
    #[serde(rename = "riichi")]
    Single,
    /// Riichi on the first turn.
    Double,
}

/// A circumstance of the win that the tiles cannot show.
#[non_exhaustive]
#[derive(Debug, Hash, PartialOrd, Ord, EnumSetType, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[enumset(no_ops)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Flag {
    /// Within one turn of riichi.
    Ippatsu,
    /// On the last tile of the wall.
    Haitei,
    /// On the last discard.
    Houtei,
    /// On the replacement tile after a kan or a pulled North.
    Rinshan,
    /// On a tile that another player added to a pon.
    Chankan,
    /// The dealer's first fourteen tiles.
    Tenhou,
    /// A non-dealer's first draw.
    Chiihou,
}

public_names!(Wind, Win, Riichi, Flag);

impl Flag {
    /// The only way to win under this flag, if there is just one.
    pub(crate) fn win(self) -> Option<Win> {
        match self {
            Self::Ippatsu => None,
            Self::Houtei | Self::Chankan => Some(Win::Ron),
            Self::Haitei | Self::Rinshan | Self::Tenhou | Self::Chiihou => Some(Win::Tsumo),
        }
    }
}
