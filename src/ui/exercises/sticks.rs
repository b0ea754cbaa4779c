//! The end of a hand on the felt, and a tray of sticks for keys.

use yew::prelude::*;

use super::working::help_lines;
use super::{Cue, ExerciseView, Review, Scene, Summary};
use crate::hands::explain::Term;
use crate::hands::sticks::{Bundle, Debt, Settlement, Stick};
use crate::text::{Text, t};
use crate::trainer::exercises::{Attempt, Input, Key, PayWithSticks, Step};
use crate::ui::components::table::{
    Controls, Felt, Keystroke, exchange_view, keep_focus, named_pile, pile, settlement_plate, stick_picture,
    term_button, use_key_map,
};
use crate::ui::components::{Icon, IconName};
use crate::ui::context::use_text;

impl ExerciseView for Attempt<PayWithSticks> {
    fn felt(&self, scene: &Scene<'_>) -> Html {
        if scene.is_over() {
            return self.review(scene).felt;
        }
        let (text, PayWithSticks { settlement, neatest }) = (scene.text, &self.exercise);
        let is_open = |step| scene.turn.revealed.contains(step);
        let tells_amount = scene.turn.hints.contains(PayWithSticks::AMOUNT);
        let given = settlement.given.map(|given| {
            let name = html! {
                <>
                    { t!(text, "sticks-lays-down", payer = text.player(settlement.debt.payer())) }
                    if tells_amount {
                        { " " }<b data-fact="given" data-value={given.points().to_string()}>{ given.points() }</b>
                    }
                </>
            };
            named_pile(name, given)
        });
        let laid = Bundle::from_iter(self.draft.iter().copied());
        let help = html! {
            <>
                if is_open(Step::Debt) {
                    <p class="hint-line yaku">{ text.reckoning(settlement) }</p>
                }
                if is_open(Step::Amount) {
                    <p class="hint-line yaku">{ text.settled(settlement, *neatest) }</p>
                }
            </>
        };
        let own_pile = match settlement.given {
            Some(_) => t!(text, "sticks-your-change", points = laid.points()),
            None => t!(text, "sticks-you-lay", points = laid.points()),
        };
        html! {
            <Felt class="settling">
                { settlement_plate(text, settlement) }
                <div class="debt">
                    { hands_end(text, settlement) }
                    if tells_amount {
                        <p class="owed" data-fact="owed" data-value={settlement.owed().to_string()}>{ text.owed(settlement) }</p>
                    }
                </div>
                <div class="exchange">
                    { given }
                    <div class="own-pile" aria-live="polite">{ named_pile(own_pile.into(), laid) }</div>
                </div>
                { help_lines(help) }
            </Felt>
        }
    }

    fn dock(&self, _: &Scene<'_>, controls: &Controls) -> Html {
        let (settlement, laid) = (self.exercise.settlement, Bundle::from_iter(self.draft.iter().copied()));
        html! { <Tray {settlement} {laid} controls={controls.clone()} /> }
    }

    fn cue(&self, scene: &Scene<'_>) -> Cue {
        let (text, settlement) = (scene.text, &self.exercise.settlement);
        let prompt =
            if settlement.given.is_some() { t!(text, "which-change") } else { t!(text, "which-sticks") };
        let given =
            html! { <div class="shown-tray"><p>{ t!(text, "your-tray") }</p>{ pile(settlement.tray) }</div> };
        Cue { given, ..Cue::new("sticks", prompt) }
    }

