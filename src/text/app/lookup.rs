//! The entries of the glossary, and searching them.

use crate::hands::explain::{Nickname, Term};
use crate::mahjong::{Ruleset, TableRules};
use crate::named::Named;
use crate::text::{Text, t};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Definition {
    pub name: String,
    /// Its other name, or the payment that a nickname stands for.
    pub also: Option<String>,
    pub meaning: String,
}

impl Definition {
    pub fn mentions(&self, query: &str) -> bool {
        let query = searchable(query);
        [&self.name, &self.meaning]
            .into_iter()
            .chain(&self.also)
            .any(|words| searchable(words).contains(&query))
    }
}

/// Leaves out what differs between two people's typing of one word: case, width, kana and punctuation.
fn searchable(words: &str) -> String {
    let shifted =
        |letter: char, from: char, to: char| char::from_u32(letter as u32 - from as u32 + to as u32);
    let plain = words.chars().filter_map(|letter| match letter {
        '！'..='～' => shifted(letter, '！', '!'),
        'ぁ'..='ゖ' => shifted(letter, 'ぁ', 'ァ'),
        _ => Some(letter),
    });
    plain.filter(|letter| !" 　,/-".contains(*letter)).map(|letter| letter.to_ascii_lowercase()).collect()
}

impl Text {
    pub fn define(&self, term: Term, rules: TableRules) -> Definition {
        let name = self.term(term);
        let also = match term {
            Term::Yaku(yaku) => Some(self.yaku_alias(yaku)),
            Term::Wait(_) => Some(self.named("also", term.name())),
            _ => None,
        };
        Definition {
            also: also.filter(|also| *also != name),
            name,
            meaning: self.term_meaning(term, rules.scoring(), rules.players()),
        }
    }

    pub fn define_nickname(&self, nickname: Nickname, rules: Ruleset) -> Definition {
        let (winner, value) = nickname.win();
        let (winner, size) = (self.winner(winner), self.han_fu(value.han, value.fu));
        Definition {
            name: self.named("nickname", nickname.name()),
            also: Some(self.payment(nickname.payment())),
            meaning: match value.limit(rules) {
                None => t!(self, "about-nickname", winner = winner, size = size),
                Some(_) => t!(self, "about-nickname-rounded", winner = winner, size = size),
            },
        }
    }
}
