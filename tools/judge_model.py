#!/usr/bin/env python3
"""Measures how well a classifier tells dealt hands from played wins that the model was not fitted to.

Prints the area under the ROC curve: 0.5 is a coin toss and 1.0 is certainty. Needs scikit-learn.
"""

import argparse
import sys
from collections import Counter
from pathlib import Path

from sklearn.ensemble import HistGradientBoostingClassifier  # type: ignore
from sklearn.feature_extraction import DictVectorizer  # type: ignore
from sklearn.model_selection import StratifiedKFold, cross_val_score  # type: ignore

from wins import EAST, Win, deal, dora_of, load, split, waiting_kinds

MOST_AUC = 0.70
DEALT = 10_000
FOLDS = 5


def rank(kind: int) -> int:
    """From 1 to 9, and from 10 for the honours."""
    return kind % 9 + (10 if kind >= EAST else 1)


def features(win: Win) -> dict[str, float]:
    """Tile ranks, suits, pairs, waits, calls, dora and yaku."""
    copies = Counter(win.tiles)
    suits = sorted(sum(kind // 9 == suit for kind in win.tiles) for suit in range(3))
    waits = waiting_kinds(win)
    groups = (*win.standing, *win.melds)
    counted = Counter(
        [
            *(f"rank {rank(kind)}" for kind in win.tiles),
            *(f"concealed rank {rank(kind)}" for kind in win.concealed),
            *(f"suit {kind // 9}" for kind in win.tiles),
            *(f"{count} alike" for count in copies.values()),
            *(f"{group.shape}, called {group.called}" for group in groups),
            *(f"{group.shape} of class {win.tile_class(group.first)}" for group in groups),
            *(f"meld {kind}" for kind in win.meld_kinds),
            *(f"yaku {name}" for name in win.yaku),
            f"wait {win.wait}",
        ]
    )
    return {
        **counted,
        **{f"suit by length {place}": length for place, length in enumerate(suits)},
        **{name: win.verdict[name] for name in ("dora", "aka", "ura", "han", "fu")},
        "kinds": len(copies),
        "neighbours": sum(kind < EAST and kind % 9 < 8 and kind + 1 in copies for kind in copies),
        "winning rank": rank(win.won),
        "winning class": win.tile_class(win.won),
        "winning copies": copies[win.won],
        "kinds waited for": len(waits),
        "tiles waited for": sum(4 - copies[kind] + (kind == win.won) for kind in waits),
        "calls": win.calls,
        "tsumo": win.case["win"] == "tsumo",
        "dealer": win.case["seat"] == "E",
        "indicators": len(win.dora),
        "dora rank": rank(dora_of(win.dora[0])),
        "indicator copies": copies[win.dora[0]],
    }


def auc(played: list[Win], others: list[Win]) -> float:
    table = DictVectorizer(sparse=False).fit_transform(map(features, played + others))
    labels = [1] * len(played) + [0] * len(others)
    classifier = HistGradientBoostingClassifier(max_iter=200, learning_rate=0.05, max_depth=4, random_state=0)
    folds = StratifiedKFold(FOLDS, shuffle=True, random_state=0)
    return float(cross_val_score(classifier, table, labels, cv=folds, scoring="roc_auc").mean())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("played", type=Path, help="the file that fit_model.py was given")
    parser.add_argument("--control", type=Path, help="hands made some other way, to compare")
    parser.add_argument("--seed", type=int, default=1000, help="one that the fit did not deal from")
    arguments = parser.parse_args()

    fitted, held_out = split(load(arguments.played))
    dealt = deal(DEALT, arguments.seed)
    result = auc(held_out, dealt)
    print(f"{result:.3f}  {len(held_out)} held-out wins against {DEALT} dealt hands (at most {MOST_AUC})")
    print(f"{auc(fitted + held_out, dealt):.3f}  all {len(fitted + held_out)} wins against the same hands")
    print(f"{auc(held_out, fitted):.3f}  held-out wins against the other {len(fitted)}")
    if arguments.control:
        control = [win for win in load(arguments.control) if win.dora][:DEALT]
        print(f"{auc(held_out, control):.3f}  held-out wins against {len(control)} control hands")
    return int(result > MOST_AUC)


if __name__ == "__main__":
    sys.exit(main())
