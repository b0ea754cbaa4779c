//! Sending a result to someone, and how it compares with one that was sent.

use std::rc::Rc;

use yew::prelude::*;

use crate::text::{Text, t};
use crate::trainer::coach::{Race, Rival};
use crate::trainer::links::Name;
use crate::trainer::run::Run;
use crate::trainer::store::SavedRun;
use crate::ui::components::{Button, ButtonKind, IconName, Note, Row, ShortField};
use crate::ui::context::{use_share, use_text};

#[derive(PartialEq, Properties)]
pub(super) struct SendProps {
    pub saved: Rc<SavedRun>,
    pub typed_name: AttrValue,
    pub type_name: Callback<String>,
    /// The `data-action` of its main button.
    pub action: &'static str,
}

#[component]
pub(super) fn Send(SendProps { saved, typed_name, type_name, action }: &SendProps) -> Html {
    let (text, share) = (use_text(), use_share());
    html! {
        <div class="stack">
            if let Some(onclick) = share.result(saved, Name::typed(typed_name)) {
                <ShortField label={t!(text, "your-name")} value={typed_name} longest={Name::LONGEST} oninput={type_name} />
                <Button icon={IconName::Share} action={*action} {onclick}>{t!(text, "send-result")}</Button>
                <Note>{t!(text, "send-result-about")}</Note>
            }
            if let Some(onclick) = share.run(&saved.run, saved.source.title()) {
                <Button kind={ButtonKind::Quiet} action="share-hands" {onclick}>{t!(text, "share-run", count = saved.run.turns().len())}</Button>
            }
        </div>
    }
}

pub(super) fn against(text: &Text, rival: &Rival, run: &Run) -> Html {
    let right = t!(text, "right-of", right = rival.right_count(), total = rival.marks.len());
    let pace = rival.pace().map(|time| t!(text, "seconds-an-answer", seconds = Text::tenths(time)));
    let Race { won, of } = rival.race(run);
    let detail = (of > 0).then(|| t!(text, "race-won", won = won, of = of));
    html! { <Row title={text.labels([text.sender(&rival.name), right].into_iter().chain(pace))} {detail} /> }
}
