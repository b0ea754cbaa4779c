//! The choice of what every hand of a run has.

use yew::prelude::*;

use super::{Chip, Note};
use crate::mahjong::{TableRules, Win};
use crate::text::t;
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::settings::{Subject, Themes};
use crate::ui::context::use_text;

#[derive(PartialEq, Properties)]
pub(crate) struct ThemeChoiceProps {
    pub chosen: Themes,
    /// Those of them that the exercise and the rules allow.
    pub in_force: Themes,
    pub exercise: ExerciseKind,
    pub rules: TableRules,
    pub onchange: Callback<Themes>,
}

/// Every theme that goes with the others and the rules is on the page, so that any of them takes one tap.
#[component]
pub(crate) fn ThemeChoice(
    &ThemeChoiceProps { chosen, in_force: themes, exercise, rules, ref onchange }: &ThemeChoiceProps,
) -> Html {
    let text = use_text();
    let chip = |name: String, pressed: bool, changed: Themes| {
        html! { <Chip {pressed} onclick={onchange.reform(move |_| changed)}>{name}</Chip> }
    };
    let subject =
        |subject| chip(text.subject(subject), themes.subject == Some(subject), themes.with_toggled(subject));
    let (yaku, others): (Vec<_>, Vec<_>) = Subject::all()
        .filter(|&subject| Themes { subject: Some(subject), ..themes }.suit(exercise, rules))
        .partition(|it| matches!(it, Subject::Yaku(_)));
    html! {
        <div class="themes" role="group" aria-labelledby="themes">
            <p class="note" id="themes">{t!(text, "themes-title")}</p>
            <div class="theme-strip">
                {chip(t!(text, "topic-dealer"), themes.dealer, Themes { dealer: !themes.dealer, ..themes })}
                {chip(text.win(Win::Tsumo), themes.tsumo, Themes { tsumo: !themes.tsumo, ..themes })}
                {for others.into_iter().map(&subject)}
            </div>
            if !yaku.is_empty() {
                <div class="theme-strip">{for yaku.into_iter().map(&subject)}</div>
            }
            if let Some(subject) = chosen.subject.filter(|_| themes.subject.is_none()) {
                <Note>{t!(text, "theme-set-aside", theme = text.subject(subject))}</Note>
            }
        </div>
    }
}
