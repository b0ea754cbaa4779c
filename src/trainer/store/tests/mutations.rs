//! Links and backups with random damage. The parser of typed hands has the same test in `calculator`.

use crate::hands::dealing::Dice;
use crate::scoring::Engine;
use crate::trainer::links::{Address, open_link};
use crate::trainer::testing::Phone;

const LINKS: [&str; 2] = [
    include_str!("../../../../tests/fixtures/format-1/links.txt"),
    include_str!("../../../../tests/fixtures/format-2/links.txt"),
];
const BACKUPS: [&str; 2] = [
    include_str!("../../../../tests/fixtures/format-1/backup.json"),
    include_str!("../../../../tests/fixtures/format-2/backup.json"),
];
const PIECES: [&str; 14] =
    ["", "0", "9", "-1", "4294967295", "99999999999999999999", "A", "_", "\"", "null", "[]", "/", "%", "東"];

/// Replaces up to three characters, where `suits` allows it, with a piece.
fn mutated(text: &str, dice: &mut Dice, suits: fn(char) -> bool) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    let places: Vec<usize> = (0..letters.len()).filter(|&place| suits(letters[place])).collect();
    let place = dice.pick(&places);
    let end = letters.len().min(place + dice.below(4) as usize);
    letters.splice(place..end, dice.pick(&PIECES).chars());
    String::from_iter(letters)
}

#[test]
fn a_damaged_link_is_refused_or_holds_the_same_run() {
    let mut dice = Dice::new(1);
    let lines = LINKS.iter().flat_map(|file| file.lines());
    let codes: Vec<&str> = lines.filter_map(|line| line.strip_prefix("#/s/")?.split(' ').next()).collect();
    for _ in 0..3000 {
        let code = dice.pick(&codes);
        let damaged = mutated(code, &mut dice, |_| true);
        if let Ok(run) = open_link(&damaged, &Engine).map(|linked| linked.run) {
            assert_eq!(Ok(run), open_link(code, &Engine).map(|linked| linked.run), "{damaged}");
        }
        let arbitrary: String = (0..dice.below(8)).map(|_| dice.pick(&PIECES)).collect();
        assert!(open_link(&arbitrary, &Engine).map(|linked| linked.run).is_err(), "{arbitrary}");
        let address = mutated("#/play?rules=tenhou&seed=1&exercise=fu&hand=2", &mut dice, |_| true);
        if let Ok(read) = Address::parse(&address) {
            assert_eq!(Address::parse(&read.to_string()), Ok(read), "{address}");
        }
    }
}

#[test]
fn a_damaged_backup_changes_nothing_or_leaves_data_that_exports_and_imports() {
    let mut dice = Dice::new(2);
    let mut imported = 0;
    for round in 0..80 {
        // Damage to a digit mostly leaves the file JSON, and so reaches the entries' own checks.
        let suits = if round % 4 == 0 { |_| true } else { |letter: char| letter.is_ascii_digit() };
        let damaged = mutated(dice.pick(&BACKUPS), &mut dice, suits);
        let phone = Phone::new();
        let mut tab = phone.open();
        let before = phone.entries();
        if tab.store_mut().import(&damaged).is_err() {
            assert_eq!(phone.entries(), before, "round {round}");
            continue;
        }
        imported += 1;
        assert_eq!(Phone::new().open().import_from(&mut tab), tab.answers(), "round {round}");
    }
    assert!(imported > 15, "{imported}");
}
