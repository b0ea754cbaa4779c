use super::*;
use crate::hands::dealing::Dice;
use crate::mahjong::{Players, Preset, Ruleset, Wind, Wind::*};
use crate::named::Named;
use crate::scoring::Payment::{self, All, Ron};

fn split(child: u32, dealer: u32) -> Payment {
    Payment::Split { child, dealer }
}

fn gap(players: Players, seats: [Wind; 2], points: u32, honba: u8, sticks: u8) -> Gap {
    Gap::new(Table { players, honba, sticks }, seats[0], seats[1], points).unwrap()
}

fn needs(gap: Gap, most_fu: u8) -> Vec<Option<Payment>> {
    let need = |&way| Some(gap.need(way, Ruleset::default(), most_fu).ok()?.price.payment);
    Way::ALL.iter().map(need).collect()
}

#[test]
fn each_way_closes_a_gap_as_the_rules_say() {
    let closed =
        |players, rival, way, payment| gap(players, [South, rival], 0, 1, 1).swing(way, payment).total();
    assert_eq!(closed(Players::Four, West, Way::Direct, Ron(3900)), 2 * 3900 + 600 + 1000);
    assert_eq!(closed(Players::Four, West, Way::Ron, Ron(3900)), 3900 + 300 + 1000);
    assert_eq!(closed(Players::Four, West, Way::Tsumo, split(1000, 2000)), 4000 + 1000 + 400 + 1000);
    assert_eq!(closed(Players::Four, East, Way::Tsumo, split(1000, 2000)), 4000 + 2000 + 400 + 1000);
    assert_eq!(closed(Players::Three, West, Way::Direct, Ron(3900)), 2 * 3900 + 400 + 1000);
    assert_eq!(closed(Players::Three, West, Way::Ron, Ron(3900)), 3900 + 200 + 1000);
    assert_eq!(closed(Players::Three, East, Way::Tsumo, split(1000, 2000)), 3000 + 2000 + 300 + 1000);
}

#[test]
fn a_tie_is_not_enough() {
    let behind = |points| needs(gap(Players::Four, [South, West], points, 0, 0), COMMON_FU);
    assert_eq!(behind(9900), [Ron(5200), Ron(12000), split(2000, 4000)].map(Some));
    assert_eq!(behind(10000), [Ron(5200), Ron(12000), split(3000, 6000)].map(Some));
}

#[test]
fn a_rare_row_counts_only_where_it_is_allowed_and_a_yakuman_is_the_end() {
    let near = gap(Players::Four, [East, West], 3000, 0, 0);
    assert_eq!(needs(near, COMMON_FU), [Ron(2000), Ron(3900), All(800)].map(Some));
    assert_eq!(needs(near, MOST_FU), [Ron(2000), Ron(3400), All(800)].map(Some));
    let far = gap(Players::Four, [South, West], 40000, 0, 0);
    assert_eq!(needs(far, MOST_FU), [Some(Ron(24000)), None, None]);
}

#[test]
fn a_gap_that_no_table_has_is_refused() {
    let three = Table { players: Players::Three, ..Table::default() };
    assert_eq!(Gap::new(three, South, South, 100), Err(BadGap::OwnRival));
    assert_eq!(Gap::new(three, South, North, 100), Err(BadGap::EmptySeat));
    assert_eq!(Gap::new(three, South, West, 150), Err(BadGap::NotHundreds(150)));
}

#[test]
fn scores_are_read_as_people_write_them() {
    assert_eq!(["25,000", " −1200", "２５０００", "0"].map(read_score), [25000, -1200, 25000, 0].map(Ok));
    assert_eq!(
        ["", "25.0", "252", "1000000", "-99999999999"].map(read_score),
        [
            BadScore::NotANumber,
            BadScore::NotANumber,
            BadScore::NotHundreds,
            BadScore::TooLarge,
            BadScore::TooLarge
        ]
        .map(Err)
    );
}

