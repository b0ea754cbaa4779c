// From the tap that starts a run to its first question.

import { slowPage, withPhone } from "./phone.js";
import { summary } from "./statistics.js";
import { timeTap, visit } from "./stopwatch.js";

const RUNS_OF_EACH_LEVEL = 5;
/** Each drill is started under `basic` and `tenhou`, which deal the fewest and the most kinds of hand. */
const PRESETS_DRILLED = 2;

/** The presets on the rules screen, and the levels on the home screen. */
const choices = (page) => page.getByRole("group").first().getByRole("button");

async function timeOrdinaryRuns(page) {
  const times = [];
  await visit(page, "/", "home");
  for (const level of await choices(page).all()) {
    await level.tap();
    for (let run = 0; run < RUNS_OF_EACH_LEVEL; run++) {
      times.push(await timeTap(page, '[data-action="start"]'));
      await page.waitForSelector('[data-screen="question"]');
      await visit(page, "/", "home");
    }
  }
  return times;
}

/** A drill that these rules cannot deal is timed up to the message that says so. */
async function timeDrills(page, route, screen) {
  const times = [];
  await visit(page, route, screen);
  const drills = await page.locator("[data-drill]").count();
  for (let drill = 0; drill < drills; drill++) {
    times.push(await timeTap(page, "[data-drill]", drill));
    if (await page.locator(`[data-screen="${screen}"]`).count()) await visit(page, "/", "home");
    await visit(page, route, screen);
  }
  return times;
}

export function measureStarting(browser, { zanku, histories }) {
  // The progress screen offers a drill for all that the history holds.
  return withPhone(browser, histories.at(-1).stored, async (context) => {
    const [runs, drills] = [[], []];
    const page = await slowPage(context);
    await page.goto(`${zanku}#/rules`);
    await page.waitForSelector('[data-screen="rules"]');
    for (const [index, preset] of (await choices(page).all()).entries()) {
      await visit(page, "/rules", "rules");
      await preset.tap();
      runs.push(...(await timeOrdinaryRuns(page)));
      if (index >= PRESETS_DRILLED) continue;
      drills.push(...(await timeDrills(page, "/progress", "progress")), ...(await timeDrills(page, "/table", "table")));
    }
    return { start_run_ms: summary(runs), start_drill_ms: summary(drills) };
  });
}
