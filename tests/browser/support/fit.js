// These functions run in the page, so they use nothing outside themselves.
//
// A run's screen is laid out by its style sheet alone. So it is played once, a copy of each screen is kept, and the
// copies are measured again at every size.

/**
 * Opens a run, plays some `hands` of it, and keeps a copy of each screen. It declares `amounts`, or else guesses.
 * `inSteps` gives up on the first hand and plays it again step by step. Needs `window.skip`.
 */
export async function collectScreens({ address, name = address, hands, crowded = false, amounts, inSteps = false }) {
  const WRONG = ["2000", "7700", "8000", "3900", "1300", "12000", "1000", "5200", "2600", "999900"];
  const find = (selector) => document.querySelector(selector);
  // Yew draws in a microtask, but a slow draw pauses to let the browser breathe, and goes on in a timer.
  const until = async (holds) => {
    for (let seen, calm = 0; calm < 2; ) {
      await new Promise((resolve) => setTimeout(resolve));
      const now = find("main").innerHTML;
      [seen, calm] = [now, holds() && now === seen ? calm + 1 : 0];
    }
  };
  const tap = async (selector) => {
    window.skip(300);
    const before = find("main").innerHTML;
    find(selector).click();
    await until(() => find("main").innerHTML !== before);
  };
  const asking = () => find('[data-screen="question"]');
  const kept = (window.kept ??= []);
  const keep = (state) => {
    const label = `${name} ${find("h1").textContent} ${state}`;
    const screen = find("main").cloneNode(true);
    screen.querySelector(".prepared")?.remove();
    kept.push({ label, crowded, screen });
  };
  const type = async (amount) => {
    for (const key of [...amount.slice(0, -2), "00"]) find(`[data-key="${key}"]`).click();
    await until(() => true);
    await tap('[data-key="ok"]');
  };

  location.hash = "#/nowhere";
  await until(() => !find(".run"));
  location.hash = address.slice(1);
  await until(asking);
  if (inSteps) {
    while (asking()) await tap('[data-action="reveal"]');
    await tap('[data-action="why"]');
    await until(() => find('[data-action="steps"]'));
    await tap('[data-action="steps"]');
    await until(asking);
  }
  for (let hand = 0; hand < hands && asking(); hand++) {
    const heading = find("h1").textContent;
    const stillAsking = () => asking() && find("h1").textContent === heading;
    // Opening the steps changes what is blamed for a miss, so only every other hand does.
    const openSteps = async () => {
      while (hand % 2 === 1 && stillAsking() && !find(".table-row") && find('[data-action="reveal"]')) {
        await tap('[data-action="reveal"]');
        if (stillAsking()) keep("helped");
      }
    };
    keep("asked");
    await openSteps();
    if (find('[data-action="show"]')) {
      await tap('[data-action="show"]');
      keep("shown");
      await tap('[data-action="missed"]');
    }
    if (find("[data-stick]") && stillAsking()) {
      // One stick of each kind makes the tallest pile.
      for (const key of document.querySelectorAll('[data-stick]:not([data-count="0"])')) await tap(`[data-stick="${key.dataset.stick}"]`);
      keep("laid");
      await tap('[data-key="ok"]');
    }
    if (find('[data-action="object"]')) await tap('[data-action="object"]');
    // A question in stages is kept again after each. Every third hand has all its options picked.
    while (stillAsking() && find("[data-choice]")) {
      const options = [...document.querySelectorAll("[data-choice]")];
      const several = find('[data-key="ok"]');
      for (const option of several && hand % 3 === 2 ? options.slice(0, 9) : [options[hand % options.length]]) {
        await tap(`[data-choice="${option.dataset.choice}"]`);
      }
      if (several) await tap('[data-key="ok"]');
      if (stillAsking()) keep(inSteps ? "helped" : "staged");
      if (inSteps) {
        await tap('[data-action="reveal"]');
        keep("helped");
      }
    }
    for (let field = 0; stillAsking(); field++) {
      await type(amounts?.[field] ?? WRONG[(kept.length + field) % WRONG.length]);
      if (field === 0 && find(".tenpai-stage + .tenpai-stage")) keep("staged");
    }
    // A test has no feedback, and a sprint has none after a right answer.
    if (asking()) continue;
    keep("answered");
    await tap('[data-action="next"]');
  }
}

