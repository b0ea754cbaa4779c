//! Reads the links of formats 1 and 2. Their saved runs packed hands and questions in the same way, so the store's
//! importers use these too.

pub(crate) mod format1;
pub(crate) mod format2;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::BadLink;
use super::share::SharedRun;
use crate::scoring::MahjongEngine;
use crate::trainer::packing::{Unfit, Unpacker};

const BITS_IN_A_CHARACTER: usize = 6;

pub(super) fn read(version: &str, packed: &str, engine: &dyn MahjongEngine) -> Result<SharedRun, BadLink> {
    match version {
        "1" => read_whole(packed, |bits| format1::unpack_run(bits, engine)),
        "2" => read_whole(packed, |bits| format2::unpack_run(bits, engine)),
        _ => Err(BadLink::Newer),
    }
}

/// Both formats end on a character of base64url, and not on a byte.
fn read_whole<T, E: From<Unfit>>(
    text: &str,
    read: impl FnOnce(&mut Unpacker) -> Result<T, E>,
) -> Result<T, E> {
    // `A` is six zeros.
    let whole_bytes = format!("{text:A<width$}", width = text.len().next_multiple_of(4));
    let bytes = URL_SAFE_NO_PAD.decode(whole_bytes).map_err(|_| Unfit)?;
    let mut bits = Unpacker::new(bytes, text.len() * BITS_IN_A_CHARACTER);
    let value = read(&mut bits)?;
    bits.finish()?;
    Ok(value)
}
