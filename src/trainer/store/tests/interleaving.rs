//! Two phones with two tabs each, played at random through imports, midnights, wrong clocks and kills.

use std::collections::BTreeSet;

use super::history::veteran;
use crate::hands::dealing::Dice;
use crate::trainer::coach::RunSource;
use crate::trainer::links::RunLink;
use crate::trainer::run::testing::{asked, keys_for, rightly};
use crate::trainer::run::{Action, Phase};
use crate::trainer::store::RunId;
use crate::trainer::testing::{DAY, Phone, Tab};

/// A phone, and what it ought to hold.
struct Side {
    /// Each with the run that it shows.
    tabs: [(Tab, Option<RunId>); 2],
    /// Each answer goes by the second in which it was given, and the phones share a clock.
    answers: BTreeSet<u32>,
    runs: BTreeSet<RunId>,
}

impl Side {
    fn on(phone: &Phone) -> Self {
        Self {
            tabs: [(phone.open(), None), (phone.open(), None)],
            answers: BTreeSet::new(),
            runs: BTreeSet::new(),
        }
    }

    fn step(&mut self, dice: &mut Dice) {
        let (tab, shown) = &mut self.tabs[dice.below(2) as usize];
        match (dice.below(20), *shown) {
            (0, _) => *shown = Some(tab.start(RunSource::TEN_HANDS)),
            (1, _) | (_, None) => *shown = Some(tab.visit(&RunLink::Daily)),
            (2, _) => *shown = tab.store().paused_runs().nth(dice.below(3) as usize).map(|saved| saved.id),
            (3, Some(_)) => {
                tab.leave();
                tab.store_mut().tidy();
                *shown = None;
            }
            (4, Some(id)) => _ = tab.send(id, Action::Hidden),
            (5, Some(id)) => {
                // The page dies in the middle of an answer, and is opened again.
                let writes = dice.below(3) as usize;
                let given = answer(tab, id, writes).filter(|_| writes > 0);
                self.answers.extend(given);
                self.runs.extend(given.map(|_| id));
                *tab = tab.phone.open();
                *shown = tab.trainer.interrupted_run();
            }
            (_, Some(id)) => {
                let given = answer(tab, id, usize::MAX);
                self.answers.extend(given);
                self.runs.extend(given.map(|_| id));
            }
        }
    }

    fn check(&mut self, earlier_answers: u64) {
        let expected = earlier_answers + self.answers.len() as u64;
        assert_eq!(self.tabs[0].0.phone.answers(), expected);
        for (tab, _) in &mut self.tabs {
            tab.store_mut().reload();
            assert_eq!(tab.answers(), expected);
            assert!(self.runs.iter().all(|&id| tab.store().run(id).is_some()));
            let runs: Vec<_> = tab.store().runs_of(|_| true).collect();
            let kept = runs.iter().flat_map(|saved| saved.run.markings()).map(|marking| marking.at).collect();
            assert!(self.answers.is_subset(&kept));
        }
    }
}

/// Answers the next question, if there is one, and says when. The last tap has only `writes` to live.
fn answer(tab: &mut Tab, id: RunId, writes: usize) -> Option<u32> {
    tab.send(id, Action::Next);
    tab.send(id, Action::Next);
    let run = tab.on_screen()?.run.clone();
    tab.send(id, Action::Shown);
    if !matches!(run.phase(), Phase::Asking(_)) {
        return None;
    }
    let mut keys = keys_for(rightly(&asked(&run)));
    let last = keys.pop()?;
    for key in keys {
        tab.send(id, Action::Input(key));
    }
    tab.writes_left.set(writes);
    tab.send(id, Action::Input(last));
    Some(tab.phone.clock.get())
}

fn interleave(seed: u64, first: Phone, steps: usize) {
    let mut dice = Dice::new(seed);
    let earlier_answers = first.open().answers();
    let second = Phone { clock: first.clock.clone(), ..first.copy() };
    let mut sides = [Side::on(&first), Side::on(&second)];
    for step in 0..steps {
        // The clock is a year ahead for the middle third.
        if step == steps / 3 {
            first.clock.update(|clock| clock + 365 * DAY);
        } else if step == 2 * steps / 3 {
            first.clock.update(|clock| clock - 365 * DAY);
        }
        dice.shuffle(&mut sides);
        let [here, there] = &mut sides;
        match dice.below(60) {
            0 | 1 => {
                let added = here.tabs[0].0.import_from(&mut there.tabs[1].0);
                assert_eq!(added, there.answers.difference(&here.answers).count() as u64, "seed {seed}");
                here.answers.extend(&there.answers);
            }
            2 => first.clock.update(|clock| (clock + 1).next_multiple_of(DAY) - 1),
            _ => here.step(&mut dice),
        }
    }
    for side in &mut sides {
        assert!(side.answers.len() > steps / 5);
        side.check(earlier_answers);
    }
}

#[test]
fn no_answer_or_run_is_lost_or_counted_twice() {
    for seed in 0..8 {
        interleave(seed, Phone::new(), 250);
    }
}

#[test]
fn nor_while_old_runs_are_being_archived() {
    interleave(8, veteran(), 250);
}
