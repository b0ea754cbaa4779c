// The tabs, Back, and what a history entry remembers.

import { expect, screen, test } from "./support/fixtures.js";
import { button } from "./support/play.js";

test.use({ viewport: { width: 360, height: 560 } });

const scrolled = (page) => page.evaluate(() => scrollY);

test("a first page's back arrow stays in the app, each tab opens at its top, focused, and a run covers the tabs", async ({ page }) => {
  await page.goto("/#/table/fu");
  await expect(page).toHaveTitle("Counting fu · Zanku");
  await button(page, "Back").tap();
  await expect(screen(page, "tools")).toBeVisible();
  for (const name of ["Learn", "Practice", "Tools", "Progress", "Home"]) {
    await page.mouse.wheel(0, 300);
    await page.getByRole("link", { name }).tap();
    await expect(page.locator("[data-screen]")).toHaveAttribute("data-screen", name.toLowerCase());
    await expect(page.getByRole("link", { name })).toHaveAttribute("aria-current", "page");
    await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
    expect(await scrolled(page)).toBe(0);
  }
  await page.goto("/#/play?seed=1");
  await expect(screen(page, "question")).toBeVisible();
  await expect(page.getByRole("navigation")).toHaveCount(0);
});

test("a closed drill returns to the same place and choices, even after a reload", async ({ page }) => {
  await page.goto("/#/table");
  await button(page, "Tsumo").tap();
  await page.evaluate(() => scrollTo(0, 240));
  await page.locator("[data-drill]").tap();
  await expect(screen(page, "question")).toBeVisible();
  await page.reload();
  await button(page, "Leave").tap();
  await expect(button(page, "Tsumo")).toHaveAttribute("aria-pressed", "true");
  expect(await scrolled(page)).toBe(240);
});

test("the language, the theme and the browser's bars follow the settings, in every tab", async ({ page, context }) => {
  await page.emulateMedia({ colorScheme: "light" });
  const other = await context.newPage();
  await other.goto("/#/tools");
  await page.goto("/#/settings");
  await button(page, "Dark").tap();
  await button(page, "日本語").tap();
  for (const tab of [page, other]) {
    await expect(tab.locator("html")).toHaveAttribute("lang", "ja");
    await expect(tab.locator("html")).toHaveCSS("background-color", "rgb(13, 27, 22)");
    await expect(tab.locator("meta[name=theme-color][media*=light]")).toHaveAttribute("content", "rgb(13, 27, 22)");
  }
  await expect(other.getByRole("heading", { level: 1 })).toHaveText("ツール");
});
