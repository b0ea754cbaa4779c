//! The wins that pass a rival or take a place, for people to read.

use std::io::{self, Write};

use crate::hands::overtake::{COMMON_FU, Gap, Goal, Need, Price, Standings, Way};
use crate::mahjong::{Ruleset, Wind};
use crate::named::Named;
use crate::scoring::Payment;
use crate::text::{Text, t};

const TERMS: &str = "Payments are before honba, and a tie is not enough.";

pub(super) struct Report<'a, W> {
    pub out: &'a mut W,
    pub text: Text,
    pub rules: Ruleset,
    pub most_fu: u8,
}

impl<W: Write> Report<'_, W> {
    pub fn rival(&mut self, gap: Gap, standings: Option<Standings>) -> io::Result<()> {
        let text = self.text.clone();
        writeln!(self.out, "{}, {}. {TERMS}", text.wind(gap.seat()), text.behind(gap))?;
        for &way in Way::ALL {
            write!(self.out, "\n{}: ", text.way(gap, way))?;
            let Need { price, cheaper } = match gap.need(way, self.rules, self.most_fu) {
                Ok(need) => need,
                Err(yakuman) => {
                    let sentences = [t!(text, "out-of-reach"), text.outcome(gap, way, yakuman)];
                    writeln!(self.out, "{}", text.sentences(sentences))?;
                    continue;
                }
            };
            let swing = gap.swing(way, price.payment);
            let outcomes = [price.payment].into_iter().chain(cheaper).map(|it| text.outcome(gap, way, it));
            writeln!(self.out, "{}", self.price(&price))?;
            writeln!(self.out, "  {} = {}", text.swing(gap, swing), swing.total())?;
            writeln!(self.out, "  {}", text.sentences(outcomes))?;
            if let Some(standings) = standings {
                self.scores(&standings.after(gap, way, price.payment))?;
            }
            self.common_need(gap.need(way, self.rules, COMMON_FU), price.payment)?;
        }
        Ok(())
    }

    pub fn place(&mut self, goal: Goal, gap: Gap) -> io::Result<()> {
        let text = self.text.clone();
        writeln!(self.out, "{}. {}. {TERMS}", text.wind(gap.seat()), text.goal(goal, gap))?;
        for discarder in goal.discarders() {
            write!(self.out, "\n{}: ", text.win_from(discarder))?;
            let need = goal.need(discarder, self.rules, self.most_fu);
            let outcomes = text.place_outcomes(goal, discarder, &need);
            let Ok(Need { price, .. }) = need else {
                writeln!(self.out, "{outcomes}")?;
                continue;
            };
            writeln!(self.out, "{}\n  {outcomes}", self.price(&price))?;
            self.scores(&goal.after(discarder, price.payment))?;
            self.common_need(goal.need(discarder, self.rules, COMMON_FU), price.payment)?;
        }
        Ok(())
    }

    fn price(&self, price: &Price) -> String {
        format!("{}  ({})", self.text.payment(price.payment), self.text.reaching(price, self.rules))
    }

    fn scores(&mut self, after: &Standings) -> io::Result<()> {
        let text = &self.text;
        let score = |&seat: &Wind| {
            format!("{} {} ({})", text.wind(seat), after.score(seat), text.place_of(after, seat))
        };
        writeln!(self.out, "  {}", Vec::from_iter(after.seats().iter().map(score)).join(", "))
    }

    /// Says nothing unless the cheapest win takes a rare row of the table.
    fn common_need(&mut self, common: Result<Need, Payment>, cheapest: Payment) -> io::Result<()> {
        match common {
            Ok(Need { price, .. }) if price.payment > cheapest => {
                writeln!(self.out, "  With {COMMON_FU} fu or fewer it takes {}", self.price(&price))
            }
            _ => Ok(()),
        }
    }
}
