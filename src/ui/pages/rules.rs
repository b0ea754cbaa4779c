//! Every rule that can change an answer, drawn from the switches themselves.

use yew::prelude::*;

use crate::mahjong::{Preset, Switch as Rule, TableRules};
use crate::named::Named;
use crate::text::t;
use crate::trainer::links::Route;
use crate::trainer::settings::Settings;
use crate::ui::components::{Button, ButtonKind, Card, Chips, Fold, List, Note, Page, Section, Switch};
use crate::ui::context::{use_navigator, use_settings, use_text};

#[component]
pub(crate) fn RulesPage() -> Html {
    let (text, settings) = (use_text(), use_settings());
    let rules = settings.rules;
    let presets = Preset::ALL.iter().map(|&preset| (preset.rules(), text.preset(preset)));
    let options: Vec<_> =
        presets.chain(settings.custom_rules.map(|own| (own, t!(text, "own-rules")))).collect();

    let switch = |&rule: &Rule| {
        let on = rules.has(rule);
        let (label, detail) = text.switch(rule, rules);
        let badge = (on != Preset::Basic.rules().has(rule)).then(|| t!(text, "differs"));
        let ontoggle = settings.change(move |settings| settings.with_rules(rules.with(rule, !on)));
        html! { <Switch {label} {detail} {badge} {on} {ontoggle} /> }
    };
    // In the footer it is seen from any switch, and moves none of them.
    let footer = settings.has_unkept_rules().then(|| {
        html! {
            <div class="callout" role="status">
                <p>{t!(text, "rules-not-kept")}</p>
                <Button kind={ButtonKind::Solid} onclick={settings.change(Settings::with_rules_kept)}>
                    {t!(text, "keep-rules")}
                </Button>
            </div>
        }
    });

    html! {
        <Page screen="rules" title={text.rules(rules)} {footer}>
            <Chips<TableRules>
                label={t!(text, "preset")}
                {options}
                value={Some(rules)}
                onchange={settings.change_to(Settings::with_rules)}
            />
            <Note>{t!(text, "unofficial")}</Note>
            <Fold
                name="customise"
                title={t!(text, "customise")}
                detail={t!(text, "customise-rules")}
                needed={rules.preset().is_none()}
            >
                <div class="columns">
                    <Section title={t!(text, "scoring-rules")}>
                        <List>{for Rule::ALL.iter().filter(|rule| rule.changes_score()).map(switch)}</List>
                    </Section>
                    <Section title={t!(text, "dealing-rules")}>
                        <List>{for Rule::ALL.iter().filter(|rule| !rule.changes_score()).map(switch)}</List>
                    </Section>
                </div>
            </Fold>
            if rules.has(Rule::ThreePlayers) {
                <Fold name="three-players" title={t!(text, "with-three-players")}>{points(text.three_player_rules())}</Fold>
            }
            <Fold name="fixed" title={t!(text, "fixed")} detail={t!(text, "fixed-detail")}>
                {points(text.fixed_rules())}
                <Section title={t!(text, "not-covered")}>
                    <Card><p>{t!(text, "left-out")}</p></Card>
                </Section>
            </Fold>
        </Page>
    }
}

fn points(rules: Vec<String>) -> Html {
    html! {
        <Card>
            <ul class="points">
                for rule in rules {
                    <li>{rule}</li>
                }
            </ul>
        </Card>
    }
}

/// For the top bar of a page whose figures follow the rules: names them, and leads here.
#[component]
pub(super) fn RulesLink() -> Html {
    let (text, settings, navigator) = (use_text(), use_settings(), use_navigator());
    html! {
        <Button kind={ButtonKind::Quiet} class="rules-link" onclick={navigator.to(Route::Rules)}>
            {text.rules(settings.rules)}
        </Button>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::named::Named;
    use crate::ui::testing::Harness;

    fn page(settings: Settings) -> String {
        Harness::default().settings(settings).at("#/rules").render_page()
    }

    #[test]
    fn every_switch_is_stated_and_the_rule_books_have_their_year() {
        let page = page(Settings::default());
        assert_eq!(page.matches(r#"role="switch""#).count(), Rule::ALL.len());
        assert!(page.contains("WRC 2025") && page.contains("EMA 2025"), "{page}");
        assert!(!page.contains("differs from Basic") && !page.contains("My rules"));
    }

    #[test]
    fn the_switches_are_folded_away_unless_the_rules_are_no_preset() {
        let is_unfolded = |rules| {
            page(Settings::default().with_rules(rules)).contains(r#""customise" aria-expanded="true""#)
        };
        assert!(!is_unfolded(Preset::Tenhou.rules()));
        assert!(is_unfolded(Preset::Basic.rules().with(Rule::Kiriage, true)));
    }

    #[test]
    fn a_change_that_would_replace_the_players_own_rules_asks_first() {
        let own = Settings::default().with_rules(Preset::Basic.rules().with(Rule::Kiriage, true));
        assert_eq!(page(own).matches("differs from Basic").count(), 1);
        assert!(!page(own).contains("Replace my rules"));
        let tried =
            own.with_rules(Preset::Ema.rules()).with_rules(Preset::Ema.rules().with(Rule::Ura, false));
        assert!(page(tried).contains("Replace my rules"));
    }
}
