"""The rows of the generator's weights, and the columns that a win counts towards."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from wins import EAST, WAITS, Group, Win, dora_of

# In the order of `PATTERNS` in aims.rs. A win counts towards the first that it has.
PATTERNS = (
    *("chiitoitsu", "chinitsu", "honitsu", "honroutou", "toitoi", "junchan", "chanta", "ryanpeikou"),
    *("shousangen", "sankantsu", "sanshoku_doukou", "sanankou", "ittsu", "sanshoku_doujun", "iipeikou"),
)
WITH_HONOURS = {"honitsu", "honroutou", "toitoi", "chanta"}
SHAPES = ("run", "triplet", "kan")
STAPLES = ("nothing", "tanyao", "a value triplet", "two")
RUNS = ("123 789", "234 678", "345 567", "456")
TILES = ("1 9", "2 8", "3 7", "4 6", "5", "guest wind", "value honour")
CONTACTS = ("apart", "beside", "sharing a kind", "two", "three", "taking a fourth copy")


@dataclass(frozen=True)
class Row:
    about: str
    columns: tuple[str, ...]
    factor: bool = False
    """Whether it multiplies other chances, rather than being the chances of one choice."""


def counts(most: int) -> tuple[str, ...]:
    return tuple(str(count) for count in range(most + 1))


ROWS = {
    "CALLS": Row("Melds taken from other players", counts(4)),
    "WIN_CLOSED": Row("How a closed hand wins", ("ron", "tsumo")),
    "WIN_OPEN": Row("How an open hand wins", ("ron", "tsumo")),
    "MOMENT_RON": Row("When a ron comes", ("houtei", "chankan", "any other time")),
    "MOMENT_TSUMO": Row("When a tsumo comes", ("haitei", "rinshan", "any other time")),
    "RIICHI": Row("What a closed hand declares", ("none", "riichi", "double")),
    "IPPATSU": Row("Ippatsu after riichi", ("no", "yes")),
    "HONBA": Row("Counters on the table", counts(5)),
    "KANS_OF_OTHERS": Row("Kans of the other players", counts(2)),
    "PATTERN_CLOSED": Row("The pattern of a closed hand", (*PATTERNS, "none")),
    "PATTERN_OPEN": Row("The pattern of an open hand", (*PATTERNS, "none")),
    "STAPLE_CLOSED": Row("What else a closed hand has", STAPLES),
    "STAPLE_OPEN_ALONE": Row("What an open hand without a pattern has", STAPLES),
    "STAPLE_OPEN_HONOURS": Row("What backs an open honitsu, honroutou, toitoi or chanta", STAPLES),
    "STAPLE_OPEN_PATTERN": Row("What backs another open pattern", STAPLES),
    "PINFU": Row("A closed hand that could go for pinfu does", ("no", "yes")),
    "VALUE_WON": Row("The win completes a value triplet that is in hand", ("no", "yes")),
    "VALUE_CALLED": Row("Which group gets called", ("another", "a value triplet"), factor=True),
    "CALLED_KAN": Row("How a called kan is made", ("minkan", "kakan")),
    "WAIT_CLOSED": Row("The wait of a closed hand", WAITS),
    "WAIT_OPEN": Row("The wait of an open hand", WAITS),
    "SHAPE_HELD_CLOSED": Row("A group that a closed hand did not win on", SHAPES),
    "SHAPE_HELD_OPEN": Row("A group that an open hand neither called nor won on", SHAPES),
    "SHAPE_CALLED": Row("A called group", SHAPES),
    "SHAPE_VALUE_HELD": Row("A concealed group of value honours", SHAPES),
    "SHAPE_VALUE_CALLED": Row("A called group of value honours", SHAPES),
    "RUN_HELD": Row("A run in hand", RUNS, factor=True),
    "RUN_CALLED": Row("A chi", RUNS, factor=True),
    "TRIPLET_HELD": Row("A triplet in hand that is not there to be a yakuhai", TILES),
    "TRIPLET_CALLED": Row("A pon that is not there to be a yakuhai", TILES),
    "PAIR": Row("The pair", TILES, factor=True),
    "SEVEN_PAIRS_HELD": Row("Six of seven pairs", TILES, factor=True),
    "SEVEN_PAIRS_WAIT": Row("The seventh pair", TILES, factor=True),
    "WON_BY_RON": Row("The winning discard", TILES, factor=True),
    "WON_BY_TSUMO": Row("The winning draw", TILES, factor=True),
    "CONTACT_RUN": Row("A run and the groups before it", CONTACTS, factor=True),
    "CONTACT_TRIPLET": Row("A triplet and the groups before it", (*CONTACTS[:2], CONTACTS[-1]), factor=True),
    "CONTACT_PAIR": Row("The pair and the groups", (*CONTACTS[:3], CONTACTS[-1]), factor=True),
    "SUIT_LOAD": Row("Earlier groups in the same suit", counts(3), factor=True),
    "FIVE_KEPT": Row("A five in the hand", ("plain", "red"), factor=True),
    "DORA_KEPT_CLOSED": Row("Copies of the first dora in a closed hand", counts(3), factor=True),
    "DORA_KEPT_OPEN": Row("Copies of the first dora in an open hand", counts(3), factor=True),
}

Event = tuple[str, int]


def tally(wins: list[Win]) -> dict[str, list[int]]:
    """How often each column of each row occurs. The last column also takes what lies past it."""
    seen = {name: [0] * len(row.columns) for name, row in ROWS.items()}
    for win in wins:
        for name, column in (*of_table(win), *of_aims(win), *of_tiles(win)):
            seen[name][min(column, len(seen[name]) - 1)] += 1
    return seen


def side(win: Win) -> str:
    return "OPEN" if win.calls else "CLOSED"


def of_table(win: Win) -> Iterator[Event]:
    case = win.case
    yield "CALLS", win.calls
    yield f"WIN_{side(win)}", case["win"] == "tsumo"
    moment = f"MOMENT_{case['win'].upper()}"
    yield moment, next((i for i, flag in enumerate(ROWS[moment].columns) if flag in case["flags"]), 2)
    if not win.calls:
        yield "RIICHI", ROWS["RIICHI"].columns.index(case["riichi"])
    if case["riichi"] != "none":
        yield "IPPATSU", "ippatsu" in case["flags"]
    yield "HONBA", case["honba"]
    yield "KANS_OF_OTHERS", max(0, len(win.dora) - 1 - sum(meld.shape == "kan" for meld in win.melds))
    yield from (("CALLED_KAN", kind == "kakan") for kind in win.meld_kinds if kind in ("minkan", "kakan"))
    yield f"DORA_KEPT_{side(win)}", win.tiles.count(dora_of(win.dora[0]))
    fives = sum(kind < EAST and kind % 9 == 4 for kind in win.tiles)
    yield from (("FIVE_KEPT", five < win.verdict["aka"]) for five in range(fives))


def is_value(win: Win, group: Group) -> bool:
    return group.shape != "pair" and group.first in win.value_kinds


def of_aims(win: Win) -> Iterator[Event]:
    pattern = next((name for name in PATTERNS if name in win.yaku), "none")
    yield f"PATTERN_{side(win)}", (*PATTERNS, "none").index(pattern)
    values = sum(is_value(win, group) for group in (*win.standing, *win.melds))
    if not win.calls and not values:
        yield "PINFU", "pinfu" in win.yaku
    backed = "ALONE" if pattern == "none" else "HONOURS" if pattern in WITH_HONOURS else "PATTERN"
    row = f"STAPLE_OPEN_{backed}" if win.calls else "STAPLE_CLOSED"
    yield row, 1 + values if values else "tanyao" in win.yaku


def of_tiles(win: Win) -> Iterator[Event]:
    if "chiitoitsu" in win.yaku:
        for pair in win.standing:
            yield f"SEVEN_PAIRS_{'WAIT' if pair.first == win.won else 'HELD'}", win.tile_class(pair.first)
    elif win.winning:
        on_value = is_value(win, win.winning)
        if any(is_value(win, group) for group in win.standing):
            yield "VALUE_WON", on_value
        if not on_value:
            yield f"WAIT_{side(win)}", WAITS.index(win.wait)
            yield f"WON_BY_{win.case['win'].upper()}", win.tile_class(win.won)
        before: list[Group] = []
        for group in sorted((*win.melds, *win.standing), key=lambda group: group.shape == "pair"):
            yield from of_group(win, group)
            yield from of_neighbours(group, before)
            before.append(group)


def of_group(win: Win, group: Group) -> Iterator[Event]:
    if group.shape == "pair":
        yield "PAIR", win.tile_class(group.first)
        return
    place = "CALLED" if group.called else "HELD"
    shape = SHAPES.index(group.shape)
    if is_value(win, group):
        yield f"SHAPE_VALUE_{place}", shape
        if win.calls:
            yield "VALUE_CALLED", group.called
        return
    if group is not win.winning:
        yield "SHAPE_CALLED" if group.called else f"SHAPE_HELD_{side(win)}", shape
    if group.shape == "run":
        yield f"RUN_{place}", 3 - abs(group.first % 9 - 3)
    else:
        yield f"TRIPLET_{place}", win.tile_class(group.first)


def of_neighbours(group: Group, before: list[Group]) -> Iterator[Event]:
    if group.first >= EAST:
        return
    suit = group.first // 9
    yield "SUIT_LOAD", sum(other.first // 9 == suit for other in before)
    held = Counter(kind for other in before for kind in other.kinds if kind // 9 == suit)
    shared = len(held.keys() & group.kinds)
    beside = bool(held[group.first - 1] or held[group.kinds[-1] + 1])
    takes_the_last = shared and any(held[kind] + group.kinds.count(kind) == 4 for kind in group.kinds)
    row = "CONTACT_TRIPLET" if group.shape == "kan" else f"CONTACT_{group.shape.upper()}"
    yield row, len(CONTACTS) - 1 if takes_the_last else 1 + shared if shared else beside
