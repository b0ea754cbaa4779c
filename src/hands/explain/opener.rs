//! The question on the first screen.

use crate::hands::dealing::Question;
use crate::mahjong::{Hand, Riichi, Ruleset, Setup, Wind, parse_tiles};
use crate::scoring::{MahjongEngine, Payment, Value};

/// A hand, and three amounts to choose from.
pub(crate) struct Opener {
    pub question: Question,
    /// From the cheapest: a han too few, the hand's own value, and ten fu too many.
    pub options: [Priced; 3],
}

#[derive(Clone, Copy)]
pub(crate) struct Priced {
    pub value: Value,
    pub payment: Payment,
}

impl Opener {
    pub fn new(engine: &dyn MahjongEngine) -> Option<Self> {
        let question = Question::accept(engine, zanku_hand()?, Ruleset::default()).ok()?;
        let scored = question.scored();
        let (han, fu) = (scored.han(), scored.fu());
        let options = [(han - 1, fu), (han, fu), (han, fu + 10)].map(|(han, fu)| {
            let value = Value::new(han, fu);
            Priced { value, payment: scored.winner().is_paid(value.base_points(scored.rules())) }
        });
        Some(Self { question, options })
    }

    /// The option that pays this amount.
    pub fn option(&self, amount: u32) -> Option<Priced> {
        self.options.into_iter().find(|option| option.amount() == amount)
    }
}

impl Priced {
    /// The hand is won by ron, so there is one.
    pub fn amount(self) -> u32 {
        self.payment.amounts()[0]
    }
}

/// The hand that the app is named after: riichi, pinfu and tanyao, which pay 3900.
fn zanku_hand() -> Option<Hand> {
    let mut tiles = parse_tiles("234m567p34678s55s2s").ok()?;
    let (win_tile, dora) = (tiles.pop()?, parse_tiles("1z").ok()?);
    let (seat, round) = (Wind::West, Wind::South);
    Hand::new(&Setup { riichi: Riichi::Single, seat, round, dora, ..Setup::new(tiles, win_tile) }).ok()
}
