//! A hand that lacks its last tile: first the waits, then two prices on the keypad.

mod picker;
mod review;

use yew::prelude::*;

use super::payment::keypad;
use super::{Cue, ExerciseView, Review, Scene, Summary};
use crate::mahjong::{Hand, Kind, Riichi, Switch, Tile, Win};
use crate::text::{Text, t};
use crate::trainer::exercises::{AnyAttempt, Attempt, Extreme, Step, Tenpai};
use crate::ui::components::table::{Controls, TileView, dealt_table};
use crate::ui::components::{tone, verdict_mark};
use picker::WaitPicker;

/// More waits than this are drawn small, in two rows.
const MOST_IN_A_ROW: usize = 4;

impl ExerciseView for Attempt<Tenpai> {
    fn felt(&self, scene: &Scene<'_>) -> Html {
        let (text, pricing, revealed) = (scene.text, Extreme::at(self.stage()), scene.turn.revealed);
        let win = self.exercise.win(pricing.unwrap_or(Extreme::Cheapest));
        let hand = win.hand();
        let shows_working = pricing.is_some() && revealed.contains(Step::Han);
        let remark = match pricing {
            Some(_) => luck_left_out(scene, hand),
            None => (revealed.contains(Step::WaitCount))
                .then(|| t!(text, "wait-count", count = self.exercise.waits().len())),
        };
        let under = html! {
            if shows_working {
                { scene.help(win) }
            } else {
                <p class={classes!("tenpai-remark", pricing.map(|_| "dim"))} aria-live="polite">{ remark }</p>
            }
        };
        let mut dealt = scene.dealt(if scene.is_over() { review::shown_win(self) } else { win });
        // The working is that of one win, so it begins by showing which.
        dealt.awaited = (!shows_working && !scene.is_over()).then(|| {
            html! {
                <>
                    <span class="awaited" role="img" aria-label={t!(text, "tile-to-come")}>{ "?" }</span>
                    if pricing.is_some() {
                        <span class="win-label" data-fact="win" data-value={hand.win().name()}>{ text.win(hand.win()) }</span>
                    }
                </>
            }
        });
        dealt_table(dealt, None, under)
    }

    fn has_tall_dock(&self) -> bool {
        true
    }

    fn dock(&self, scene: &Scene<'_>, controls: &Controls) -> Html {
        html! {
            <>
                <div class="tenpai-stages" role="status">{ stages(scene, self) }</div>
                if let Some(extreme) = Extreme::at(self.stage()) {
                    { keypad(self.exercise.win(extreme), self.draft.entry, controls) }
                } else {
                    <WaitPicker picked={self.draft.picked.clone()} players={self.exercise.win(Extreme::Cheapest).hand().players()} controls={controls.clone()} />
                }
            </>
        }
    }

    fn cue(&self, scene: &Scene<'_>) -> Cue {
        let hand = self.exercise.win(Extreme::Cheapest).hand();
        let asked = t!(scene.text, "which-waits-and-prices", win = scene.text.win(hand.win()));
        Cue::new("waits", scene.text.sentences([asked].into_iter().chain(luck_left_out(scene, hand))))
    }

    fn review(&self, scene: &Scene<'_>) -> Review {
        review::review(scene, self)
    }

    fn summary(&self, text: &Text) -> Summary {
        review::summary(text, self)
    }

    fn listed(&self, text: &Text) -> Summary {
        review::listed(text, self)
    }
}

/// It depends on the rules and the riichi alone, so it tells nothing of the waits.
fn luck_left_out(scene: &Scene<'_>, hand: &Hand) -> Option<String> {
    let (text, rules) = (scene.text, scene.config.rules);
    match (rules.has(Switch::Ura) && hand.riichi() != Riichi::None, rules.has(Switch::RedFives)) {
        (true, true) => Some(t!(text, "without-ura-or-red")),
        (true, false) => Some(t!(text, "without-ura")),
        (false, true) => Some(t!(text, "without-red")),
        (false, false) => None,
    }
}

/// The stages that are done, each with its mark and its right answer, and then the one in hand.
/// An exam shows the player's own answers, unmarked.
fn stages(scene: &Scene<'_>, attempt: &Attempt<Tenpai>) -> Option<Html> {
    let (text, tenpai, pricing) = (scene.text, &attempt.exercise, Extreme::at(attempt.stage())?);
    let marked = !scene.config.format.is_exam();
    let done = |label: String, right: bool, answer: Html| {
        html! {
            <div class={classes!("tenpai-stage", marked.then(|| tone(right)))}>
                <small>{ label }{ marked.then(|| verdict_mark(text, right)) }</small>
                { " " }{ answer }
            </div>
        }
    };
    let waits = if marked { tenpai.waits() } else { attempt.waits_said().to_vec() };
    let (cheapest, cheapest_said) = (tenpai.price(Extreme::Cheapest), attempt.price_said(Extreme::Cheapest));
    let price = if marked { Some(cheapest) } else { cheapest_said }.map(|price| text.payment(price));
    let asked = match (pricing, tenpai.win(pricing).hand().win()) {
        (Extreme::Cheapest, Win::Ron) => t!(text, "ask-cheapest-ron"),
        (Extreme::Cheapest, Win::Tsumo) => t!(text, "ask-cheapest-tsumo"),
        (Extreme::Dearest, Win::Ron) => t!(text, "ask-dearest-ron"),
        (Extreme::Dearest, Win::Tsumo) => t!(text, "ask-dearest-tsumo"),
    };
    Some(html! {
        <>
            { done(t!(text, "tenpai-waits"), attempt.waits_said() == tenpai.waits(), wait_tiles(&waits)) }
            if pricing == Extreme::Dearest {
                { done(name_of(text, Extreme::Cheapest), cheapest_said == Some(cheapest), html! { <b>{ price }</b> }) }
            }
            <p class="tenpai-asked">{ asked }</p>
        </>
    })
}

fn name_of(text: &Text, extreme: Extreme) -> String {
    match extreme {
        Extreme::Cheapest => t!(text, "cheapest"),
        Extreme::Dearest => t!(text, "dearest"),
    }
}

fn wait_tiles(kinds: &[Kind]) -> Html {
    html! {
        <span class={classes!("wait-tiles", (kinds.len() > MOST_IN_A_ROW).then_some("many"))}>
            for &kind in kinds {
                <TileView tile={Tile::from(kind)} picture=true />
            }
        </span>
    }
}