#[test]
fn whoever_is_level_is_still_to_be_passed() {
    let standings = Standings::new(&[31000, 24000, 21000, 24000], 0, 0).unwrap();
    let gap = |goal: Goal| goal.gap().map(|gap| (goal.place(), gap.rival(), gap.points()));
    assert_eq!(
        Vec::from_iter(Goal::all(standings, South).into_iter().flat_map(gap)),
        [(2, North, 0), (1, East, 7000)]
    );
    assert_eq!([East, South, West, North].map(|seat| standings.is_tied(seat)), [false, true, false, true]);
    assert_eq!([East, South, West, North].map(|seat| standings.place(seat)), [1, 2, 4, 2]);
}

#[test]
fn passing_the_leader_is_not_taking_first_place() {
    let standings = Standings::new(&[32000, 30000, 24000, 14000], 0, 0).unwrap();
    assert_eq!(needs(standings.gap(West, East).unwrap(), COMMON_FU)[0], Some(Ron(5200)));
    let first = Goal::new(standings, West, 1).unwrap();
    let need = |discarder| first.need(discarder, Ruleset::default(), COMMON_FU).unwrap().price.payment;
    assert_eq!(
        Vec::from_iter(first.discarders().map(need)),
        [Ron(6400), Ron(12000), Ron(12000), split(1600, 3200)]
    );
    assert_eq!(first.lead(&first.after(Some(East), Ron(5200))), Some(Lead { over: South, points: -800 }));
}

/// The base points of every hand, worked out with nothing from the engine.
fn every_base(tsumo: bool, rules: Ruleset, most_fu: u8) -> Vec<i32> {
    let mut bases = vec![2000, 3000, 4000, 6000, 8000];
    for fu in [25].into_iter().chain((20..=110).step_by(10)).filter(|&fu| fu <= i32::from(most_fu)) {
        let fewest_han = match (fu, tsumo) {
            (20, false) => continue,
            (20 | 110, true) | (25, false) => 2,
            (25, true) => 3,
            (110, false) if !rules.double_wind_four_fu => 2,
            _ => 1,
        };
        let counted = (fewest_han..=4).map(|han| fu << (han + 2));
        bases.extend(counted.filter(|&base| base < if rules.kiriage { 1920 } else { 2000 }));
    }
    bases.sort_unstable();
    bases
}

/// Moves the points seat by seat, as the players would. The dealer is seat 0.
fn settle(
    scores: &[i32],
    winner: usize,
    discarder: Option<usize>,
    base: i32,
    [honba, sticks]: [i32; 2],
) -> Vec<i32> {
    let mut after = scores.to_vec();
    after[winner] += 1000 * sticks;
    for payer in (0..scores.len()).filter(|&payer| payer != winner) {
        let (times, for_honba) = match discarder {
            Some(discarder) if discarder != payer => continue,
            Some(_) => (if winner == 0 { 6 } else { 4 }, if scores.len() == 4 { 300 } else { 200 }),
            None => (if winner == 0 || payer == 0 { 2 } else { 1 }, 100),
        };
        let paid = (base * times + 99) / 100 * 100 + for_honba * honba;
        after[payer] -= paid;
        after[winner] += paid;
    }
    after
}

