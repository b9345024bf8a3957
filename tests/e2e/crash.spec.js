// Chromium keeps writes to local storage in memory for up to a minute, so only a real kill shows
// whether a move has reached the disk.

import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "@playwright/test";

import { launchOptions } from "./support/chromium.js";
import { PUZZLES, boardDigits, button, cell, expect, open, test } from "./support/index.js";
import { saveKey, saveText, seedStorage, storedGames } from "./support/saves.js";

const MOVES = 22;
/** No move older than this may be lost. */
const PROMISED_MS = 5000;

async function launch(profile, baseURL) {
  const context = await chromium.launchPersistentContext(profile, { ...launchOptions(), baseURL, serviceWorkers: "block" });
  return { context, page: context.pages()[0] };
}

/** Ends the browser of `context` and all its processes at once, with no time to write anything. */
async function kill(context) {
  const session = await context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const closed = context.waitForEvent("close");
  // All stop first, so that none can notice the end of another and write in haste.
  for (const signal of ["SIGSTOP", "SIGKILL"]) for (const { id } of processInfo) process.kill(id, signal);
  await closed;
}

test("a killed browser has lost no move, deletion or setting", async ({ browserName, baseURL }, testInfo) => {
  test.skip(browserName !== "chromium" || process.platform === "win32", "it signals a Chromium's processes");
  const profile = testInfo.outputPath("profile");
  const { context, page } = await launch(profile, baseURL);
  await seedStorage(page, { [saveKey(PUZZLES.hard, 1)]: saveText(PUZZLES.hard, 1) });
  await open(page, `#p=${PUZZLES.unique}`);
  // Chromium's first write comes after five seconds. The next is held back far longer.
  await sleep(6000);
  await button(page, "Menu").click();
  await button(page, "Games").click();
  await page.getByRole("button", { name: /^Delete/ }).click();
  await page.keyboard.press("Escape");
  await button(page, "Menu").click();
  await button(page, "Settings").click();
  await page.getByRole("radio", { name: "Dark" }).check();
  await page.keyboard.press("Escape");
  const blanks = [...PUZZLES.unique].flatMap((clue, at) => (clue === "." ? [at] : []));
  for (const at of blanks.slice(0, MOVES)) {
    await cell(page, Math.floor(at / 9) + 1, (at % 9) + 1).click();
    await page.keyboard.press(PUZZLES.solution[at]);
  }
  const played = PUZZLES.solution.slice(0, blanks[MOVES]) + PUZZLES.unique.slice(blanks[MOVES]);
  await expect.poll(() => boardDigits(page)).toBe(played);
  await sleep(PROMISED_MS);
  await kill(context);

  const again = await launch(profile, baseURL);
  try {
    await open(again.page);
    await expect.poll(() => boardDigits(again.page)).toBe(played);
    await expect(again.page.locator("html")).toHaveAttribute("data-theme", "dark");
    expect(Object.keys(await storedGames(again.page))).toHaveLength(1);
    await button(again.page, "Menu").click();
    await button(again.page, "Games").click();
    await expect(button(again.page, "Restore all")).toBeVisible();
  } finally {
    await again.context.close();
  }
});
