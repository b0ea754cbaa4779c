//! A set on a wide screen, for a class. One key goes from each question to its answer, its working and the next.

use yew::prelude::*;

use super::{CodeProps, Stage, use_linked, worked};
use crate::text::t;
use crate::trainer::links::{Linked, Route, RunLink};
use crate::ui::components::table::{Keyboard, Keystroke, keep_focus, use_key_map};
use crate::ui::components::{Button, ButtonKind, IconButton, IconName, LeaveButton, Qr, Screen, prose};
use crate::ui::context::{use_device, use_remembered, use_services, use_text};
use crate::ui::pages::BadLinkPage;

/// What stands under the felt.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Showing {
    Question,
    Answer,
    Working,
}

const SLIDES_OF_A_HAND: [Showing; 3] = [Showing::Question, Showing::Answer, Showing::Working];

#[component]
pub(crate) fn PresenterPage(CodeProps { code }: &CodeProps) -> Html {
    match &*use_linked(code) {
        Ok(linked) => html! { <Keyboard><Slides linked={linked.clone()} {code} /></Keyboard> },
        &Err(error) => html! { <BadLinkPage {error} /> },
    }
}

#[derive(PartialEq, Properties)]
struct SlidesProps {
    linked: Linked,
    code: AttrValue,
}

/// After the last hand comes the QR code of the set.
#[component]
fn Slides(SlidesProps { linked: Linked { run, title, .. }, code }: &SlidesProps) -> Html {
    let (text, services, device) = (use_text(), use_services(), use_device());
    let (slide, go_to) = use_remembered("slide", || 0_usize);
    let (count, each) = (run.turns().len(), SLIDES_OF_A_HAND.len());
    let slide = slide.min(count * each);
    let (before, after) = (slide.saturating_sub(1), (slide + 1).min(count * each));
    use_key_map(go_to.clone(), move |stroke| match stroke {
        Keystroke::Enter | Keystroke::Separator | Keystroke::Forward => Some(after),
        Keystroke::Backspace | Keystroke::Backward => Some(before),
        Keystroke::Digit(_) | Keystroke::Letter(_) => None,
    });
    let (place, showing) = (slide / each, SLIDES_OF_A_HAND[slide % each]);
    let stage = Stage { text: &text, services: &services, config: run.config() };
    let body = run.turns().get(place).map(|turn| {
        let solved = turn.solved();
        let answer = html! { <strong class="slide-answer">{prose(&stage.answer(&solved))}</strong> };
        let (felt, under) = match showing {
            Showing::Question => (stage.felt(turn), stage.question(turn)),
            Showing::Answer => (stage.felt(turn), answer),
            Showing::Working => {
                (stage.felt(&solved), html! { <>{answer}{worked(&stage.review(&solved))}</> })
            }
        };
        html! { <>{felt}<div class="slide-words" aria-live="polite">{under}</div></> }
    });
    let onward = match showing {
        Showing::Question => t!(text, "slide-answer"),
        Showing::Answer => t!(text, "slide-working"),
        Showing::Working => t!(text, "next"),
    };
    let url = || device.url(&Route::Run(RunLink::Shared(code.to_string())).into());
    html! {
        <Screen name="presenter" class="presenter">
            <div class="slide-bar" onmousedown={keep_focus}>
                <LeaveButton label={t!(text, "close")} />
                <h1 class="grow" tabindex="-1">
                    <bdi>{stage.heading(title.as_ref())}</bdi>{" "}
                    <small class="dim">{text.rules_in_brief(run.config().rules)}</small>
                </h1>
                if slide > 0 {
                    <IconButton icon={IconName::Back} label={t!(text, "back")} action="back" onclick={go_to.reform(move |_| before)} />
                }
                if place < count {
                    <b>{place + 1}{"/"}{count}</b>
                    <Button kind={ButtonKind::Primary} class="slide-next" action="next" onclick={go_to.reform(move |_| after)}>{onward}</Button>
                }
            </div>
            if let Some(body) = body {
                {body}
            } else {
                <div class="last-slide"><Qr url={url()} /><p>{t!(text, "slide-play-them")}</p></div>
            }
        </Screen>
    }
}
