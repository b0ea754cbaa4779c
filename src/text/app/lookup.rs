//! The entries of the glossary, and searching them.

use crate::hands::explain::{Nickname, Term};
use crate::mahjong::{Ruleset, TableRules};
use crate::named::Named;
use crate::text::{Text, t};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Definition {
    /// A nickname has none.
    pub term: Option<Term>,
    pub name: String,
    /// Its other names, or the payment that a nickname stands for.
    pub also: Option<String>,
    pub meaning: String,
}

/// How well an entry answers a search, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Name,
    /// Or an English plural.
    OtherName,
    PartOfName,
    Meaning,
}

impl Definition {
    fn fit(&self, query: &str) -> Option<Fit> {
        let name = searchable(&self.name);
        let others =
            Vec::from_iter(self.also.iter().flat_map(|also| also.split([',', '、'])).map(searchable));
        if name == query {
            Some(Fit::Name)
        } else if others.iter().any(|other| other == query) || query.strip_suffix('s') == Some(&name) {
            Some(Fit::OtherName)
        } else if others.iter().chain([&name]).any(|name| name.contains(query)) {
            Some(Fit::PartOfName)
        } else {
            searchable(&self.meaning).contains(query).then_some(Fit::Meaning)
        }
    }

    /// The entries that mention the query, with an exact match first.
    pub fn search(entries: impl IntoIterator<Item = Self>, query: &str) -> Vec<Self> {
        let query = searchable(query);
        let mut found = Vec::from_iter(entries.into_iter().filter_map(|it| Some((it.fit(&query)?, it))));
        tiny_sort::stable::sort_by_key(&mut found, |&(fit, _)| fit);
        found.into_iter().map(|(_, entry)| entry).collect()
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
            Term::Limit(_) => None,
            _ => Some(self.named("also", term.name())),
        };
        Definition {
            term: Some(term),
            also: also.filter(|also| !also.is_empty() && *also != name),
            name,
            meaning: self.term_meaning(term, rules.scoring(), rules.players()),
        }
    }

    pub fn define_nickname(&self, nickname: Nickname, rules: Ruleset) -> Definition {
        let (winner, value) = nickname.win();
        let (winner, size) = (self.winner(winner), self.han_fu(value.han, value.fu));
        Definition {
            term: None,
            name: self.named("nickname", nickname.name()),
            also: Some(self.payment(nickname.payment())),
            meaning: match value.limit(rules) {
                None => t!(self, "about-nickname", winner = winner, size = size),
                Some(_) => t!(self, "about-nickname-rounded", winner = winner, size = size),
            },
        }
    }
}
