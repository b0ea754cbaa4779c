//! Home for a new player: a real question, its verdict over the question of set-up, and then the ways to begin.
//!
//! The build draws the question and its verdicts into the page, where they are played before the wasm has come.

mod question;
mod set_up;
#[cfg(test)]
mod tests;

use yew::prelude::*;

use super::Masthead;
use crate::hands::explain::Opener;
use crate::text::t;
use crate::trainer::coach::RunSource;
use crate::trainer::course::Lesson;
use crate::trainer::links::Route;
use crate::trainer::run::DOUBLE_TAP;
use crate::trainer::settings::SetUp;
use crate::ui::components::table::HandStrip;
use crate::ui::components::{Actions, Button, ButtonKind, Hero, Screen, TabPage};
use crate::ui::context::{
    use_device, use_history_entry, use_navigator, use_remembered, use_services, use_settings, use_text,
    use_trainer,
};
use crate::ui::platform::page;
use question::{amounts, table, verdict};
pub(super) use set_up::WhereYouPlay;

/// The name under which the history entry keeps the amount that the player has chosen.
pub(crate) const FIRST_ANSWER: &str = "first-answer";

#[component]
pub(super) fn Welcome() -> Html {
    let (text, trainer, settings) = (use_text(), use_trainer(), use_settings());
    let (device, navigator, services) = (use_device(), use_navigator(), use_services());
    let (said, set_said) = use_remembered(FIRST_ANSWER, || None::<u32>);
    // The question has the screen to itself, as a run has, unless the player came to it by the tabs.
    let has_tabs = use_history_entry().memory.has_previous;
    let class = classes!("opener", has_tabs.then_some("tab-page"));
    let guarded_until = use_state(|| 0);
    use_effect_with((said, settings.set_up == SetUp::Over), |_| {
        page::scroll_to(0.0);
        page::focus_screen();
    });
    let Some(opener) = Opener::new(&*services.engine) else { return Html::default() };

    let learn = |kind, label: String| {
        let onclick = trainer.carry_on(RunSource::Lesson(Lesson::FIRST));
        html! { <Button {kind} action="learn" {onclick}>{label}</Button> }
    };
    let play = |kind| {
        let onclick = trainer.start(RunSource::TEN_HANDS);
        html! { <Button {kind} action="start" {onclick}>{t!(text, "play-ten-hands")}</Button> }
    };
    let place = |kind| {
        let onclick = trainer.carry_on(RunSource::Placement);
        html! { <Button {kind} action="place" {onclick}>{t!(text, "find-my-level")}</Button> }
    };
    match (said.and_then(|amount| opener.option(amount)), settings.set_up) {
        (None, SetUp::Unasked) => {
            let choose = Callback::from(move |amount| {
                guarded_until.set(device.now() + DOUBLE_TAP);
                set_said.emit(Some(amount));
            });
            html! {
                <Screen key="question" name="home" {class}>
                    <Hero><Masthead />{table(&opener)}</Hero>
                    <div class="page-body">
                        {amounts(&text, &opener, &choose)}
                        {learn(ButtonKind::Primary, t!(text, "no-idea-teach-me"))}
                        {play(ButtonKind::Quiet)}
                    </div>
                </Screen>
            }
        }
        (Some(said), SetUp::Unasked | SetUp::Asked) => html! {
            <Screen key="verdict" name="home" {class}>
                <Hero><Masthead />{verdict(&text, &opener, said, place(ButtonKind::Soft))}</Hero>
                <div class="page-body">
                    <WhereYouPlay guarded_until={*guarded_until} />
                    <Actions>{learn(ButtonKind::Quiet, t!(text, "teach-me"))}{play(ButtonKind::Quiet)}</Actions>
                </div>
            </Screen>
        },
        (None, SetUp::Asked) | (_, SetUp::Over) => {
            let hero = html! {
                <Hero>
                    <Masthead />
                    <div class="pitch">
                        <HandStrip hand={opener.question.hand().clone()} />
                        <h2>{t!(text, "tagline")}</h2>
                        <Button kind={ButtonKind::Soft} onclick={navigator.to(Route::Rules)}>
                            {text.rules(settings.rules)}
                        </Button>
                    </div>
                </Hero>
            };
            html! {
                <TabPage screen="home" class="welcome" {hero}>
                    {learn(ButtonKind::Primary, t!(text, "teach-me"))}
                    {play(ButtonKind::Secondary)}
                    {place(ButtonKind::Quiet)}
                    <WhereYouPlay />
                </TabPage>
            }
        }
    }
}
