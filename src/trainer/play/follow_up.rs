//! The answer to the coach's question about a miss, saved beside the run.

use crate::hands::slips::Slip;
use crate::trainer::coach::{Guess, Practice};
use crate::trainer::run::{Run, Turn};
use crate::trainer::store::{Store, Time};

/// Saves what the player says they counted in the turn at `place`, unless they have said so already.
pub(crate) fn follow_up(store: &mut Store, run: &Run, place: usize, said: u8, time: Time) -> Option<()> {
    let turn = run.turns().get(place).filter(|turn| settled_slips(store, turn).is_none())?;
    let answer = Guess::about(turn)?.follow_up?.answered(run, place, said, time.now.timestamp)?;
    store.add_finished_run(Practice::FollowUp(turn.marking.as_ref()?.at), answer, time);
    Some(())
}

/// The slips that the player's answer has left as suspects, if they gave one.
pub(crate) fn settled_slips(store: &Store, turn: &Turn) -> Option<Vec<Slip>> {
    let practice = Practice::FollowUp(turn.marking.as_ref()?.at);
    let mut answers = store.runs_of(|other| *other == practice);
    let answer = answers.find(|saved| saved.run.current().task == turn.task)?;
    answer.run.markings().next().map(|marking| marking.grade.slips.clone())
}
