//! All that is kept of one answer.

use enumset::EnumSet;

use super::{Millis, Mode, Run};
use crate::mahjong::{Hand, TableRules, Win};
use crate::questions::{Question, Tag, YakuSource};
use crate::saved::saved_fields;
use crate::scoring::Payment;
use crate::settings::{Hint, Level};
use crate::slips::Slip;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    /// Seconds since 1970.
    pub at: u32,
    pub hand: Hand,
    pub rules: TableRules,
    pub tags: EnumSet<Tag>,
    /// Without dora.
    pub han: u8,
    pub dora: u8,
    pub fu: u8,
    pub source: YakuSource,
    pub dealer: bool,
    pub win: Win,
    pub mode: Mode,
    pub level: Option<Level>,
    pub hints: EnumSet<Hint>,
    /// The player had seen this hand's answer before.
    pub repeat: bool,
    pub answer: Payment,
    pub right: bool,
    pub ms: Millis,
    /// Those that give the answer, likeliest first.
    pub slips: Vec<Slip>,
}
saved_fields!(Record {
    at,
    hand,
    rules,
    tags,
    han,
    dora,
    fu,
    source,
    dealer,
    win,
    mode,
    level,
    hints,
    repeat,
    answer,
    right,
    ms,
    slips,
});

impl Record {
    /// The record of the run's latest answer, given at this time.
    pub fn latest(run: &Run, at: u32) -> Option<Self> {
        let answer = run.answers.last()?;
        let question = &run.turns[run.answers.len() - 1].question;
        let (hand, scored) = (question.hand(), question.scored());
        Some(Self {
            at,
            hand: hand.clone(),
            rules: run.terms.rules,
            tags: question.tags(),
            han: scored.han() - scored.dora().total(),
            dora: scored.dora().total(),
            fu: scored.fu(),
            source: question.source(),
            dealer: hand.is_dealer(),
            win: hand.win(),
            mode: run.terms.mode,
            level: run.terms.difficulty.level(),
            hints: run.terms.difficulty.hints,
            repeat: run.repeat,
            answer: answer.given,
            right: answer.given == scored.payment(),
            ms: answer.time,
            slips: answer.slips.clone(),
        })
    }

    /// The question that was asked; `None` means that the record is damaged.
    pub fn question(&self) -> Option<Question> {
        Question::accept(self.hand.clone(), self.rules.scoring()).ok()
    }

    /// Whether the player scored the whole hand with nothing to go on but the table.
    pub fn is_unaided(&self) -> bool {
        self.mode == Mode::Score && self.hints.is_empty() && !self.repeat
    }
}
