### Why a hand cannot be, cannot win or cannot be read.

fault-wrong-size = A win has 14 tiles, with a kan as three; this has { $size }.
fault-bad-meld = The tiles of call { $number } do not make that kind of call.
fault-fifth-copy = There are more than four of { $tile }, indicators included.
fault-second-red-five = A set has only one { $tile }.
fault-too-many-indicators = There are at most five dora indicators and five ura indicators.
fault-open-riichi = Riichi needs a closed hand.
fault-ura-without-riichi = Ura indicators need riichi.
fault-ippatsu-without-riichi = Ippatsu needs riichi.
fault-first-turn-over = Double riichi with ippatsu leaves no time for a kan or the last tile.
fault-flag-needs-win = { $flag } goes only with { $win }.
fault-flags-clash = { $first } and { $second } cannot both be true.
fault-rinshan-without-kan = Rinshan needs a kan in the hand.
fault-chankan-copy-in-sight = With chankan the other three copies of the winning tile are in the robbed kan.
fault-not-first-draw = { $flag } needs the first draw, with no call or riichi: tenhou for the dealer, chiihou for the others.
fault-fifth-north = There are more than four Norths, counting indicators and any that were pulled.
fault-not-in-set = Three players have no { $tile }: their set leaves out 2 to 8 man.
fault-chi-with-three-players = Three players cannot call chi.
fault-no-north-seat = Three players have no North seat.
fault-kita-with-four-players = Norths are pulled only with three players.
fault-kita-in-first-turn = A pulled North rules out tenhou, chiihou, and double riichi with ippatsu.
fault-rinshan-without-kan-or-kita = Rinshan needs a kan in the hand or a pulled North.
misfit-red-five-missing = Under these rules one of the four { $tile } is red. It is not counted until you enter it as red ({ $red }).
misfit-red-five-not-in-set = These rules have no red fives, but any held count.
chombo-no-yaku = No yaku. The shape is complete, but it cannot win: dora is not a yaku.
chombo-not-winning = Not a winning shape: it needs four groups and a pair, seven pairs or thirteen orphans.
no-yaku = no yaku

## Typed notation. $place counts characters from 1.

misread-too-long = That is too long: the limit is { $limit } characters.
misread-no-tiles = There are no tiles to read.
misread-unknown = Character { $place }: “{ $letter }” is not a tile, a suit or a call.
misread-red-without-five = Character { $place }: only a five can be red: write r5 or 0.
misread-no-suit = Character { $place }: these digits have no suit: add m, p, s or z.
misread-no-digits = Character { $place }: this suit has no digits.
misread-two-suits = Character { $place }: these digits could belong to the suit before them or the suit after.
misread-no-such-honour = Character { $place }: honours run from 1z to 7z.
misread-plus-without-tile = Character { $place }: exactly one tile, the winning one, goes after +.
misread-second-plus = Character { $place }: there is already a winning tile.
misread-unclosed = Character { $place }: this bracket is not closed.
misread-unopened = Character { $place }: this bracket closes nothing.
misread-not-a-meld = Character { $place }: these tiles do not make the call: a chi is three in a row, a pon three alike, a kan four.
misread-which-group = Character { $place }: put a space on one side, to show which tiles this call is.
misread-which-kan = Character { $place }: say which kan: ankan (closed), minkan (open) or kakan (added).
misread-only-tiles = Character { $place }: only tiles belong here.
misread-two-wins = Character { $place }: a hand wins by ron or by tsumo, not both.
misread-which-winning-tile = Character { $place }: put + before the winning tile, to show which it is.
misread-unmarked-kan = Character { $place }: there are too many tiles. If the four { $tile } tiles are a kan, write ankan (closed), minkan (open) or kakan (added) before them.
misread-dora = Character { $place }: dora are not written in the hand. Enter their indicators separately.
remark-bracketed-kan = { $open } was read as an open kan. For a closed one, write { $closed }.