#[test]
fn the_need_is_the_first_hand_that_comes_out_ahead_when_every_hand_is_tried() {
    let (mut dice, mut out_of_reach, mut tried) = (Dice::new(15), 0, 0);
    for _ in 0..1500 {
        let (players, spread) = (dice.pick(&[3, 4]), dice.pick(&[60, 200, 700]));
        let scores = Vec::from_iter((0..players).map(|_| 100 * dice.below(spread) as i32 - 2000));
        let [honba, sticks] = [6, 4].map(|most| dice.below(most) as u8);
        let (rules, most_fu) =
            (dice.pick(Preset::ALL).rules().scoring(), dice.pick(&[30, COMMON_FU, MOST_FU]));
        let standings = Standings::new(&scores, honba, sticks).unwrap();
        let gaps = Goal::all(standings, dice.pick(standings.seats())).into_iter().filter_map(Goal::gap);
        for (gap, &way) in gaps.flat_map(|gap| std::iter::repeat(gap).zip(Way::ALL)) {
            let (seat, rival) = (gap.seat() as usize, gap.rival() as usize);
            let discarder = standings.discarder(gap, way).map(|wind| wind as usize);
            assert_eq!(Way::of(standings.discarder(gap, way), gap.rival()), way);
            let outcomes = every_base(way == Way::Tsumo, rules, most_fu).into_iter();
            let outcomes =
                outcomes.map(|base| settle(&scores, seat, discarder, base, [honba, sticks].map(i32::from)));
            let (enough, short): (Vec<_>, Vec<_>) = outcomes.partition(|after| after[seat] > after[rival]);

            let after = |payment| {
                let after = standings.after(gap, way, payment);
                assert_eq!(
                    gap.lead_after(way, payment),
                    i64::from(after.score(gap.seat()) - after.score(gap.rival()))
                );
                Vec::from_iter(after.seats().iter().map(|&seat| after.score(seat)))
            };
            let found = match gap.need(way, rules, most_fu) {
                Ok(need) => [Some(need.price.payment), need.cheaper],
                Err(yakuman) => [None, Some(yakuman)],
            };
            let expected = [enough.first().cloned(), short.last().cloned()];
            assert_eq!(found.map(|it| it.map(after)), expected, "{gap:?} {way:?} {most_fu}");
            (tried, out_of_reach) = (tried + 1, out_of_reach + usize::from(enough.is_empty()));
        }
    }
    assert!(tried > 5000 && out_of_reach > 100, "{tried} {out_of_reach}");
}

#[test]
fn a_place_takes_the_first_hand_that_leaves_few_enough_others_level_or_ahead() {
    let (mut dice, mut out_of_reach, mut unlike_passing) = (Dice::new(19), 0, 0);
    for _ in 0..1500 {
        let (players, spread) = (dice.pick(&[3, 4]), dice.pick(&[3, 60, 200, 700]));
        let scores = Vec::from_iter((0..players).map(|_| 100 * dice.below(spread) as i32 - 2000));
        let [honba, sticks] = [6, 4].map(|most| dice.below(most) as u8);
        let (rules, most_fu) =
            (dice.pick(Preset::ALL).rules().scoring(), dice.pick(&[30, COMMON_FU, MOST_FU]));
        let standings = Standings::new(&scores, honba, sticks).unwrap();
        let (wind, place) = (dice.pick(standings.seats()), 1 + dice.below(players) as usize);
        let (seat, goal) = (wind as usize, Goal::new(standings, wind, place).unwrap());
        let holds =
            |scores: &Vec<i32>| scores.iter().filter(|&&score| score >= scores[seat]).count() <= place;
        assert_eq!(Goal::all(standings, wind).contains(&goal), !holds(&scores));
        assert_eq!(goal.discarders().count(), scores.len());

        for discarder in goal.discarders() {
            let settled = |base| {
                settle(&scores, seat, discarder.map(|it| it as usize), base, [honba, sticks].map(i32::from))
            };
            let outcomes = every_base(discarder.is_none(), rules, most_fu).into_iter().map(settled);
            let (enough, short): (Vec<_>, Vec<_>) = outcomes.partition(holds);
            let need = goal.need(discarder, rules, most_fu);
            let found = match &need {
                Ok(need) => [Some(need.price.payment), need.cheaper],
                Err(yakuman) => [None, Some(*yakuman)],
            };
            let after = |payment| {
                let after = goal.after(discarder, payment);
                Vec::from_iter(after.seats().iter().map(|&seat| after.score(seat)))
            };
            let expected = [enough.first().cloned(), short.last().cloned()];
            assert_eq!(found.map(|it| it.map(after)), expected, "{goal:?} {discarder:?} {most_fu}");
            let passing = goal.gap().map(|gap| gap.need(Way::of(discarder, gap.rival()), rules, most_fu));
            out_of_reach += usize::from(enough.is_empty());
            unlike_passing += usize::from(passing.is_some_and(|passing| passing != need));
        }
    }
    assert!(out_of_reach > 50 && unlike_passing > 100, "{out_of_reach} {unlike_passing}");
}
