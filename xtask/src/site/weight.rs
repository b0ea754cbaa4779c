//! What the site costs to download.

use std::fmt;

use anyhow::{Result, ensure};

use super::{Fetched, File};
use crate::files::gzip;

/// The most that the page may fetch on its way to the first question, in gzip bytes.
/// It is there to catch an accident, such as a heavy dependency, and not to be built against.
const CEILING: usize = 748_000;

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

    /// The gzip bytes of all that the page itself fetches, in the heaviest language.
    pub fn to_first_question(&self) -> usize {
        let language = self.rows(Fetched::InOneLanguage).map(|row| row.gzip).max();
        self.rows(Fetched::AtStart).map(|row| row.gzip).chain(language).sum()
    }

    pub fn check_ceiling(&self) -> Result<()> {
        let total = self.to_first_question();
        ensure!(
            total <= CEILING,
            "the first question takes {total} gzip bytes, over the ceiling of {CEILING}"
        );
        Ok(())
    }

    fn rows(&self, fetched: Fetched) -> impl Iterator<Item = &Row> {
        self.0.iter().filter(move |row| row.fetched == fetched)
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (heading, fetched) in [
            ("Fetched to install", Fetched::Later),
            ("Fetched after the first paint", Fetched::AfterFirstPaint),
            ("Fetched in one language", Fetched::InOneLanguage),
            ("Fetched by the page", Fetched::AtStart),
        ] {
            writeln!(f, "{heading:<36}{:>9}{:>9}", "bytes", "gzip")?;
            for row in self.rows(fetched) {
                writeln!(f, "  {:<34}{:>9}{:>9}", row.name, row.raw, row.gzip)?;
            }
        }
        write!(f, "To the first question: {} gzip bytes (ceiling {CEILING})", self.to_first_question())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn weight(at_start: usize, later: usize) -> Weight {
        let row = |gzip, fetched| Row { name: String::new(), raw: 0, gzip, fetched };
        Weight(vec![
            row(at_start - 3, Fetched::AtStart),
            row(1, Fetched::AtStart),
            row(1, Fetched::InOneLanguage),
            row(2, Fetched::InOneLanguage),
            row(later, Fetched::Later),
        ])
    }

    #[test]
    fn the_ceiling_covers_the_sum_of_what_the_page_fetches() {
        assert!(weight(CEILING, CEILING).check_ceiling().is_ok());
        assert!(weight(CEILING + 1, 0).check_ceiling().is_err());
    }
}
