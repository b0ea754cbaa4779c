//! What the site costs to download.

use std::fmt;
use std::io::Write;

use anyhow::{Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;

use super::{Fetched, File};

/// The most that the page may fetch on its way to the first question, in gzip bytes.
const FIRST_QUESTION_BUDGET: usize = 230_000;

/// The size of each file of a site.
pub struct Weight(Vec<Row>);

struct Row {
    name: String,
    raw: usize,
    gzip: usize,
    fetched: Fetched,
}

impl Weight {
    pub(super) fn of(files: &[File]) -> Self {
        let row = |file: &File| Row {
            name: file.name.clone(),
            raw: file.bytes.len(),
            gzip: gzip(&file.bytes).len(),
            fetched: file.fetched,
        };
        Self(files.iter().map(row).collect())
    }

    /// The gzip bytes of all that the page itself fetches.
    pub fn to_first_question(&self) -> usize {
        self.rows(Fetched::AtStart).map(|row| row.gzip).sum()
    }

    pub fn check_budget(&self) -> Result<()> {
        let total = self.to_first_question();
        ensure!(
            total <= FIRST_QUESTION_BUDGET,
            "the first question takes {total} gzip bytes, over the budget of {FIRST_QUESTION_BUDGET}"
        );
        Ok(())
    }

    fn rows(&self, fetched: Fetched) -> impl Iterator<Item = &Row> {
        self.0.iter().filter(move |row| row.fetched == fetched)
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (heading, fetched) in
            [("Fetched to install", Fetched::Later), ("Fetched by the page", Fetched::AtStart)]
        {
            writeln!(f, "{heading:<36}{:>9}{:>9}", "bytes", "gzip")?;
            for row in self.rows(fetched) {
                writeln!(f, "  {:<34}{:>9}{:>9}", row.name, row.raw, row.gzip)?;
            }
        }
        write!(
            f,
            "To the first question: {} gzip bytes (budget {FIRST_QUESTION_BUDGET})",
            self.to_first_question()
        )
    }
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("writing to memory cannot fail")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn weight(at_start: usize, later: usize) -> Weight {
        let row = |gzip, fetched| Row { name: String::new(), raw: 0, gzip, fetched };
        Weight(vec![
            row(at_start - 1, Fetched::AtStart),
            row(1, Fetched::AtStart),
            row(later, Fetched::Later),
        ])
    }

    #[test]
    fn the_budget_covers_the_sum_of_what_the_page_fetches() {
        assert!(weight(FIRST_QUESTION_BUDGET, FIRST_QUESTION_BUDGET).check_budget().is_ok());
        assert!(weight(FIRST_QUESTION_BUDGET + 1, 0).check_budget().is_err());
    }
}
