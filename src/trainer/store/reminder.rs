//! When a backup was last made, and when it is time to suggest another.

use serde::{Deserialize, Serialize};

use super::name::EntryName;
use super::{Store, envelope};

/// The first suggestion comes after one run.
const FIRST_AFTER: u64 = 10;
/// A later one waits for at least this many more answers.
const AGAIN_AFTER: u64 = 50;

#[derive(Serialize, Deserialize)]
struct Backups {
    /// The local day of the last one.
    day: Option<u32>,
    /// The number of answers that it holds.
    answers: u64,
    /// The number of answers from which to suggest the next.
    due_at: u64,
}

impl Store {
    pub fn last_backup_day(&self) -> Option<u32> {
        self.backups().day
    }

    /// The answers that were given or imported since the last backup.
    pub fn answers_since_backup(&self) -> u64 {
        self.learner().answers().saturating_sub(self.backups().answers)
    }

    pub fn is_backup_due(&self) -> bool {
        self.learner().answers() >= self.backups().due_at
    }

    pub fn note_backup(&mut self, today: u32) {
        let answers = self.learner().answers();
        self.keep_backups(&Backups {
            day: Some(today),
            answers,
            due_at: answers.saturating_add(AGAIN_AFTER),
        });
    }

    /// The suggestion comes back when there is twice as much to lose.
    pub fn put_off_backup(&mut self) {
        let due_at = self.learner().answers().saturating_add(self.answers_since_backup().max(AGAIN_AFTER));
        self.keep_backups(&Backups { due_at, ..self.backups() });
    }

    fn backups(&self) -> Backups {
        self.entries.read(EntryName::Backups).unwrap_or(Backups {
            day: None,
            answers: 0,
            due_at: FIRST_AFTER,
        })
    }

    fn keep_backups(&mut self, backups: &Backups) {
        self.respect_erase();
        self.claim_profile();
        self.entries.write(&EntryName::Backups.to_string(), envelope::wrap(backups));
    }
}
