//! Scores as they might stand before the last hand, found by playing the earlier hands with dice.
//!
//! The sizes of those wins are our estimate, and are fitted to no real games.

use crate::hands::dealing::Dice;
use crate::hands::overtake::{Standings, Table};
use crate::mahjong::{Players, Ruleset, Win, Wind};
use crate::scoring::{Value, Winner};

/// Han and fu, each about as often as it is won.
const WINS: [(u8, u8); 16] = [
    (1, 30),
    (1, 30),
    (1, 40),
    (2, 30),
    (2, 30),
    (2, 40),
    (3, 25),
    (3, 30),
    (3, 30),
    (3, 40),
    (4, 25),
    (4, 30),
    (4, 30),
    (5, 30),
    (5, 30),
    (6, 30),
];
/// What is left of the hands that were drawn, or that the dealer won.
const HONBA: [u8; 8] = [0, 0, 0, 0, 1, 1, 2, 3];
const STICKS: [u8; 6] = [0, 0, 0, 1, 1, 2];

pub(super) fn starting_score(players: Players) -> i32 {
    match players {
        Players::Four => 25_000,
        Players::Three => 35_000,
    }
}

/// `None` if the game ends early because someone is out of points.
pub(super) fn before_last_hand(
    dice: &mut Dice,
    players: Players,
    rules: Ruleset,
    with_honba: bool,
) -> Option<Standings> {
    let seats = players.seats();
    let mut scores = vec![starting_score(players); seats.len()];
    let sticks_from = |dice: &mut Dice, scores: &mut [i32]| {
        let sticks = dice.pick(&STICKS);
        for _ in 0..sticks {
            scores[dice.pick(seats) as usize] -= Table::STICK.cast_signed();
        }
        sticks
    };
    // Everyone deals once in the East round and once in the South.
    for _ in 1..2 * seats.len() {
        let (sticks, (han, fu)) = (sticks_from(dice, &mut scores), dice.pick(&WINS));
        let (winner, source) = (dice.pick(seats), dice.pick(seats));
        let discarder = Some(source).filter(|&source| source != winner);
        let win = if discarder.is_some() { Win::Ron } else { Win::Tsumo };
        let payment =
            Winner { dealer: winner == Wind::East, win }.is_paid(Value::new(han, fu).base_points(rules));
        let before = Standings::new(&scores, u8::from(with_honba) * dice.pick(&HONBA), sticks)?;
        scores = before.after_win(winner, discarder, payment).scores().to_vec();
        scores.iter().all(|&score| score >= 0).then(|| scores.rotate_left(1))?;
    }
    let sticks = sticks_from(dice, &mut scores);
    let honba = u8::from(with_honba) * dice.pick(&HONBA);
    Standings::new(&scores, honba, sticks).filter(|_| scores.iter().all(|&score| score >= 0))
}
