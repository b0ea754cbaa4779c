// Hands whose answers are worked out from the rules.

/** Riichi, tsumo and one dora; 20 + 8 + 2 fu. */
export const CLOSED_TSUMO = {
  concealed: "234m11167p45699s", win_tile: "8p", win: "tsumo", riichi: "riichi", dora: "3s",
  pay: { child: 1000, dealer: 2000 },
};

/** Riichi, pinfu, tanyao and one dora: 4 han 30 fu. */
export const SEVENTY_SEVEN = {
  concealed: "234m567p3467855s", win_tile: "2s", riichi: "riichi", dora: "1m", pay: { ron: 7700 },
};

/** Red dragon for the dealer: 1 han 30 fu, and two honba. */
export const DEALER_TSUMO = {
  concealed: "567m2388p", melds: [{ kind: "pon", tiles: "777z", called: 1 }, { kind: "chi", tiles: "345s" }],
  win_tile: "4p", win: "tsumo", seat: "E", dora: "9s", honba: 2, pay: { each: 700 },
};

export const NO_YAKU = { concealed: "123m567p46s999s22z", win_tile: "5s", dora: "8s" };

const kans = (kind, ...all) => all.map((tiles, called) => ({ kind, tiles, called: called % 3 }));
const INDICATORS = { dora: "3m7p1z8s6m", ura: "4m2p5z2s7z" };

/** The hands that take most room, in each direction. */
export const CROWDED = [
  {
    concealed: "5p", melds: kans("ankan", "1111m", "9999s", "3333z", "4444p"), win_tile: "0p", win: "tsumo",
    round: "S", seat: "W", riichi: "double", flags: ["rinshan"], honba: 12, ...INDICATORS,
  },
  {
    concealed: "5p", melds: kans("kakan", "1111m", "9999s", "3333z", "4444p"), win_tile: "0p", win: "tsumo",
    round: "S", seat: "W", flags: ["rinshan"], honba: 12, dora: INDICATORS.dora,
  },
  {
    concealed: "4056p", melds: kans("kakan", "6666z", "9999s", "2222z"), win_tile: "5p", win: "tsumo",
    round: "S", seat: "S", flags: ["rinshan"], honba: 3, dora: INDICATORS.dora,
  },
  {
    concealed: "223344m2340p234s", win_tile: "5p", win: "tsumo", round: "S", seat: "N", riichi: "riichi",
    flags: ["ippatsu", "haitei"], honba: 8, ...INDICATORS,
  },
  {
    concealed: "1144m2288p3377s3z", win_tile: "3z", win: "tsumo", riichi: "riichi", dora: "3m", ura: "7p",
  },
];
