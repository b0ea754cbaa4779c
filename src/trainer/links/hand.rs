//! A hand in about 22 characters, for links and saved runs. docs/FORMATS.md gives the layout.

use super::BadLink;
use super::bits::{Overflow, Packer, Unpacker, bits_of, set_of};
use super::order::{FLAGS, MELDS, RED_FIVES, RIICHI, WINDS, WINS};
use crate::mahjong::{Call, Hand, Kind, Players, Setup, Tile};

const TILE_BITS: u32 = 6;

pub(crate) fn hand_code(hand: &Hand) -> Result<String, Overflow> {
    let mut packer = Packer::new();
    pack(hand, &mut packer)?;
    packer.finish()
}

pub(crate) fn open_hand(code: &str) -> Result<Hand, BadLink> {
    let mut bits = Unpacker::new(code)?;
    let hand = unpack(&mut bits)?;
    bits.finish().map(|()| hand)
}

pub(super) fn pack(hand: &Hand, packer: &mut Packer) -> Result<(), Overflow> {
    let extended = hand.players() == Players::Three;
    packer.put(1, extended)?;
    if extended {
        // A set second bit is kept for a hand with still more to it.
        packer.put(1, false)?;
        packer.put(3, hand.kita())?;
    }
    packer.choice(2, WINDS, hand.round())?;
    packer.choice(2, WINDS, hand.seat())?;
    packer.choice(1, WINS, hand.win())?;
    packer.choice(2, RIICHI, hand.riichi())?;
    packer.put(7, bits_of(hand.flags(), FLAGS)?)?;
    packer.put(8, hand.honba())?;
    packer.put(3, hand.melds().len())?;
    packer.put(3, hand.dora_indicators().len())?;
    packer.put(3, hand.ura_indicators().len())?;
    for meld in hand.melds() {
        packer.choice(3, MELDS, meld.kind())?;
        packer.put(2, meld.call().called)?;
        packer.put(TILE_BITS, meld.first().index())?;
        packer.put(1, meld.tiles().iter().any(|tile| tile.is_red()))?;
    }
    let tiles =
        [hand.concealed(), &[hand.win_tile()], hand.dora_indicators(), hand.ura_indicators()].concat();
    tiles.into_iter().try_for_each(|tile| packer.put(TILE_BITS, tile_code(tile)?))
}

fn tile_code(tile: Tile) -> Result<usize, Overflow> {
    if !tile.is_red() {
        return Ok(tile.kind().index());
    }
    Ok(Kind::COUNT + RED_FIVES.iter().position(|&suit| suit == tile.kind().suit()).ok_or(Overflow)?)
}

pub(super) fn unpack(bits: &mut Unpacker) -> Result<Hand, BadLink> {
    if !bits.flag()? {
        return unpack_plain(bits);
    }
    if bits.flag()? {
        return Err(BadLink::Newer);
    }
    let kita = bits.take(3)? as u8;
    unpack_rest(bits, Players::Three, kita)
}

/// A hand of four players, after its first bit. In format 1 this was the whole hand.
pub(super) fn unpack_plain(bits: &mut Unpacker) -> Result<Hand, BadLink> {
    unpack_rest(bits, Players::Four, 0)
}

fn unpack_rest(bits: &mut Unpacker, players: Players, kita: u8) -> Result<Hand, BadLink> {
    let round = bits.choice(2, WINDS)?;
    let seat = bits.choice(2, WINDS)?;
    let win = bits.choice(1, WINS)?;
    let riichi = bits.choice(2, RIICHI)?;
    let flags = set_of(bits.take(7)?, FLAGS).ok_or(BadLink::CutOrAltered)?.iter().collect();
    let honba = bits.take(8)? as u8;
    let (melds, dora, ura) = (bits.take(3)?, bits.take(3)?, bits.take(3)?);
    let calls = (0..melds).map(|_| unpack_call(bits)).collect::<Result<_, _>>()?;
    let concealed = unpack_tiles(bits, 13_u32.saturating_sub(3 * melds))?;
    let win_tile = unpack_tile(bits)?;
    let (dora, ura) = (unpack_tiles(bits, dora)?, unpack_tiles(bits, ura)?);
    Hand::new(&Setup {
        concealed,
        calls,
        win_tile,
        win,
        round,
        seat,
        riichi,
        flags,
        dora,
        ura,
        honba,
        players,
        kita,
    })
    .map_err(|_| BadLink::CutOrAltered)
}

fn unpack_tiles(bits: &mut Unpacker, count: u32) -> Result<Vec<Tile>, BadLink> {
    (0..count).map(|_| unpack_tile(bits)).collect()
}

fn unpack_tile(bits: &mut Unpacker) -> Result<Tile, BadLink> {
    let code = bits.take(TILE_BITS)? as usize;
    let tile = match code.checked_sub(Kind::COUNT) {
        Some(red) => RED_FIVES.get(red).copied().and_then(Tile::red_five),
        None => Kind::all().nth(code).map(Tile::from),
    };
    tile.ok_or(BadLink::CutOrAltered)
}

fn unpack_call(bits: &mut Unpacker) -> Result<Call, BadLink> {
    let kind = bits.choice(3, MELDS)?;
    let called = bits.take(2)? as u8;
    let first = Kind::all().nth(bits.take(TILE_BITS)? as usize).ok_or(BadLink::CutOrAltered)?;
    let call = Call::starting_at(kind, first, bits.flag()?).ok_or(BadLink::CutOrAltered)?;
    Ok(Call { called, ..call })
}
