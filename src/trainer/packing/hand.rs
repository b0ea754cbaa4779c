//! A hand in about 17 bytes. docs/FORMATS.md gives the layout.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use super::bits::{Packer, Unfit, Unpacker, bits_of, set_of};
use super::order::{FLAGS, MELDS, RED_FIVES, RIICHI, WINDS, WINS};
use crate::mahjong::{Call, Hand, Kind, Players, Setup, Tile};

const TILE_BITS: u32 = 6;

/// A hand that serializes as its packed bytes, and in JSON as their base64url.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Packed(pub Hand);

impl Serialize for Packed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let bytes = pack(&self.0).map_err(|Unfit| ser::Error::custom("the hand cannot be packed"))?;
        if serializer.is_human_readable() {
            URL_SAFE_NO_PAD.encode(bytes).serialize(serializer)
        } else {
            bytes.serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for Packed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes = if deserializer.is_human_readable() {
            URL_SAFE_NO_PAD.decode(String::deserialize(deserializer)?).unwrap_or_default()
        } else {
            Vec::deserialize(deserializer)?
        };
        let length = bytes.len() * u8::BITS as usize;
        let mut bits = Unpacker::new(bytes, length);
        let hand = unpack_hand(&mut bits).and_then(|hand| bits.finish().map(|()| hand));
        hand.map(Self).map_err(|Unfit| de::Error::custom("not a hand"))
    }
}

fn pack(hand: &Hand) -> Result<Vec<u8>, Unfit> {
    let mut packer = Packer::new();
    let extended = hand.players() == Players::Three;
    packer.put(1, extended)?;
    if extended {
        // The second bit is reserved.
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
    tiles.into_iter().try_for_each(|tile| packer.put(TILE_BITS, tile_code(tile)?))?;
    packer.finish()
}

fn tile_code(tile: Tile) -> Result<usize, Unfit> {
    if !tile.is_red() {
        return Ok(tile.kind().index());
    }
    Ok(Kind::COUNT + RED_FIVES.iter().position(|&suit| suit == tile.kind().suit()).ok_or(Unfit)?)
}

pub(crate) fn unpack_hand(bits: &mut Unpacker) -> Result<Hand, Unfit> {
    if !bits.flag()? {
        return unpack_hand_of_four(bits);
    }
    if bits.flag()? {
        return Err(Unfit);
    }
    let kita = bits.take(3)? as u8;
    unpack_rest(bits, Players::Three, kita)
}

/// A hand of four players, after its first bit.
pub(crate) fn unpack_hand_of_four(bits: &mut Unpacker) -> Result<Hand, Unfit> {
    unpack_rest(bits, Players::Four, 0)
}

fn unpack_rest(bits: &mut Unpacker, players: Players, kita: u8) -> Result<Hand, Unfit> {
    let round = bits.choice(2, WINDS)?;
    let seat = bits.choice(2, WINDS)?;
    let win = bits.choice(1, WINS)?;
    let riichi = bits.choice(2, RIICHI)?;
    let flags = set_of(bits.take(7)?, FLAGS).ok_or(Unfit)?.iter().collect();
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
    .map_err(|_| Unfit)
}

fn unpack_tiles(bits: &mut Unpacker, count: u32) -> Result<Vec<Tile>, Unfit> {
    (0..count).map(|_| unpack_tile(bits)).collect()
}

fn unpack_tile(bits: &mut Unpacker) -> Result<Tile, Unfit> {
    let code = bits.take(TILE_BITS)? as usize;
    let tile = match code.checked_sub(Kind::COUNT) {
        Some(red) => RED_FIVES.get(red).copied().and_then(Tile::red_five),
        None => Kind::all().nth(code).map(Tile::from),
    };
    tile.ok_or(Unfit)
}

fn unpack_call(bits: &mut Unpacker) -> Result<Call, Unfit> {
    let kind = bits.choice(3, MELDS)?;
    let called = bits.take(2)? as u8;
    let first = Kind::all().nth(bits.take(TILE_BITS)? as usize).ok_or(Unfit)?;
    let call = Call::starting_at(kind, first, bits.flag()?).ok_or(Unfit)?;
    Ok(Call { called, ..call })
}
