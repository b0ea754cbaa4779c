//! Prints how long each kind of run takes to deal. It judges nothing, and runs only when asked for.

use std::time::Instant;

use super::specs::{cells, contradictions, drills, like};
use super::{COMPOSED, TABLE, UNUSUAL_FU, deal_run, runs};
use crate::hands::dealing::{BATCH, Plan, QuestionSpec};
use crate::mahjong::{Preset, TableRules};
use crate::named::Named;

fn report(name: &str, plans: &dyn Fn(TableRules) -> Vec<Plan>, seeds: u64) {
    let (mut times, mut unmet) = (Vec::new(), 0);
    for preset in Preset::ALL {
        for plan in plans(preset.rules()) {
            for seed in 0..seeds {
                // The quicker of two, so that another process taking the core does not count.
                let time = |_| {
                    let start = Instant::now();
                    let failed = deal_run(preset.rules(), seed, &plan).is_err();
                    (start.elapsed(), failed)
                };
                let (time, failed) = (0..2).map(time).min().unwrap();
                unmet += usize::from(failed);
                times.push(time);
            }
        }
    }
    times.sort();
    let [median, p99, most] = [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!(
        "{name}: {} runs, {unmet} unmet; median {median:.2?}, p99 {p99:.2?}, most {most:.2?}",
        times.len()
    );
}

fn ten_of_each(specs: &[QuestionSpec]) -> Vec<Plan> {
    specs.iter().map(|&spec| Plan::Each(vec![spec; BATCH])).collect()
}

#[test]
#[ignore = "a measurement"]
fn time_to_deal_a_run() {
    let like_dealt = |rules| runs(rules, &COMPOSED, 50).iter().flatten().map(like).collect::<Vec<_>>();
    report("mixed runs", &|_| vec![COMPOSED, UNUSUAL_FU, TABLE], 300);
    report("drills of one thing", &|rules| ten_of_each(&drills(rules)), 5);
    report("drills of a cell", &|rules| ten_of_each(&cells(rules)), 3);
    report("drills like a dealt hand", &|rules| ten_of_each(&like_dealt(rules)), 1);
    report("contradictions", &|_| ten_of_each(&contradictions()), 1);
}
