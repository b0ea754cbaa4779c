//! The days of this week on which the player practised.

use strum::{IntoStaticStr, VariantArray};

use crate::named::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Weekday {
    Monday,
    Tuesday,
    Wednesday,
    Thursday,
    Friday,
    Saturday,
    Sunday,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Day {
    pub weekday: Weekday,
    pub practised: bool,
    pub is_today: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Week {
    /// From Monday.
    pub days: [Day; 7],
    /// The days in a row with any practice. Today's may still be to come.
    pub streak: usize,
}

impl Week {
    /// Days are counted from 1 January 1970, which was a Thursday.
    pub fn around(today: u32, practised: impl Fn(u32) -> bool) -> Self {
        let monday = today.saturating_sub((today % 7 + Weekday::Thursday as u32) % 7);
        let days = std::array::from_fn(|place| {
            let day = monday.saturating_add(place as u32);
            Day { weekday: Weekday::ALL[place], practised: practised(day), is_today: day == today }
        });
        let streak =
            usize::from(practised(today)) + (0..today).rev().take_while(|&day| practised(day)).count();
        Self { days, streak }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_streak_waits_for_today_and_reaches_into_last_week() {
        // 25 December 2026 is a Friday.
        let week = Week::around(20_812, |day| (20_806..20_812).contains(&day));
        assert_eq!(week.days.map(|day| day.practised), [true, true, true, true, false, false, false]);
        assert_eq!(week.days.iter().find(|day| day.is_today).unwrap().weekday, Weekday::Friday);
        assert_eq!(week.streak, 6);
    }
}
