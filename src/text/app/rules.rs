//! The rules, as the app states them.

use enumset::EnumSet;

use crate::mahjong::{Players, Preset, Ruleset, Switch, TableRules, Win};
use crate::named::Named;
use crate::scoring::{Limit, Payment, Winner};
use crate::text::{Text, t};

impl Text {
    pub fn preset(&self, preset: Preset) -> String {
        self.named("preset", preset.name())
    }

    pub fn rules(&self, rules: TableRules) -> String {
        let name = match (rules.preset(), rules.seating(Players::Four).preset()) {
            (Some(preset), _) => self.preset(preset),
            (None, Some(of_four)) => t!(self, "for-three", name = self.preset(of_four)),
            (None, None) => t!(self, "custom"),
        };
        t!(self, "rules-named", name = name)
    }

    /// Custom rules also say how their scoring differs from `basic`, since a link's reader cannot look that up.
    pub fn rules_in_brief(&self, rules: TableRules) -> String {
        let changed = (rules.0 ^ Preset::Basic.rules().0).iter().filter(|switch| switch.changes_score());
        let changes = changed.filter(|_| rules.seating(Players::Four).preset().is_none()).map(|switch| {
            let rule = self.named("switch", switch.name());
            if rules.has(switch) {
                t!(self, "rule-on", rule = rule)
            } else {
                t!(self, "rule-off", rule = rule)
            }
        });
        self.list([self.rules(rules)].into_iter().chain(changes))
    }

    pub fn honba_rule(&self, players: Players) -> String {
        let [ron, tsumo] = honba_amounts(players);
        t!(self, "honba-rule", ron = ron, tsumo = tsumo)
    }

    /// That lessons deal these situations, though the player's rules do not. `None` if there are none.
    pub fn beyond_rules(&self, switches: EnumSet<Switch>) -> Option<String> {
        let names = self.list(switches.iter().map(|switch| self.named("switch", switch.name())));
        (!switches.is_empty()).then(|| t!(self, "beyond-rules", names = names))
    }

    /// Its name, and what it means under these rules.
    pub fn switch(&self, switch: Switch, rules: TableRules) -> (String, String) {
        let (on, players) = (rules.has(switch), rules.players());
        let meaning = match switch {
            Switch::RedFives if players == Players::Three => t!(self, "red-fives-of-three"),
            Switch::Rinshan if players == Players::Three => t!(self, "rinshan-of-three"),
            Switch::Kazoe if rules.scoring().has_yonbaiman() => t!(self, "kazoe-as-yonbaiman"),
            Switch::Honba => self.sentences([self.named("when-on", switch.name()), self.honba_rule(players)]),
            _ if switch.changes_score() && !on => self.named("when-off", switch.name()),
            _ => self.named("when-on", switch.name()),
        };
        (self.named("switch", switch.name()), meaning)
    }

    /// How fu are counted under these rules, but for the table of triplets and kans.
    pub fn fu_rules(&self, rules: Ruleset) -> Vec<String> {
        vec![
            t!(self, "fu-rule-base"),
            t!(self, "fu-rule-win"),
            t!(self, "fu-rule-wait"),
            t!(self, "fu-rule-pair"),
            t!(self, "fu-rule-double-wind", fu = rules.double_wind_fu()),
            t!(self, "fu-rule-ron-triplet"),
            t!(self, "fu-rule-rounding"),
            t!(self, "fu-rule-open-ron"),
            t!(self, "fu-rule-fixed"),
        ]
    }

    /// All that differs with three players.
    pub fn three_player_rules(&self) -> Vec<String> {
        vec![
            t!(self, "three-tiles"),
            t!(self, "three-indicator"),
            t!(self, "three-kita"),
            t!(self, "three-north-in-hand"),
            t!(self, "three-pull"),
            t!(self, "three-tsumo"),
            t!(self, "three-honba"),
        ]
    }

    /// What to know beside the score table, whose amounts are those of four players.
    pub fn three_player_payments(&self, winner: Winner) -> String {
        let mangan = winner.is_paid(Limit::Mangan.base_points());
        let [honba, _] = honba_amounts(Players::Three);
        match winner.win {
            Win::Ron => t!(self, "table-ron-of-three", honba = honba),
            Win::Tsumo => t!(
                self,
                "table-tsumo-of-three",
                total = mangan.total_with(Players::Three),
                of_four = mangan.total_with(Players::Four)
            ),
        }
    }

    /// The rules that no switch changes.
    pub fn fixed_rules(&self) -> Vec<String> {
        vec![
            t!(self, "fixed-yaku"),
            t!(self, "fixed-fu"),
            t!(self, "fixed-rinshan"),
            t!(self, "fixed-ron-triplet"),
            t!(self, "fixed-readings"),
            t!(self, "fixed-indicators"),
            t!(self, "fixed-rounding"),
            t!(self, "fixed-rounds"),
        ]
    }
}

/// What one honba adds to a ron, and to each payment of a tsumo.
pub(super) fn honba_amounts(players: Players) -> [u32; 2] {
    [Payment::Ron(0), Payment::All(0)].map(|nothing| nothing.with_honba(1, players).amounts()[0])
}
