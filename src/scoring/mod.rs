//! The scoring engine: list the readings of a hand, find the yaku and fu of each, price it, keep the best.
//!
//! ```
//! use zanku::mahjong::{Hand, Riichi, Ruleset, Setup, parse_tiles};
//! use zanku::scoring::{Engine, MahjongEngine, Outcome, Payment};
//!
//! let mut setup = Setup::new(parse_tiles("234m567p34678s55s")?, parse_tiles("2s")?[0]);
//! setup.riichi = Riichi::Single;
//! let Outcome::Scored(scored) = Engine.score(&Hand::new(&setup)?, Ruleset::default()) else {
//!     panic!("riichi is a yaku");
//! };
//! assert_eq!((scored.han(), scored.fu()), (3, 30));
//! assert_eq!(scored.payment(), Payment::Ron(3900));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cell;
mod checked;
mod decompose;
mod detect;
mod engine;
mod fu;
mod payment;
mod reading;
mod scored;
mod yaku;

pub(crate) use cell::Cell;
pub use checked::FalseWin;
pub use engine::{Engine, MahjongEngine, Outcome};
pub(crate) use engine::{each_scored, scored_readings};
pub use fu::{FuItem, FuReason};
pub(crate) use fu::{group_fu, round_fu, wait_fu};
pub use payment::{Limit, Payment};
pub(crate) use payment::{Value, Winner};
pub use reading::{Exposure, Group, Reading, Shape, Wait};
pub use scored::{Dora, Scored};
pub use yaku::Yaku;
