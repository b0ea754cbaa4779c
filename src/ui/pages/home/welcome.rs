//! Home for a new player.

use yew::prelude::*;

use super::Masthead;
use crate::hands::typed::zanku_example;
use crate::text::t;
use crate::trainer::coach::RunSource;
use crate::trainer::course::Lesson;
use crate::ui::components::table::HandStrip;
use crate::ui::components::{Button, ButtonKind, Hero, TabPage};
use crate::ui::context::{use_services, use_text, use_trainer};

#[component]
pub(super) fn Welcome() -> Html {
    let (text, trainer) = (use_text(), use_trainer());
    let example = zanku_example(&*use_services().engine);
    let hero = html! {
        <Hero>
            <Masthead />
            <div class="pitch">
                if let Some(example) = example {
                    <span class="pitch-stick" />
                    <HandStrip hand={example.hand().clone()} />
                    <strong>{text.payment(example.scored().payment())}</strong>
                }
                <p>{t!(text, "tagline")}</p>
            </div>
        </Hero>
    };
    let first_lesson = trainer.carry_on(RunSource::Lesson(Lesson::FIRST));
    html! {
        <TabPage screen="home" class="welcome" {hero}>
            <Button kind={ButtonKind::Primary} action="learn" detail={t!(text, "first-lesson")} onclick={first_lesson}>
                {t!(text, "learn-to-score")}
            </Button>
            <Button action="start" onclick={trainer.start(RunSource::TEN_HANDS)}>{t!(text, "play-at-once")}</Button>
            <Button kind={ButtonKind::Quiet} action="place" onclick={trainer.carry_on(RunSource::Placement)}>
                {t!(text, "find-my-level")}
            </Button>
        </TabPage>
    }
}
