//! A hand in about 22 characters, for links and saved data. The layout is a promise: see docs/FORMATS.md.

use enumset::EnumSet;

use super::{Call, Hand, Kind, MeldKind, Riichi, Setup, Suit, Tile, Win, Wind};
use crate::bits::{Packer, Unpacker};
use crate::saved::Code;

impl Hand {
    pub(crate) fn pack(&self, packer: &mut Packer) {
        let header = [
            (2, self.round() as u32),
            (2, self.seat() as u32),
            (1, self.win() as u32),
            (2, self.riichi() as u32),
            (7, self.flags().as_u32()),
            (8, self.honba().into()),
            (3, self.melds().len() as u32),
            (3, self.dora_indicators().len() as u32),
            (3, self.ura_indicators().len() as u32),
        ];
        for (width, value) in header {
            packer.put(width, value);
        }
        for meld in self.melds() {
            packer.put(3, meld.kind() as u32);
            packer.put(2, meld.call().called.into());
            packer.put(6, meld.first().index() as u32);
            packer.put(1, meld.tiles().iter().any(|tile| tile.is_red()).into());
        }
        for tiles in [self.concealed(), &[self.win_tile()], self.dora_indicators(), self.ura_indicators()] {
            for tile in tiles {
                let kind = tile.kind();
                packer.put(
                    6,
                    if tile.is_red() { Kind::COUNT + kind.suit() as usize } else { kind.index() } as u32,
                );
            }
        }
    }

    pub(crate) fn unpack(bits: &mut Unpacker<'_>) -> Option<Self> {
        let round = bits.pick(2, Wind::ALL)?;
        let seat = bits.pick(2, Wind::ALL)?;
        let win = bits.pick(1, Win::ALL)?;
        let riichi = bits.pick(2, Riichi::ALL)?;
        let flags = EnumSet::try_from_u32(bits.take(7)?)?.iter().collect();
        let honba = bits.take(8)? as u8;
        let (melds, dora, ura) = (bits.take(3)?, bits.take(3)?, bits.take(3)?);
        let calls = (0..melds).map(|_| unpack_call(bits)).collect::<Option<_>>()?;
        let mut tiles = |count| (0..count).map(|_| unpack_tile(bits)).collect::<Option<Vec<_>>>();
        let concealed = tiles(13_u32.checked_sub(3 * melds)?)?;
        let win_tile = tiles(1)?.pop()?;
        let (dora, ura) = (tiles(dora)?, tiles(ura)?);
        Self::new(&Setup { concealed, calls, win_tile, win, round, seat, riichi, flags, dora, ura, honba })
            .ok()
    }
}

fn unpack_tile(bits: &mut Unpacker<'_>) -> Option<Tile> {
    let code = bits.take(6)? as usize;
    match code.checked_sub(Kind::COUNT) {
        Some(suit) => Tile::red_five(*Suit::ALL.get(suit)?),
        None => Kind::all().nth(code).map(Tile::from),
    }
}

fn unpack_call(bits: &mut Unpacker<'_>) -> Option<Call> {
    let kind = bits.pick(3, MeldKind::ALL)?;
    let called = bits.take(2)? as u8;
    let first = Kind::all().nth(bits.take(6)? as usize)?;
    Some(Call { called, ..Call::starting_at(kind, first, bits.take(1)? == 1)? })
}

impl Code for Hand {
    fn encode(&self) -> String {
        let mut packer = Packer::default();
        self.pack(&mut packer);
        packer.finish()
    }

    fn decode(text: &str) -> Option<Self> {
        let mut bits = Unpacker::new(text);
        Self::unpack(&mut bits).filter(|_| bits.is_spent())
    }
}
