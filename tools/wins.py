"""Reads wins, played or dealt, and finds their groups and waits."""

import gzip
import json
import re
import subprocess
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

ROOT = Path(__file__).resolve().parent.parent
EAST = 27
WHITE = 31
KINDS = 34
WAITS = ("two-sided", "closed", "edge", "two pairs", "single")
HELD_OUT_EVERY = 3

Shape = Literal["run", "triplet", "kan", "pair"]


@dataclass(frozen=True)
class Group:
    shape: Shape
    first: int
    called: bool = False

    @property
    def kinds(self) -> list[int]:
        if self.shape == "run":
            return [self.first, self.first + 1, self.first + 2]
        return [self.first] * {"pair": 2, "triplet": 3, "kan": 4}[self.shape]

    def wait_on(self, kind: int) -> str:
        if self.shape != "run":
            return "single" if self.shape == "pair" else "two pairs"
        place = kind - self.first
        if place == 1:
            return "closed"
        return "edge" if (self.first % 9, place) in ((0, 2), (6, 0)) else "two-sided"


class Win:
    """One case with its verdict. Kinds run from 0 (1 man) to 33 (red dragon)."""

    def __init__(self, case: dict[str, Any]) -> None:
        self.case = case
        self.verdict: dict[str, Any] = case["expect"]
        self.yaku: set[str] = set(self.verdict["yaku"])
        self.meld_kinds: list[str] = [meld["kind"] for meld in case["melds"]]
        self.melds = [melded(meld["kind"], meld["tiles"]) for meld in case["melds"]]
        self.calls = sum(meld.called for meld in self.melds)
        self.concealed = parse(case["concealed"])
        (self.won,) = parse(case["win_tile"])
        self.tiles = [*self.concealed, self.won, *(kind for meld in self.melds for kind in meld.kinds)]
        self.dora = parse(case["dora"])
        winds = {EAST + "ESWN".index(case[wind]) for wind in ("seat", "round")}
        self.value_kinds = winds | {WHITE, WHITE + 1, WHITE + 2}
        self.standing, self.winning = self._read()

    def _read(self) -> tuple[list[Group], Group | None]:
        """The groups outside the melds and the winning one. Of several readings, the widest wait."""
        tiles = sorted([*self.concealed, self.won])
        if "chiitoitsu" in self.yaku:
            return [Group("pair", kind) for kind in tiles[::2]], Group("pair", self.won)
        options = [
            (groups, group) for groups in readings(tiles) for group in groups if self.won in group.kinds
        ]
        if not options:
            return [], None
        return min(options, key=lambda option: WAITS.index(option[1].wait_on(self.won)))

    @property
    def wait(self) -> str:
        return self.winning.wait_on(self.won) if self.winning else "single"

    def tile_class(self, kind: int) -> int:
        """0 for a 1 or 9, and so on to 4 for a 5; 5 for a guest wind; 6 for a value honour."""
        return 5 + (kind in self.value_kinds) if kind >= EAST else 4 - abs(kind % 9 - 4)


def parse(tiles: str) -> list[int]:
    suits = re.findall(r"(\d+)([mpsz])", tiles)
    return ["mpsz".index(suit) * 9 + (int(digit) or 5) - 1 for digits, suit in suits for digit in digits]


def melded(kind: str, tiles: str) -> Group:
    shape: Shape = "run" if kind == "chi" else "triplet" if kind == "pon" else "kan"
    return Group(shape, min(parse(tiles)), called=kind != "ankan")


def dora_of(indicator: int) -> int:
    return {8: 0, 17: 9, 26: 18, 30: EAST, 33: WHITE}.get(indicator, indicator + 1)


def readings(tiles: list[int]) -> Iterator[list[Group]]:
    """Every way to split sorted tiles into groups and one pair."""
    if not tiles:
        yield []
        return
    first = tiles[0]
    options = [Group("triplet", first)]
    if first < EAST and first % 9 < 7:
        options.append(Group("run", first))
    if len(tiles) % 3 == 2:
        options.append(Group("pair", first))
    for group in options:
        rest = tiles.copy()
        try:
            for kind in group.kinds:
                rest.remove(kind)
        except ValueError:
            continue
        for others in readings(rest):
            yield [group, *others]


def waiting_kinds(win: Win) -> list[int]:
    """The kinds that would have completed the hand."""
    held = Counter(win.concealed)
    near = [kind for kind in range(KINDS) if held[kind - 1] or held[kind] or held[kind + 1]]
    return [kind for kind in near if kind == win.won or any(readings(sorted([*win.concealed, kind])))]


def load(path: Path) -> list[Win]:
    """Cases with `expect`, one a line, gzipped or not. Those that are no win are left out."""
    data = path.read_bytes()
    text = gzip.decompress(data) if path.suffix == ".gz" else data
    return [Win(case) for case in map(json.loads, text.splitlines()) if case["expect"]["result"] == "scored"]


def split(wins: list[Win]) -> tuple[list[Win], list[Win]]:
    """The wins to fit to, and those held out to judge the fit."""
    return [win for line, win in enumerate(wins) if line % HELD_OUT_EVERY], wins[::HELD_OUT_EVERY]


def deal(count: int, seed: int, mix: str = "table") -> list[Win]:
    """Builds the generator as it stands and deals under `tenhou` rules."""
    command = f"cargo run --quiet --bin zanku -- deal --json --rules tenhou --mix {mix}"
    arguments = [*command.split(), "--seed", str(seed), "--count", str(count)]
    lines = subprocess.run(arguments, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout.splitlines()
    return [Win(json.loads(line)) for line in lines]
