//! `zanku score`.

use std::io::{self, Write};

use lexopt::prelude::*;

use super::{Failure, batch};

pub(super) fn run(args: &mut lexopt::Parser, out: &mut impl Write) -> Result<(), Failure> {
    match args.next()? {
        Some(Long("json")) => Ok(batch::score_lines(io::stdin().lock(), out)?),
        _ => Err(Failure::Usage("score needs --json".to_owned())),
    }
}
