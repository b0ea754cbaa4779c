//! The level, the language and the theme, with the single switches folded away.

use gloo_events::EventListener;
use yew::prelude::*;

use crate::language::Language;
use crate::named::Named;
use crate::text::t;
use crate::trainer::links::Route;
use crate::trainer::settings::{Difficulty, Hint, Level, Settings, Theme, Toggle, Twist};
use crate::ui::components::{Fold, IconName, List, Note, Page, Row, Section, Segmented, Switch};
use crate::ui::context::{Voice, use_device, use_language_failed, use_navigator, use_settings, use_text};
use crate::ui::platform::device;

#[component]
pub(crate) fn SettingsPage() -> Html {
    let (text, settings, navigator) = (use_text(), use_settings(), use_navigator());
    let themes = vec![
        (None, t!(text, "automatic")),
        (Some(Theme::Light), t!(text, "light")),
        (Some(Theme::Dark), t!(text, "dark")),
    ];
    html! {
        <Page screen="settings" title={t!(text, "settings")}>
            <div class="flowing-columns">
                <List>
                    <Row
                        icon={IconName::Rules}
                        title={t!(text, "rules")}
                        detail={text.rules(settings.rules)}
                        onclick={navigator.to(Route::Rules)}
                    />
                    <Row
                        icon={IconName::Data}
                        title={t!(text, "your-data")}
                        detail={t!(text, "your-data-detail")}
                        onclick={navigator.to(Route::Data)}
                    />
                </List>
                <Levels />
                <Languages />
                <Section title={t!(text, "theme")}>
                    <Segmented<Option<Theme>>
                        label={t!(text, "theme")}
                        options={themes}
                        value={Some(settings.theme)}
                        onchange={settings.change_to(|settings, theme| Settings { theme, ..settings })}
                    />
                </Section>
            </div>
            // A player who cannot keep up with it must not have to search for it.
            <Switch
                label={t!(text, "auto-next")}
                detail={t!(text, "auto-next-detail")}
                on={!settings.has(Toggle::WaitForNext)}
                ontoggle={settings.change(|settings| settings.with_toggled(Toggle::WaitForNext))}
            />
            <Fold
                name="customise"
                title={t!(text, "customise")}
                detail={t!(text, "customise-settings")}
                needed={settings.difficulty.level().is_none()}
            >
                <div class="flowing-columns">
                    <HintsAndTwists />
                    <Mix />
                    <Comforts />
                </div>
            </Fold>
            <Note>{t!(text, "credits")}</Note>
        </Page>
    }
}

/// Each language goes by its own name, so that a player can find theirs from any other.
#[component]
fn Languages() -> Html {
    let (text, settings) = (use_text(), use_settings());
    let failed = use_language_failed();
    let option = |language: Option<Language>| {
        let name = language.map_or_else(|| t!(text, "automatic"), |own| own.own_name().to_owned());
        html! {
            <button
                type="button"
                class="segment"
                lang={language.map(Language::name)}
                aria-pressed={(settings.language == language).to_string()}
                onclick={settings.change(move |settings| Settings { language, ..settings })}
            >
                {name}
            </button>
        }
    };
    html! {
        <Section title={t!(text, "language")}>
            <div class="segmented" role="group" aria-label={t!(text, "language")}>
                {option(None)}
                {for Language::ALL.iter().copied().map(Some).map(option)}
            </div>
            if failed {
                <p class="note" role="alert">{t!(text, "language-failed")}</p>
            }
        </Section>
    }
}

#[component]
fn Levels() -> Html {
    let (text, settings) = (use_text(), use_settings());
    let level = settings.difficulty.level();
    let options: Vec<_> =
        Level::ALL.iter().map(|&level| (level, text.named("level", level.name()))).collect();
    let about =
        level.map_or_else(|| t!(text, "level-about-custom"), |level| text.named("level-about", level.name()));
    html! {
        <Section title={t!(text, "difficulty-level")}>
            <Segmented<Level>
                label={t!(text, "difficulty-level")}
                {options}
                value={level}
                onchange={settings.change_to(Settings::with_level)}
            />
            <p class="note" aria-live="polite">{about}</p>
        </Section>
    }
}

#[component]
fn HintsAndTwists() -> Html {
    let (text, settings) = (use_text(), use_settings());
    let Difficulty { hints, twists } = settings.difficulty;
    let switch = |label: String, on: bool, flipped: Difficulty| {
        html! { <Switch {label} {on} ontoggle={settings.change(move |settings| settings.with_difficulty(flipped))} /> }
    };
    let hint = |&hint: &Hint| {
        let flipped = Difficulty { hints: hints ^ hint, twists };
        switch(text.named("hint", hint.name()), hints.contains(hint), flipped)
    };
    let twist = |&twist: &Twist| {
        let flipped = Difficulty { hints, twists: twists ^ twist };
        switch(text.named("twist", twist.name()), twists.contains(twist), flipped)
    };
    html! {
        <>
            <Section title={t!(text, "hints")}><List>{for Hint::ALL.iter().map(hint)}</List></Section>
            <Section title={t!(text, "harder")}><List>{for Twist::ALL.iter().map(twist)}</List></Section>
        </>
    }
}

