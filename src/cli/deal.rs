//! `zanku deal --json`: dealt hands as cases, one a line, each with its right verdict.

use std::io::Write;

use lexopt::prelude::*;
use serde::Serialize;

use super::case::Case;
use super::verdict::Verdict;
use super::{Failure, help, number, one_of, write_json};
use crate::hands::dealing::{
    BATCH, Dealer, Mix, Plan, Rejection, Rejections, Services, Tag, Unmet, YakuSource, batch_seed,
};
use crate::mahjong::Preset;
use crate::named::Named;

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

pub(super) fn run(
    services: &Services,
    args: &mut lexopt::Parser,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let (mut json, mut preset, mut mix, mut seed) = (false, Preset::Basic, Mix::Composed, 0);
    let mut count = BATCH;
    while let Some(arg) = args.next()? {
        match arg {
            Long("json") => json = true,
            Long("rules") => preset = one_of(args, "--rules")?,
            Long("mix") => mix = one_of(args, "--mix")?,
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
    let mut rejected = Rejections::new();
    for (batch, dealt) in (0..).zip((0..count).step_by(BATCH)) {
        let seed = batch_seed(seed, batch);
        let mut dealer = Dealer::new(services, rules, seed, &Plan::Mixed { mix, unusual_fu: false });
        let run = dealer
            .batch(BATCH, |dealer| dealer.hand(&|_| true))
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
        for (&reason, count) in dealer.rejections() {
            *rejected.entry(reason).or_default() += count;
        }
    }
    out.flush()?;

    let counts: Vec<_> = Rejection::ALL
        .iter()
        .map(|reason| format!("{} {}", reason.name(), rejected.get(reason).unwrap_or(&0)))
        .collect();
    Ok(writeln!(std::io::stderr(), "dealt {count}; rejected: {}", counts.join(", "))?)
}
