//! What format 2 once saved. tests/fixtures/format-2/README.md says what it holds.

use crate::mahjong::Preset;
use crate::trainer::play::Target;
use crate::trainer::run::FormatKind;
use crate::trainer::run::testing::settings;
use crate::trainer::settings::Level;
use crate::trainer::store::testing::{Phone, entries_of};

const BACKUP: &str = include_str!("../../../../tests/fixtures/format-2/backup.json");

#[test]
fn the_data_of_format_2_opens_as_it_always_has() {
    let answers = 44 + 200 + 10 + 3;
    let mut importer = Phone::new().open();
    assert_eq!(importer.store.import(BACKUP).map(|it| (it.answers, it.set_aside)), Ok((answers, 0)));
    for mut tab in [importer, Phone::holding(entries_of(BACKUP)).open()] {
        assert_eq!((tab.answers(), tab.store.take_notice()), (answers, None));
        assert_eq!(tab.store.settings(), settings(Preset::Tenhou, Level::Standard));
        assert!(tab.store.achievements().passed().contains(crate::trainer::course::Lesson::FIRST));

        let paused: Vec<_> = tab.store.paused_runs().collect();
        let places: Vec<_> =
            paused.iter().map(|saved| (saved.run.config().format.kind(), saved.run.place())).collect();
        assert_eq!(places, [(FormatKind::Survival, 3), (FormatKind::Ten, 2)]);
        assert_eq!(paused[0].run.lives_left(), Some(2));

        let daily = tab.visit(&Target::Daily);
        assert_eq!(tab.run(daily).run.misses(), [2]);
    }
}
