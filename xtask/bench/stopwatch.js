// Times are taken inside the page, so that they leave out the driving of the browser.

/** Runs in each page before the page's own scripts. */
export function installStopwatch() {
  const now = performance.now.bind(performance);

  /** Resolves to the time just after the first frame that is painted with `isDone()` true. */
  const paintedWhen = (isDone) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!isDone()) return;
        observer.disconnect();
        // A message posted while a frame is being prepared arrives once it is painted.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(now());
        requestAnimationFrame(() => port2.postMessage(null));
      });
      observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    });

  let skipped = 0;
  performance.now = () => now() + skipped;

  window.stopwatch = {
    usableAt: paintedWhen(() => document.querySelector('[data-screen="home"]')),

    /** Moves the app's clock on, past its guard against double taps. */
    skipASecond: () => void (skipped += 1000),

    /** Times the next touch, up to the frame in which the app shows other text. */
    arm() {
      const text = () => document.getElementById("app").textContent;
      const before = text();
      const touched = new Promise((resolve) => addEventListener("pointerdown", resolve, { capture: true, once: true }));
      const painted = paintedWhen(() => text() !== before);
      const stuck = new Promise((_, reject) => setTimeout(reject, 20_000, new Error("the tap changed nothing")));
      this.lap = Promise.race([Promise.all([touched, painted]).then(([touch, end]) => end - touch.timeStamp), stuck]);
    },
  };
}

/** Taps an element on a page at rest, and returns the milliseconds from the touch to the painted response. */
export async function timeTap(page, selector, index = 0) {
  const { x, y } = await page.evaluate(
    async ([selector, index]) => {
      const target = document.querySelectorAll(selector)[index];
      target.scrollIntoView({ block: "center" });
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      window.stopwatch.skipASecond();
      window.stopwatch.arm();
      const { left, top, width, height } = target.getBoundingClientRect();
      return { x: left + width / 2, y: top + height / 2 };
    },
    [selector, index],
  );
  await page.touchscreen.tap(x, y);
  return page.evaluate(() => window.stopwatch.lap);
}

/** Goes to one of the app's routes without loading the page again. */
export async function visit(page, route, screen) {
  await page.evaluate((route) => void (location.hash = route), route);
  await page.waitForSelector(`[data-screen="${screen}"]`);
}
