//! What was that hand worth? The hand lies just above its keys, and the other choices scroll above its price.

mod entered;
mod keys;
mod price;
mod situation;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use yew::prelude::*;

use super::rules::RulesLink;
use super::run::HandDetails;
use crate::hands::typed::{Draft, Edit, Editor, Misread, Remarks, Undo, Worth};
use crate::text::t;
use crate::ui::components::{Button, ButtonKind, IconName, Page, Screen, TextForm, TopBar};
use crate::ui::context::{use_device, use_services, use_settings, use_text, use_trainer};
use crate::ui::platform::storage;
use entered::{EnteredFacts, EnteredHand};
use keys::TileKeys;
use price::Price;
use situation::SituationChoices;

/// The draft's name in the tab's storage.
const KEPT_AS: &str = "calculator";

#[derive(Clone, Default, PartialEq)]
struct Calculator {
    editor: Rc<Editor>,
    /// Why the text that was read last was refused, if it was.
    misread: Option<Misread>,
    /// What that text said beside its tiles, if it was read.
    remarks: Remarks,
    /// Keys the text field, so that each clearing empties it.
    times_cleared: u32,
}

enum Action {
    Edit(Edit),
    Read(String),
}

impl Reducible for Calculator {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        let next = Rc::make_mut(&mut self);
        let editor = Rc::make_mut(&mut next.editor);
        match action {
            Action::Edit(edit) => {
                editor.edit(edit);
                (next.misread, next.remarks) = Default::default();
                next.times_cleared += u32::from(edit == Edit::Clear);
            }
            Action::Read(notation) => {
                let read = editor.read(&notation);
                next.remarks = read.unwrap_or_default();
                next.misread = read.err();
            }
        }
        self
    }
}

/// The props of each part of the calculator that edits the hand.
#[derive(PartialEq, Properties)]
struct EditorProps {
    editor: Rc<Editor>,
    onedit: Callback<Edit>,
}

#[derive(PartialEq, Properties)]
pub(crate) struct CalculatorPageProps {
    /// Whether the address asks for the hand's details.
    pub details: bool,
}

#[component]
pub(crate) fn CalculatorPage(props: &CalculatorPageProps) -> Html {
    let (text, settings, services) = (use_text(), use_settings(), use_services());
    let (device, trainer) = (use_device(), use_trainer());
    let rules = settings.rules;
    let calculator = use_reducer(|| {
        let kept = device.kept_in_tab(KEPT_AS).and_then(|json| Draft::from_json(&json));
        let mut editor = Editor::from(kept.unwrap_or_default());
        editor.edit(Edit::Rules(rules));
        Calculator { editor: Rc::new(editor), ..Calculator::default() }
    });
    // Another tab may change the rules.
    use_effect_with((rules, calculator.dispatcher()), |(rules, to)| {
        to.dispatch(Action::Edit(Edit::Rules(*rules)))
    });
    let editor = &calculator.editor;
    use_effect_with(editor.draft.clone(), |draft| storage::keep_in_tab(KEPT_AS, &draft.to_json()));
    let worth = use_memo((editor.draft.clone(), rules.scoring()), |(draft, rules)| {
        draft.worth(&*services.engine, *rules)
    });
    let onedit = use_callback(calculator.dispatcher(), |edit, to| to.dispatch(Action::Edit(edit)));
    let onsubmit = use_callback(calculator.dispatcher(), |typed, to| to.dispatch(Action::Read(typed)));

    if props.details
        && let Worth::Win(won) = &*worth
    {
        let footer = trainer.drill_like(won).map(|onclick| {
            html! { <Button kind={ButtonKind::Primary} {onclick}>{t!(text, "calculator-drill")}</Button> }
        });
        return html! {
            <Page screen="details" title={t!(text, "calculator-details")} {footer}>
                for misfit in editor.draft.misfits() {
                    <p class="callout">{text.misfit(misfit)}</p>
                }
                <HandDetails question={(**won).clone()} />
            </Page>
        };
    }
    let started_afresh =
        matches!(editor.undo, Some(Undo::NewHand(_))).then(|| t!(text, "calculator-new-hand"));
    let notes = started_afresh.into_iter().chain(text.remark(calculator.remarks));
    html! {
        <Screen name="calculator" class="calculator">
            <TopBar title={t!(text, "calculator")}>
                <RulesLink />
                <Button kind={ButtonKind::Quiet} onclick={onedit.reform(|_| Edit::Clear)}>{t!(text, "clear")}</Button>
            </TopBar>
            <div class="calculator-choices stack">
                <>
                    <TextForm
                        key={calculator.times_cleared}
                        icon={IconName::Keyboard}
                        label={t!(text, "notation")}
                        button={t!(text, "read")}
                        problem={calculator.misread.map(|misread| text.misread(misread))}
                        help={t!(text, "notation-help")}
                        {onsubmit}
                    />
                    <p class="note" role="status">{text.sentences(notes)}</p>
                </>
                <SituationChoices {editor} onedit={&onedit} />
            </div>
            <div class="entered on-felt">
                <EnteredFacts {editor} onedit={&onedit} />
                <Price {editor} {worth} />
                <EnteredHand {editor} onedit={&onedit} />
            </div>
            <TileKeys {editor} {onedit} />
        </Screen>
    }
}
