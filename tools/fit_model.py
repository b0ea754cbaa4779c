#!/usr/bin/env python3
"""Refits the generator's weights to played wins, and rewrites weights.rs.

The rows act on one another, and the generator throws candidates away, so counting alone would miss.
Each round therefore deals with the weights so far and moves each towards the share seen in play.
Every third win is left out, for judge_model.py.

It takes a file of wins as `zanku deal --json` writes them, gzipped or not. The present weights come from
2315 wins in games between four copies of @kobalab/majiang-ai 1.0.13 under `tenhou` rules, which are not in
this repository. To add a row, count it in model.py, run this with `--rounds 0`, use the row in Rust, and
fit again.
"""

import argparse
import subprocess
import textwrap
from pathlib import Path

from model import ROWS, tally
from wins import ROOT, deal, load, split

WEIGHTS = ROOT / "src/hands/dealing/candidate/weights.rs"
ROW_TOTAL = 10_000
LINE_WIDTH = 110
# What never came up in play counts as this much of a win, so that it can still be dealt.
UNSEEN = 0.2
# Several rows may correct the same gap at once, so each goes only part of the way.
STEP = 0.6


def shares(row: list[float]) -> list[float]:
    return [value / sum(row) for value in row]


def smoothed(seen: list[int], unseen: float) -> list[float]:
    return shares([count + unseen for count in seen])


def write(weights: dict[str, list[float]], wins: int) -> None:
    lines = [
        f"//! How hands come about, fitted to {wins} computer-played wins. Rows sum to about {ROW_TOTAL}.",
        "//!",
        "//! Written by tools/fit_model.py, which says how.",
        "",
    ]
    for name, row in ROWS.items():
        about = f"{row.about}: {', '.join(row.columns)}."
        lines += textwrap.wrap(about, LINE_WIDTH, initial_indent="/// ", subsequent_indent="/// ")
        values = [max(1, round(ROW_TOTAL * share)) for share in weights[name]]
        lines.append(f"pub const {name}: [u16; {len(values)}] = {values};")
    WEIGHTS.write_text("\n".join(lines) + "\n")
    subprocess.run(["rustfmt", "--edition", "2024", WEIGHTS], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("played", type=Path, help="wins under tenhou rules, as cases with `expect`")
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--hands", type=int, default=20_000, help="hands dealt in each round")
    arguments = parser.parse_args()

    fitted, _ = split(load(arguments.played))
    played = tally(fitted)
    goal = {name: smoothed(seen, UNSEEN) for name, seen in played.items()}
    weights = {
        name: shares([1.0] * len(row.columns)) if row.factor else goal[name] for name, row in ROWS.items()
    }
    write(weights, len(fitted))
    for seed in range(arguments.rounds):
        widest = (0.0, "")
        for name, seen in tally(deal(arguments.hands, seed)).items():
            dealt = smoothed(seen, UNSEEN * arguments.hands / len(fitted))
            columns = list(zip(weights[name], goal[name], dealt, strict=True))
            weights[name] = shares([weight * (want / got) ** STEP for weight, want, got in columns])
            widest = max(widest, *((abs(want - got), name) for _, want, got in columns))
        write(weights, len(fitted))
        print(f"round {seed + 1}: widest gap {100 * widest[0]:.1f} points, in {widest[1]}", flush=True)


if __name__ == "__main__":
    main()
