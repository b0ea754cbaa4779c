// Works out the right answer as a player must: from what the page shows.

import { execFileSync } from "node:child_process";

import { ZANKU } from "./environment.js";

/** Reads the hand on screen as a case. It runs in the page, so it uses nothing outside itself. */
export function caseOnScreen() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const tilesIn = (holder) => [...holder.querySelectorAll("[data-tile]")].map((tile) => tile.dataset.tile).join("");
  const part = (name) => all(`[data-part="${name}"]`).map(tilesIn).join("");
  const facts = (name) => all(`[data-fact="${name}"]`).map((fact) => fact.dataset.value);
  return {
    concealed: part("concealed"),
    melds: all("[data-meld]").map((meld) => ({ kind: meld.dataset.meld, tiles: tilesIn(meld) })),
    win_tile: part("win"),
    win: facts("win")[0],
    round: facts("round")[0],
    seat: facts("seat")[0],
    riichi: facts("riichi")[0],
    flags: facts("flag"),
    dora: part("dora"),
    ura: part("ura"),
    honba: Number(facts("honba")[0] ?? 0),
    players: Number(facts("players")[0] ?? 4),
    kita: all('[data-part="kita"] [data-tile]').length,
  };
}

/** The native command's verdict on each case. */
export function verdicts(cases) {
  const input = cases.map((one) => `${JSON.stringify(one)}\n`).join("");
  return execFileSync(ZANKU, ["score", "--json"], { input, encoding: "utf8" }).trim().split("\n").map((line) => JSON.parse(line));
}

/** The verdict on a win, under `basic` but for the switches in `rules`. */
export function score(hand, rules = {}) {
  const [verdict] = verdicts([{ id: "on screen", ...hand, rules }]);
  if (verdict.result !== "scored") throw new Error(`${JSON.stringify(hand)} does not score: ${JSON.stringify(verdict)}`);
  return verdict;
}

/** The amounts of a verdict's `pay`, in the order they are declared. */
export function amounts(pay) {
  return [pay.ron, pay.each, pay.child, pay.dealer].filter((amount) => amount !== undefined);
}

/** The `data-key` values that declare a `pay`. */
export function keysFor(pay) {
  return amounts(pay).flatMap((amount) => [...String(amount / 100), "ok"]);
}
