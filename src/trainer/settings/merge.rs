//! Joining two sets of settings, one setting at a time.

use enumset::{EnumSet, EnumSetType};
use strum::{IntoStaticStr, VariantArray};

use super::Settings;

/// What the player is told was taken or left.
#[derive(Debug, PartialOrd, Ord, EnumSetType, IntoStaticStr, VariantArray)]
#[enumset(no_ops)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Setting {
    Rules,
    OwnRules,
    Level,
    Switches,
    Language,
    Theme,
    Practice,
}

/// What became of the changes that were offered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Merged {
    pub taken: EnumSet<Setting>,
    /// Both sides had changed these, in different ways.
    pub left: EnumSet<Setting>,
}

impl Merged {
    fn choose<T: PartialEq>(&mut self, setting: Setting, own: &mut T, base: T, other: T) {
        if other == base || other == *own {
            return;
        }
        if *own == base {
            *own = other;
            self.taken |= setting;
        } else {
            self.left |= setting;
        }
    }
}

impl Settings {
    /// Takes each change from `base` to `other`, unless that setting has been changed here too.
    pub fn take_changes(&mut self, base: Self, other: Self) -> Merged {
        let Self {
            rules,
            set_up,
            custom_rules,
            difficulty,
            toggles,
            language,
            theme,
            format,
            answering,
            themes,
        } = self;
        *set_up = other.set_up.max(*set_up);
        let mut merged = Merged::default();
        merged.choose(Setting::Rules, rules, base.rules, other.rules);
        merged.choose(Setting::OwnRules, custom_rules, base.custom_rules, other.custom_rules);
        merged.choose(Setting::Level, difficulty, base.difficulty, other.difficulty);
        merged.choose(Setting::Language, language, base.language, other.language);
        merged.choose(Setting::Theme, theme, base.theme, other.theme);
        merged.choose(Setting::Practice, format, base.format, other.format);
        merged.choose(Setting::Practice, answering, base.answering, other.answering);
        merged.choose(Setting::Practice, themes, base.themes, other.themes);
        // A switch can be changed in only one way, so two changes never clash.
        let flipped = (other.toggles ^ base.toggles) - (*toggles ^ base.toggles);
        if !flipped.is_empty() {
            *toggles ^= flipped;
            merged.taken |= Setting::Switches;
        }
        merged
    }
}
