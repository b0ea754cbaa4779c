//! What the tests of several modules share: typed hands, and a simulated player.

use crate::calculator::{Draft, Worth, read_tiles};
use crate::coach::{Practice, Progress};
use crate::drill::{Input, Key, Millis, Mode, Record, Run, Terms, Turn};
use crate::mahjong::{Preset, Riichi, Win, Wind};
use crate::questions::Question;
use crate::scoring::Payment;
use crate::settings::{Level, Settings};

/// 25 December 2026, in seconds since 1970.
pub const TODAY: u32 = 1_798_156_800;

pub const fn split(child: u32, dealer: u32) -> Payment {
    Payment::Split { child, dealer }
}

/// `table` holds any of `tsumo`, `riichi`, `dealer` and dora indicators, with spaces between.
pub fn question(notation: &str, table: &str) -> Question {
    let mut draft = Draft::default();
    draft.read(notation).unwrap();
    for word in table.split_whitespace() {
        match word {
            "tsumo" => draft.win = Win::Tsumo,
            "riichi" => draft.riichi = Riichi::Single,
            "dealer" => draft.seat = Wind::East,
            indicators => draft.dora = read_tiles(indicators).unwrap(),
        }
    }
    match draft.worth(Preset::Basic.rules().scoring()) {
        Worth::Win(won) => *won,
        other => panic!("{notation}: {other:?}"),
    }
}

pub fn settings(preset: Preset, level: Level) -> Settings {
    Settings::default().with_rules(preset.rules()).with_level(level)
}

pub fn run_of(level: Level, questions: &[Question]) -> Run {
    let terms = Terms { rules: Preset::Basic.rules(), mode: Mode::Score, difficulty: level.difficulty() };
    Run::new(
        terms,
        questions.iter().map(|question| Turn { question: question.clone(), claim: None }).collect(),
    )
    .unwrap()
}

pub fn dealt(mode: Mode, settings: Settings, seed: u64) -> Run {
    Practice::Ordinary(mode).deal(settings, &Progress::default(), TODAY, seed).unwrap()
}

pub fn current(run: &Run) -> Question {
    run.turns()[run.place()].question.clone()
}

/// Types a payment, key by key, and declares it.
pub fn declare(run: &mut Run, payment: Payment, now: Millis, progress: &Progress) {
    let habit = |slip| progress.skills.habit(slip);
    for amount in payment.amounts().into_iter().filter(|&amount| amount > 0) {
        for digit in amount.to_string().bytes() {
            run.handle(Input::Key(Key::Digit(digit - b'0')), now, &habit);
        }
        run.handle(Input::Confirm, now, &habit);
    }
}

pub fn press(run: &mut Run, input: Input, now: Millis) {
    run.handle(input, now, &|_| 0);
}

/// Plays a whole run at five seconds a hand, folding each answer in as it is given.
pub fn play(mut run: Run, progress: &mut Progress, at: u32, answer: impl Fn(&Question) -> Payment) -> Run {
    run.resume(0);
    for start in (0..).step_by(6000).take(run.turns().len()) {
        let payment = answer(&current(&run));
        declare(&mut run, payment, start + 5000, progress);
        progress.add(&Record::latest(&run, at).unwrap());
        press(&mut run, Input::Next, start + 6000);
    }
    run
}

pub fn rightly(question: &Question) -> Payment {
    question.scored().payment()
}
