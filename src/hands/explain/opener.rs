//! The question on the first screen.

use crate::hands::dealing::Question;
use crate::hands::typed::zanku_example;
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
        let question = zanku_example(engine)?;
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
