//! Answers: each under a key of its own, numbered for its device, and folded into that device's summary.

use super::{Key, Store};
use crate::coach::{Progress, slot};
use crate::drill::Record;
use crate::questions::Dice;
use crate::saved::{Saved, saved_fields};

/// How many answers are kept whole, shared evenly among the devices.
pub(crate) const KEPT_WHOLE: u32 = 1000;
/// The newest answers stay out of the summary, since another tab may yet save one with a number as low.
const UNFOLDED: u32 = 5;
const TIDY_EVERY: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Device {
    id: u32,
    /// The number of its latest answer.
    answers: u32,
}
saved_fields!(Device { id, answers });

/// The fold of one device's answers up to a number.
#[derive(Debug, Default)]
pub(super) struct Summary {
    upto: u32,
    pub progress: Progress,
}
saved_fields!(Summary { upto, progress });

impl Device {
    pub fn new(dice: &mut Dice) -> Self {
        Self { id: dice.below(u32::MAX), answers: 0 }
    }
}

/// The number and mark of each whole answer of a device, in no order.
type Answers = Vec<(u32, u32)>;

impl Store {
    pub(super) fn append(&mut self, record: &Record) {
        self.adopt_saved_device();
        self.device.answers = self.device.answers.saturating_add(1);
        self.shelf.write(&Key::Device, self.device.save());
        let Device { id: device, answers: number } = self.device;
        self.shelf.write(&Key::Answer { device, number, mark: self.dice.below(1_000_000) }, record.save());
        self.progress.add(record);
        self.untidy += 1;
    }

    fn adopt_saved_device(&mut self) {
        let saved: Option<Device> = self.shelf.read(&Key::Device);
        if let Some(saved) =
            saved.filter(|saved| saved.id != self.device.id || saved.answers > self.device.answers)
        {
            self.device = saved;
        }
    }

    /// Reads the summaries and the few answers after them, however many there are before.
    pub(super) fn load_history(&mut self) {
        self.adopt_saved_device();
        (self.progress, self.untidy) = (Progress::default(), 0);
        for (device, answers) in self.devices() {
            let mut summary = self.shelf.read(&Key::Summary { device }).unwrap_or_default();
            self.untidy += self.fold(device, &answers, &mut summary, u32::MAX).saturating_sub(UNFOLDED);
            self.progress.merge(&summary.progress);
            if device == self.device.id {
                self.device.answers = self.device.answers.max(summary.upto);
            }
        }
    }

    /// Whether enough answers have come in to [`tidy`](Self::tidy).
    pub fn is_untidy(&self) -> bool {
        self.untidy >= TIDY_EVERY
    }

    /// Folds answers into their summaries, and drops the oldest. For a quiet moment.
    pub fn tidy(&mut self) {
        self.untidy = 0;
        let devices = self.devices();
        for &(device, ref answers) in &devices {
            let key = Key::Summary { device };
            let newest = answers.iter().map(|&(number, _)| number).max().unwrap_or(0);
            let mut summary = self.shelf.read(&key).unwrap_or_default();
            let folded = self.fold(device, answers, &mut summary, newest.saturating_sub(UNFOLDED));
            if folded > 0 && !self.shelf.write(&key, summary.save()) {
                continue;
            }
            let dropped = summary.upto.min(newest.saturating_sub(KEPT_WHOLE / devices.len() as u32));
            for &(number, mark) in answers.iter().filter(|&&(number, _)| number <= dropped) {
                self.shelf.discard(&Key::Answer { device, number, mark });
            }
        }
    }

    pub fn whole_answers(&self) -> usize {
        self.devices().iter().map(|(_, answers)| answers.len()).sum()
    }

    /// Carries a summary on to the answer numbered `upto`, in order, and says how many it took in.
    fn fold(&mut self, device: u32, answers: &Answers, summary: &mut Summary, upto: u32) -> u32 {
        let mut due = Answers::new();
        for &answer in answers.iter().filter(|&&(number, _)| summary.upto < number && number <= upto) {
            due.insert(due.partition_point(|&earlier| earlier < answer), answer);
        }
        for &(number, mark) in &due {
            let key = Key::Answer { device, number, mark };
            match self.shelf.read::<Record>(&key) {
                Some(record) if record.question().is_some() => summary.progress.add(&record),
                _ => _ = self.shelf.secure(&key),
            }
            summary.upto = number;
        }
        due.len() as u32
    }

    /// In order of their names, so that every tab merges them alike.
    fn devices(&self) -> Vec<(u32, Answers)> {
        let mut devices: Vec<(u32, Answers)> = Vec::new();
        for key in self.shelf.names().iter().filter_map(|name| Key::from_name(name)) {
            let (Key::Summary { device } | Key::Answer { device, .. }) = key else { continue };
            if let Err(place) = devices.binary_search_by_key(&device, |&(known, _)| known) {
                devices.insert(place, (device, Answers::new()));
            }
            if let Key::Answer { number, mark, .. } = key {
                slot(&mut devices, device).push((number, mark));
            }
        }
        devices
    }
}
