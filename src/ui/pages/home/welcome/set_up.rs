//! The one question of set-up.

use yew::prelude::*;

use crate::hands::explain::Term;
use crate::mahjong::Preset;
use crate::named::Named;
use crate::text::t;
use crate::trainer::Event;
use crate::trainer::run::Millis;
use crate::trainer::settings::SetUp;
use crate::ui::context::{use_device, use_settings, use_text, use_trainer};

#[derive(PartialEq, Properties)]
pub(crate) struct WhereYouPlayProps {
    /// An earlier tap was meant for the screen before.
    #[prop_or_default]
    pub guarded_until: Millis,
}

/// One tap sets the rules. It draws nothing once the set-up is over.
#[component]
pub(crate) fn WhereYouPlay(&WhereYouPlayProps { guarded_until }: &WhereYouPlayProps) -> Html {
    let (text, settings, device, trainer) = (use_text(), use_settings(), use_device(), use_trainer());
    use_effect_with(settings.set_up, move |&set_up| {
        if set_up == SetUp::Unasked {
            trainer.send(Event::SetUpShown);
        }
    });
    if settings.set_up == SetUp::Over {
        return Html::default();
    }
    let option = |preset: Preset, label: Html| {
        let onclick = device.guard(guarded_until, settings.change(move |it| it.with_rules(preset.rules())));
        html! { <button type="button" class="pressable" data-rules={preset.name()} {onclick}>{label}</button> }
    };
    let named =
        |presets: &[Preset]| Html::from_iter(presets.iter().map(|&it| option(it, text.preset(it).into())));
    let not_sure = html! { <>{t!(text, "not-sure")}{" "}<small>{t!(text, "not-sure-detail")}</small></> };
    html! {
        <fieldset class="where">
            <legend>{t!(text, "where-do-you-play")}</legend>
            <div>{named(&[Preset::MahjongSoul, Preset::Tenhou])}</div>
            <fieldset>
                <legend>{t!(text, "where-club")}</legend>
                {named(&[Preset::Wrc, Preset::Ema, Preset::MLeague])}
            </fieldset>
            <fieldset>
                <legend>{text.term(Term::ThreePlayers)}</legend>
                {named(&[Preset::MahjongSoulThree, Preset::TenhouThree])}
            </fieldset>
            <div>{option(Preset::Basic, not_sure)}</div>
        </fieldset>
    }
}
