//! Times the three engines on the same hands, on one thread, and prints their hands a second as JSON.

use std::hint::black_box;
use std::time::{Duration, Instant};

use oracles::{Agari, RiichiEnv, Scorer, Verdict, Zanku, hands};
use serde_json::{Map, Value};
use zanku::mahjong::Hand;

const SEED: u64 = 3900;
const HANDS: usize = 10_000;
const ROUNDS: usize = 20;

type Case = (Hand, Verdict);
type Timer = fn(&[Case]) -> Duration;

fn main() {
    // Only wins below a true yakuman, because on other hands an engine may stop before counting fu.
    let cases: Vec<Case> = hands(SEED)
        .map(|hand| {
            let verdict = Zanku::verdict(&hand);
            (hand, verdict)
        })
        .filter(|(_, verdict)| verdict.score().is_some_and(|score| score.fu.is_some()))
        .take(HANDS)
        .collect();

    let engines: [(&str, Timer); 3] =
        [(Zanku::NAME, time::<Zanku>), (RiichiEnv::NAME, time::<RiichiEnv>), (Agari::NAME, time::<Agari>)];

    // Taking turns spreads a busy spell over all three, and other work can only make a round slower.
    let mut fastest = [Duration::MAX; 3];
    for _ in 0..ROUNDS {
        for ((_, time), fastest) in engines.iter().zip(&mut fastest) {
            *fastest = time(&cases).min(*fastest);
        }
    }

    let rate = |time: Duration| Value::from((HANDS as f64 / time.as_secs_f64()) as u64);
    let rates: Map<_, _> =
        engines.iter().zip(fastest).map(|((name, _), time)| (name.to_string(), rate(time))).collect();
    println!("{}", Value::Object(rates));
}

/// Times one pass over the cases, and then checks every answer of that pass.
fn time<S: Scorer>(cases: &[Case]) -> Duration {
    let mut inputs: Vec<_> = cases.iter().map(|(hand, _)| S::prepare(hand)).collect();
    let mut outputs = Vec::with_capacity(cases.len());

    let start = Instant::now();
    outputs.extend(black_box(&mut inputs).iter_mut().map(S::score));
    black_box(&outputs);
    let elapsed = start.elapsed();

    for ((hand, expected), output) in cases.iter().zip(outputs) {
        assert_eq!(&S::interpret(hand, output), expected, "{} on {hand:?}", S::NAME);
    }
    elapsed
}
