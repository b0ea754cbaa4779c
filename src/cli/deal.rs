//! `zanku deal --json`: dealt hands as cases, one a line, each with its right verdict.

use std::io::Write;

use lexopt::prelude::*;
use serde::Serialize;

use super::case::Case;
use super::verdict::Verdict;
use super::{Failure, help, number, one_of, write_json};
use crate::mahjong::Preset;
use crate::questions::{Generator, Mix, Plan, RUN_LENGTH, Rejection, Tag, Unmet, YakuSource};

/// What each run adds to the seed: 2⁶⁴ over the golden ratio, so that nearby seeds share no run.
const SEED_STEP: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(Serialize)]
struct Line {
    /// The run's seed and the place in that run.
    id: String,
    #[serde(flatten)]
    case: Case,
    source: YakuSource,
    tags: Vec<Tag>,
    expect: Verdict,
}

pub(super) fn run(args: &mut lexopt::Parser, out: &mut impl Write) -> Result<(), Failure> {
    let (mut json, mut preset, mut mix, mut seed) = (false, Preset::Basic, Mix::Composed, 0);
    let mut count = RUN_LENGTH;
    while let Some(arg) = args.next()? {
        match arg {
            Long("json") => json = true,
            Long("rules") => preset = one_of(args, "--rules", Preset::ALL, Preset::name)?,
            Long("mix") => mix = one_of(args, "--mix", Mix::ALL, Mix::name)?,
            Long("seed") => seed = number(args, "--seed", u64::MAX)?,
            Long("count") => count = number(args, "--count", usize::MAX)?,
            Short('h') | Long("help") => return help(out),
            other => return Err(other.unexpected().into()),
        }
    }
    if !json {
        return Err(Failure::Usage("deal writes JSON only: add --json".to_owned()));
    }

    let rules = preset.rules();
    let mut rejected = [0_u64; Rejection::ALL.len()];
    for dealt in (0..count).step_by(RUN_LENGTH) {
        let mut generator = Generator::new(rules, seed);
        let run = generator
            .run(&Plan::Mixed { mix, unusual_fu: false })
            .map_err(|Unmet| Failure::Refused(format!("no run could be dealt from seed {seed}")))?;
        for (place, question) in (1..).zip(&run).take(count - dealt) {
            let line = Line {
                id: format!("{seed}-{place}"),
                case: Case::new(question.hand(), rules.scoring()),
                source: question.source(),
                tags: question.tags().iter().collect(),
                expect: Verdict::scored(question.hand(), question.scored(), None),
            };
            write_json(out, &line)?;
        }
        for (total, &reason) in rejected.iter_mut().zip(Rejection::ALL) {
            *total += u64::from(generator.rejected(reason));
        }
        seed = seed.wrapping_add(SEED_STEP);
    }
    out.flush()?;

    let counts: Vec<_> = Rejection::ALL
        .iter()
        .zip(rejected)
        .map(|(reason, total)| format!("{} {total}", reason.name()))
        .collect();
    Ok(writeln!(std::io::stderr(), "dealt {count}; rejected: {}", counts.join(", "))?)
}