    fn review(&self, scene: &Scene<'_>) -> Review {
        let (text, &PayWithSticks { ref settlement, neatest }) = (scene.text, &self.exercise);
        let laid = self.answer().copied();
        let fault = laid.and_then(|laid| settlement.fault(laid));
        let right = laid.filter(|_| fault.is_none());
        let neater =
            right.and_then(|laid| settlement.neater_than(laid)).map(|(_, neater)| text.neater(neater));
        let shown = |laid, heading: Option<String>| {
            exchange_view(
                text,
                settlement,
                laid,
                heading.map(|it| html! { <h2>{ it }</h2> }).unwrap_or_default(),
            )
        };
        let (first, second) = match (laid, right) {
            (_, Some(right)) => {
                (shown(right, None), neater.clone().map(|neater| shown(neatest, Some(neater))))
            }
            (Some(wrong), None) => {
                let name = t!(text, "sticks-you-laid", points = wrong.points());
                let name = html! { <><Icon name={IconName::Cross} />{ name }</> };
                let wrong = html! { <div class="exchange refused">{ named_pile(name, wrong) }</div> };
                (wrong, Some(shown(neatest, Some(t!(text, "sticks-neatest")))))
            }
            (None, None) => (shown(neatest, None), None),
        };
        let of_riichi = (settlement.riichi_sticks > 0).then(|| match settlement.debt {
            Debt::Win { .. } => t!(text, "riichi-sticks-taken"),
            Debt::Draw { .. } => t!(text, "riichi-sticks-stay"),
        });
        let reckoning = text.sentences([text.reckoning(settlement)].into_iter().chain(of_riichi));
        let term = settlement.debt.winner().map_or(Term::Draw, |winner| winner.win.into());
        Review {
            felt: html! {
                <Felt class="settling settled">
                    { settlement_plate(text, settlement) }
                    <div class="debt">{ hands_end(text, settlement) }</div>
                    { first }
                    { second }
                </Felt>
            },
            headline: laid.map(|laid| t!(text, "sticks-you-laid", points = laid.points())),
            gist: neater.unwrap_or_else(|| text.owed(settlement)).into(),
            working: html! { <p class="feedback-aside"><b>{ term_button(term, text.term(term)) }</b>{ " · " }{ reckoning }</p> },
            note: fault.map(|fault| text.stick_fault(settlement, fault, scene.blame.slips.first().copied())),
            ..Review::default()
        }
    }

    fn summary(&self, text: &Text) -> Summary {
        let &PayWithSticks { ref settlement, neatest } = &self.exercise;
        let laid = self.answer().copied();
        let right = laid.filter(|&laid| settlement.fault(laid).is_none()).unwrap_or(neatest);
        Summary {
            prompt: Some(text.labels([text.hands_end(settlement), text.call(settlement)])),
            right: text.settled(settlement, right),
            said: laid.map(|laid| laid.points().to_string()),
        }
    }

    fn quote(&self, text: &Text, said: String) -> String {
        t!(text, "review-laid", points = said)
    }
}

fn hands_end(text: &Text, settlement: &Settlement) -> Html {
    html! {
        <>
            <p>{ text.hands_end(settlement) }</p>
            <strong class={classes!((settlement.debt.winner().is_none()).then_some("who-is-ready"))}>{ text.call(settlement) }</strong>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct TrayProps {
    settlement: Settlement,
    laid: Bundle,
    controls: Controls,
}

/// Every kind of the set keeps its place, also when none is left. On a keyboard, the digits from 1 press them in order.
#[component]
fn Tray(&TrayProps { settlement, laid, ref controls }: &TrayProps) -> Html {
    let (text, left) = (use_text(), settlement.tray - laid);
    let laying = |stick: Stick| Input::Choose(stick.points());
    use_key_map(controls.input.clone(), move |stroke| match stroke {
        Keystroke::Digit(digit) => {
            settlement.set.sticks().nth(usize::from(digit).checked_sub(1)?).map(laying)
        }
        Keystroke::Backspace => Some(Input::Key(Key::Back)),
        Keystroke::Enter => Some(Input::Confirm),
        _ => None,
    });
    let confirm = if settlement.given.is_some() { t!(text, "give-change") } else { t!(text, "pay") };
    html! {
        <div class="tray" role="group" aria-label={t!(text, "your-tray")} data-ask="sticks" onmousedown={keep_focus}>
            for stick in settlement.set.sticks() {
                <button
                    type="button"
                    class="key stick-key"
                    data-stick={stick.points().to_string()}
                    data-count={left.count(stick).to_string()}
                    aria-disabled={(!left.has(stick)).then_some("true")}
                    onclick={controls.on(laying(stick))}
                >
                    { stick_picture(stick) }
                    <b>{ stick.points() }{ " " }<small>{ "× " }{ left.count(stick) }</small></b>
                </button>
            }
            <button type="button" class="key wordy take-back" data-key="back" onclick={controls.on(Input::Key(Key::Back))}>
                <span>{ t!(text, "take-back") }</span>
            </button>
            <button type="button" class="key wordy main" data-key="ok" aria-disabled={(laid.size() == 0).then_some("true")} onclick={controls.on(Input::Confirm)}>
                <span>{ confirm }</span>
            </button>
        </div>
    }
}