#[component]
fn Mix() -> Html {
    let (text, settings) = (use_text(), use_settings());
    let as_played = settings.has(Toggle::TableMix);
    let onchange = settings.change_to(move |settings, chosen| {
        if chosen == as_played { settings } else { settings.with_toggled(Toggle::TableMix) }
    });
    html! {
        <Section title={t!(text, "mix")}>
            <Segmented<bool>
                label={t!(text, "mix")}
                options={vec![(false, t!(text, "composed-mix")), (true, t!(text, "table-mix"))]}
                value={Some(as_played)}
                {onchange}
            />
            <Note>{if as_played { t!(text, "mix-table-detail") } else { t!(text, "mix-composed-detail") }}</Note>
        </Section>
    }
}

#[component]
fn Comforts() -> Html {
    let (text, settings, device) = (use_text(), use_settings(), use_device());
    // A browser may load its voices only after it has been asked for them.
    let redraw = use_force_update();
    use_effect_with((), |()| {
        let listener = device::speech()
            .map(|speech| EventListener::new(&speech, "voiceschanged", move |_| redraw.force_update()));
        move || drop(listener)
    });
    let about_voice = match device.voice(&text) {
        Voice::Missing => settings.has(Toggle::Speak).then(|| t!(text, "no-voice")),
        Voice::MaybeRemote => Some(t!(text, "voice-may-be-remote")),
        Voice::OnDevice => None,
    };
    let switch = |toggle: Toggle, label: String, detail: Option<String>| {
        let ontoggle = settings.change(move |settings| settings.with_toggled(toggle));
        html! { <Switch {label} {detail} on={settings.has(toggle)} {ontoggle} /> }
    };
    html! {
        <Section title={t!(text, "comfort")}>
            <List>
                {switch(Toggle::OneRow, t!(text, "one-row"), Some(t!(text, "one-row-detail")))}
                {switch(Toggle::TileMarks, t!(text, "tile-marks"), None)}
                {switch(Toggle::LeftHanded, t!(text, "left-handed"), None)}
                {switch(Toggle::PlainSticks, t!(text, "plain-sticks"), Some(t!(text, "plain-sticks-detail")))}
                {switch(Toggle::FiveHundredStick, t!(text, "five-hundred-stick"), None)}
                if device.can_vibrate() {
                    {switch(Toggle::Vibrate, t!(text, "vibrate"), None)}
                }
                {switch(Toggle::Speak, t!(text, "speak"), about_voice)}
                if text.offers_romaji() {
                    {switch(Toggle::EnglishYaku, t!(text, "english-yaku"), None)}
                }
            </List>
        </Section>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::testing::{Harness, Phone};

    #[test]
    fn only_the_switch_for_moving_on_is_outside_customise() {
        let page = Harness::default().at("#/settings").render_page();
        let (outside, inside) = page.split_once(r#"data-fold="customise" aria-expanded="false""#).unwrap();
        assert_eq!(outside.matches(r#"role="switch""#).count(), 1);
        assert!(
            outside.contains("Move on")
                && outside.contains("Backup and data")
                && inside.contains("Dora count")
        );
    }

    #[test]
    fn customise_is_open_for_hints_that_are_no_level() {
        let own = Difficulty { hints: Hint::Fu.into(), ..Difficulty::default() };
        let page = Harness::default().settings(Settings::default().with_difficulty(own)).at("#/settings");
        assert!(page.render_page().contains(r#"aria-expanded="true""#));
    }

    #[test]
    fn only_a_phone_with_a_buzzer_is_offered_vibration() {
        for can_vibrate in [true, false] {
            let page = Harness::default().phone(Phone { can_vibrate, ..Phone::default() }).at("#/settings");
            assert_eq!(page.render_page().contains("Vibrate"), can_vibrate);
        }
    }

    #[test]
    fn speech_says_when_it_has_no_voice_or_may_use_the_network() {
        let speaking = Settings::default().with_toggled(Toggle::Speak);
        for voice in [Voice::Missing, Voice::OnDevice, Voice::MaybeRemote] {
            let phone = Phone { voice, ..Phone::default() };
            let page = Harness::default().settings(speaking).phone(phone).at("#/settings").render_page();
            assert_eq!(page.contains("no offline voice"), voice == Voice::Missing);
            assert_eq!(page.contains("may be sent"), voice == Voice::MaybeRemote);
        }
    }

    #[test]
    fn in_japanese_english_keeps_its_own_name_and_yaku_have_only_one() {
        let japanese = Settings { language: Some(Language::Japanese), ..Settings::default() };
        let page = Harness::default().settings(japanese).at("#/settings").render_page();
        assert!(
            page.contains(">English<") && page.contains("設定") && !page.contains("役名を英語"),
            "{page}"
        );
    }
}
