// The first puzzle, and the New game dialog.

import { PUZZLES, boardDigits, button, expect, open, test } from "./support/index.js";

const LEVELS = ["Easy", "Medium", "Hard", "Expert", "Extreme"];

const reversed = (text) => [...text].reverse().join("");
const pattern = (digits) => digits.replace(/\d/g, "#");

/** Picks from the dialog's tab of that name, and gives the new clues. */
async function order(page, tab, name) {
  await button(page, "New game").click();
  await page.getByRole("radio", { name: tab }).check();
  await page.getByRole("button", { name: new RegExp(`^${name} `) }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
  return boardDigits(page);
}

/** From now on the workers report every try and send no answer, so a search is long on any machine. */
async function withholdAnswers(page) {
  await expect(page.getByRole("img", { name: /of 5 stars/ })).toBeVisible();
  const ANSWER = 2;
  for (const worker of page.workers()) {
    await worker.evaluate((kind) => {
      const post = globalThis.postMessage.bind(globalThis);
      globalThis.postMessage = (bytes) => bytes[0] === kind || post(bytes);
      let now = Date.now();
      Date.now = () => (now += 100);
    }, ANSWER);
  }
}

test("the page opens on a fresh symmetric puzzle", async ({ page }) => {
  await open(page);
  const clues = pattern(await boardDigits(page));
  expect(clues).toBe(reversed(clues));
  await expect(page.getByRole("img", { name: "1 of 5 stars" })).toBeVisible();
  await expect(button(page, "Hint")).toBeEnabled();
});

test("each level gives a puzzle with its stars", async ({ page }) => {
  await open(page, `#p=${PUZZLES.unique}`);
  for (const [index, level] of LEVELS.entries()) {
    expect(await order(page, "By level", level)).not.toBe(PUZZLES.unique);
    await expect(page.getByRole("img", { name: `${index + 1} of 5 stars` })).toBeVisible();
  }
});

test("the chosen symmetry shapes the clues", async ({ page }) => {
  await open(page, `#p=${PUZZLES.unique}`);
  await button(page, "New game").click();
  await page.getByRole("radio", { name: "Mirror" }).check();
  await button(page, "Close").click();
  const rows = pattern(await order(page, "By level", "Hard")).match(/.{9}/g);
  expect(rows).toEqual(rows.map(reversed));
});

test("a long search shows its progress, and Cancel keeps the game", async ({ page, browserName }) => {
  test.skip(browserName === "firefox", "its driver cannot run code in a worker");
  // A lucky seed would end the search at once.
  await page.addInitScript(() => (crypto.getRandomValues = (bytes) => bytes.fill(1)));
  await open(page, `#p=${PUZZLES.unique}`);
  await withholdAnswers(page);
  await button(page, "New game").click();
  await page.getByRole("radio", { name: /Quarter/ }).check();
  await page.getByRole("radio", { name: "Other rules" }).check();
  await page.getByRole("radio", { name: /^6/ }).check();
  await page.getByRole("button", { name: /^Hard / }).click();
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", /^[1-9]/);
  await button(page, "Cancel").click();
  await expect(page.getByRole("progressbar")).toBeHidden();
  expect(await boardDigits(page)).toBe(PUZZLES.unique);
});