/** Measures every kept screen in this window, and returns what is wrong. Needs `window.brokenWords`. */
export function measureScreens({ font, every, tile: leastTile, squeezedTile = leastTile }) {
  const root = document.documentElement;
  const faults = [];
  let keys;
  root.style.fontFamily = font;
  for (const { label, crowded, screen } of window.kept.filter((_, index) => index % every === 0)) {
    const oneRow = screen.querySelector(".one-row") !== null;
    // The style sheet is linked from the body.
    for (const shown of document.querySelectorAll("body > :not(link)")) shown.remove();
    document.body.append(screen);
    const all = (selector) => [...screen.querySelectorAll(selector)].filter((element) => element.checkVisibility());
    const box = (element) => element.getBoundingClientRect();
    const fault = (what) => faults.push(`${label}: ${what}`);
    const expectInside = (selector, holder) => {
      for (const element of all(selector)) {
        const [inner, outer] = [box(element), box(holder ? element.closest(holder) : root.querySelector("main"))];
        const out = Math.max(outer.left - inner.left, inner.right - outer.right, outer.top - inner.top, inner.bottom - outer.bottom);
        if (out > 1) return fault(`${selector} is ${Math.round(out)} px outside ${holder ?? "the window"}`);
      }
    };

    const [felt] = all(".felt");
    if (felt.scrollHeight > felt.clientHeight + 1) fault(`the felt scrolls by ${felt.scrollHeight - felt.clientHeight} px`);
    for (const words of all(".feedback, .at-a-glance")) {
      const cut = box(words.lastElementChild).bottom - box(words).bottom;
      // On a phone under 360 px wide, the longest feedback scrolls.
      if (cut > 1 && innerWidth >= 360) fault(`${Math.round(cut)} px of the feedback are out of sight`);
    }
    expectInside(".dock, .run-bar > :not(h1)");
    expectInside(".dock > *, .key, .field, .table-row li, .chain dd, .answer > *");
    expectInside(".hand .tile:not(.lit)", ".hand-room");
    expectInside(".felt .tile, .felt [data-fact], .wall-label, .caption, .felt .term > span", ".felt");
    expectInside(".key > span, .field > span", "button");
    expectInside(".table-row li", ".table-row");
    expectInside(".scoreboard li > *", ".scoreboard li");
    expectInside(".trail li > *", ".trail");
    expectInside(".what-if > p > *, .tenpai-stages > *", ".what-if, .tenpai-stages");
    expectInside(".run-caption", ".run-bar");
    for (const words of all(".key > span, .field-label, .win-label, .run-rules")) {
      if (words.scrollWidth > words.clientWidth + 1) fault(`"${words.textContent}" is cut`);
    }
    expectInside("button");
    // A phone has no room for a suit of nine tiles at full width.
    const narrowest = (button) => (button.matches(".wait-option") ? Math.min(innerWidth, box(button.closest(".dock")).width, 400) / 9 - 1 : 43.9);
    const small = all("button").find((button) => box(button).width < narrowest(button) || box(button).height < 43.9);
    if (small) fault(`"${small.textContent}" is too small to tap`);

    for (const word of window.brokenWords()) fault(`"${word}" is broken`);

    const placed = JSON.stringify(all(".keypad [data-key]").map(box));
    if (placed !== "[]" && placed !== (keys ??= placed)) fault("the keys have moved");
    const [tile] = all('[data-part="concealed"] .tile');
    const least = crowded || screen.querySelector('.opened > *, [data-part="kita"]') ? squeezedTile : leastTile;
    if (tile && !oneRow && box(tile).width < least) fault(`a tile is ${box(tile).width.toFixed(1)} px wide`);
    if (oneRow && new Set(all('[data-part="concealed"] .tile').map((one) => box(one).top)).size > 1) fault("not one row");
  }
  return faults;
}

/** Names each number, or word in Latin letters, katakana or hangul, that is split between two lines. */
export function brokenWords() {
  const broken = [];
  const range = new Range();
  const isSplit = () => new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
  const nodes = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  for (let node; (node = nodes.nextNode()); ) {
    range.selectNode(node);
    if (!isSplit()) continue;
    for (const { 0: word, index } of node.data.matchAll(/[\w가-힣]{2,}|[ァ-ヺー]{2,}/g)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (isSplit()) broken.push(word);
    }
  }
  return broken;
}
