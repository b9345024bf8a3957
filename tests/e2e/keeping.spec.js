// What keeps games and settings from being lost: the bin, a quiet clock, and advice.

import { execFileSync } from "node:child_process";

import { PUZZLES, boardDigits, button, cell, expect, expectAccessible, expectClues, open, test } from "./support/index.js";
import { change, saveKey, saveLine, saveText, seedStorage, storedGames } from "./support/saves.js";
import { DIST, host } from "./support/server.js";

const LINK = `#p=${PUZZLES.unique}`;
const DAY_MS = 24 * 60 * 60 * 1000;
const SAFARI = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Mobile/15E148 Safari/604.1";

const listed = (page, name) => page.getByRole("list", { name }).getByRole("listitem");

async function fromMenu(page, name) {
  await button(page, "Menu").click();
  await button(page, name).click();
}

async function write(page, row, column, keys) {
  await cell(page, row, column).click();
  await page.keyboard.type(keys);
}

/** Waits until the timer has gone on by itself. */
async function tick(page) {
  const time = page.locator(".timer time");
  await expect(time).not.toHaveText(await time.textContent());
}

test("a deleted game can be restored for 30 days", async ({ page }) => {
  const saves = Object.fromEntries([1, 2].map((at) => [saveKey(PUZZLES.hard, at), saveText(PUZZLES.hard, at, [change(1, 0, at)])]));
  await seedStorage(page, saves);
  await open(page, LINK);
  await fromMenu(page, "Games");
  for (const deleted of [1, 2]) {
    await page.getByRole("button", { name: /^Delete/ }).first().click();
    await expect(listed(page, "Deleted games")).toHaveCount(deleted);
  }
  await expectAccessible(page);

  async function returnAfter(days) {
    await page.clock.setFixedTime(Date.now() + days * DAY_MS);
    await page.reload();
    await fromMenu(page, "Games");
  }
  await returnAfter(29);
  await page.getByRole("button", { name: /^Restore:/ }).first().click();
  await expect(listed(page, "Deleted games")).toHaveCount(1);
  expect(Object.values(await storedGames(page))).toContain(Object.values(saves)[0]);
  await returnAfter(31);
  // Its outcome is shown only once the bin has been read.
  await page.getByRole("button", { name: /^Delete/ }).click();
  await expect(page.getByText("Deleted 1 game.")).toBeVisible();
  await expect(listed(page, "Deleted games")).toHaveCount(1);
});

test("the clock rewrites no save, and brings back no game that another tab has deleted", async ({ page, context }) => {
  await open(page, LINK);
  await expect(page.locator(".level")).toContainText("Easy");
  await write(page, 1, 3, "4");
  await tick(page);
  const saves = await storedGames(page);
  await tick(page);
  await tick(page);
  expect(await storedGames(page)).toEqual(saves);

  const other = await context.newPage();
  await open(other, `#p=${PUZZLES.hard}`);
  await fromMenu(other, "Games");
  await expect(listed(other, "Saved games").filter({ hasText: "1 of 51" })).not.toContainText("0:00");
  await other.getByRole("button", { name: /^Delete/ }).click();
  await expect(page.getByRole("alert")).toContainText("deleted in another tab");
  await tick(page);
  await tick(page);
  expect(Object.keys(await storedGames(page))).toHaveLength(1);
});

test("tabs follow each other's settings, and a reload keeps a pause", async ({ page, context }) => {
  await open(page, LINK);
  const other = await context.newPage();
  await open(other);
  await fromMenu(page, "Settings");
  await page.getByRole("radio", { name: "Dark" }).check();
  await expect(other.locator("html")).toHaveAttribute("data-theme", "dark");
  await fromMenu(other, "Settings");
  await other.getByLabel("Show the timer").uncheck();
  await expect(page.getByLabel("Show the timer")).not.toBeChecked();
  await other.close();

  await page.keyboard.press("Escape");
  await page.locator(".timer").click();
  await page.reload();
  await button(page, "Resume").click();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await page.reload();
  await expectClues(page);
});

test("Restart leaves a finished game its result", async ({ page }) => {
  await open(page, `#p=..${PUZZLES.solution.slice(2)}`);
  await button(page, "Hint").click();
  await button(page, "Hint").click();
  await expect(page.getByText("Solved!")).toBeVisible();
  await fromMenu(page, "Restart");
  await expect.poll(() => boardDigits(page)).toMatch(/^\.\./);
  await fromMenu(page, "Games");
  await expect(listed(page, "Saved games")).toHaveText([/0 of 2 filled, 0:\d\dOpen now/, /Finished in 0:\d\d, 2 hints/]);
});

test("a new release offers no Reload while moves are unsaved", async ({ page }) => {
  await open(page, LINK);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await write(page, 1, 3, "4");
  await expect(page.getByRole("alert")).toContainText("Storage is full");
  await page.evaluate(() => dispatchEvent(new Event("ninefold-update")));
  await expect(page.getByRole("alert")).toContainText("export your games before you reload");
  await expect(button(page, "Reload")).toBeHidden();
});

test("the first move asks for persistent storage, and Safari's players are told of its seven days", async ({ page }) => {
  await page.addInitScript((userAgent) => {
    Object.defineProperty(navigator, "userAgent", { value: userAgent });
    window.asked = 0;
    // Firefox runs this in the blank page too, which has no such storage.
    if (navigator.storage) navigator.storage.persist = async () => void window.asked++;
  }, SAFARI);
  await open(page, LINK);
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await write(page, 1, 3, "1212121212");
  await expect(page.getByRole("alert")).toContainText("seven days");
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

test("an installed app that starts empty says how to bring games along", async ({ page }) => {
  await page.addInitScript(() => {
    const { matchMedia } = window;
    window.matchMedia = (query) => matchMedia(query.includes("standalone") ? "all" : query);
  });
  await open(page);
  await expect(page.getByRole("alert")).toContainText("export them in the browser");
  await page.reload();
  await expectClues(page);
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a tab of the release and a tab of this build share one game, with both clocks running", async ({ page, context }) => {
  const site = await host({ folder: execFileSync("scripts/released-site", { encoding: "utf8" }).trim() });
  const old = await context.newPage();
  await old.goto(site.url + LINK);
  await expect(old.locator(".level")).toContainText("Easy");
  site.folder = DIST;
  await page.goto(site.url);
  await cell(page, 1, 3).click();
  // The release writes the whole save each second, and some of these moves meet such a write.
  await page.keyboard.type(`${"12".repeat(30)}4`, { delay: 50 });
  await expect.poll(() => boardDigits(old)).toMatch(/^534\./);
  await write(old, 1, 4, "6");
  await expect.poll(() => boardDigits(page)).toMatch(/^5346/);
  expect(Object.values(await storedGames(page)).map((save) => saveLine(save, "done").split(" ").length)).toEqual([62]);
  site.close();
});
