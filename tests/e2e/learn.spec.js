// The course: lessons, drills, progress, and its links in a game.

import { readFile } from "node:fs/promises";

import { PUZZLES, boardDigits, button, cell, expect, expectAccessible, open, test } from "./support/index.js";
import { layoutFaults } from "./support/layout.js";

const heading = (page, name) => page.getByRole("heading", { name, exact: true });
const lesson = (page, name) => page.getByRole("button", { name: new RegExp(`^${name} `) });

async function learn(page) {
  await button(page, "Menu").click();
  await button(page, "Learn").click();
  await expect(heading(page, "Learn")).toBeVisible();
}

/** The cells whose spoken label matches, each as its row and column. */
async function cellsLabelled(page, pattern) {
  const labels = await page.locator("[role=gridcell]").evaluateAll((all) => all.map((it) => it.getAttribute("aria-label")));
  return labels.filter((label) => pattern.test(label)).map((label) => label.match(/\d/g).slice(0, 2).map(Number));
}

test("a lesson is read and drilled, and its progress outlives a reload and travels in an export", async ({ page, browserName }) => {
  await open(page, `#p=${PUZZLES.unique}`);
  await learn(page);
  await page.getByText("Fish", { exact: true }).click();
  await expectAccessible(page);
  await lesson(page, "X-wing").click();
  await expect(heading(page, "The idea")).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await expect(heading(page, "How to spot it")).toBeVisible();
  await page.keyboard.press("End");
  await button(page, "Try it yourself").click();

  const seen = new Set();
  for (const round of [1, 2, 3]) {
    await expect(heading(page, "Find it: X-wing")).toBeVisible();
    seen.add(await boardDigits(page));
    if (round === 1) {
      const [given] = await cellsLabelled(page, /^Row \d, column \d, \d/);
      await cell(page, ...given).click();
      await button(page, "Check").click();
      await expect(page.locator(".coach.warn")).toContainText("is already filled");
      await expectAccessible(page);
      await button(page, "Clear").click();
    }
    await page.keyboard.press("h");
    await page.keyboard.press("h");
    await expect(page.locator(".coach")).toContainText("The highlighted cells make the pattern");
    for (const corner of await cellsLabelled(page, /highlighted/)) await cell(page, ...corner).click();
    await page.keyboard.press("k");
    await expect(heading(page, "Right!")).toBeVisible();
    await page.keyboard.press("Enter");
  }
  expect(seen.size).toBe(3);

  await page.goBack();
  await expect(lesson(page, "X-wing")).toHaveAccessibleName("X-wing Finished");
  await button(page, "Continue: Swordfish").click();
  await expect(heading(page, "The idea")).toBeVisible();
  await page.reload();
  await expect(heading(page, "Swordfish")).toBeVisible();
  await page.goBack();
  await expect(button(page, "Continue: Swordfish")).toBeVisible();
  await page.keyboard.press("Escape");
  expect(await boardDigits(page)).toBe(PUZZLES.unique);

  // Its driver reports no download.
  if (browserName === "firefox") return;
  await button(page, "Menu").click();
  await button(page, "Games").click();
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: /^Export/ }).click()]);
  expect(await readFile(await download.path(), "utf8")).toContain("course.solved.x-wing 3");
});

test("two Backs at once lead from a lesson to the game, also over the entries of an earlier visit", async ({ page }) => {
  await open(page, `#p=${PUZZLES.unique}`);
  for (const visit of ["first", "second"]) {
    await learn(page);
    await button(page, "Start the course").or(page.getByRole("button", { name: /^Continue/ })).click();
    await expect(heading(page, "The rules")).toBeVisible();
    await page.evaluate(() => history.go(-2));
    await expect(button(page, "Menu"), `the ${visit} visit`).toBeVisible();
    expect(await boardDigits(page)).toBe(PUZZLES.unique);
  }
});

test("a practice game names its technique and skips to it, and Explain links to its lesson", async ({ page }) => {
  await open(page, `#p=${PUZZLES.unique}`);
  await button(page, "New game").click();
  await page.getByRole("radio", { name: "Practice" }).check();
  await page.getByText("Fish", { exact: true }).click();
  await lesson(page, "Jellyfish").click();
  await expect(button(page, "Practice: Jellyfish")).toBeVisible();
  await page.reload();
  await button(page, "Skip to it").click();
  await expect(page.getByText("It is the next step.")).toBeVisible();
  const board = await boardDigits(page);
  await page.keyboard.press("e");
  await page.keyboard.press("e");
  await button(page, "Lesson: Jellyfish").click();
  await expect(heading(page, "The idea")).toBeVisible();
  await page.goBack();
  await expect(button(page, "Show why")).toBeVisible();
  expect(await boardDigits(page)).toBe(board);
});

test("after a game, the lesson is suggested on what a hint has spared", async ({ page }) => {
  await open(page, `#p=..${PUZZLES.solution.slice(2)}`);
  await button(page, "Hint").click();
  await expect.poll(() => boardDigits(page)).not.toMatch(/^\.\./);
  const column = (await boardDigits(page)).indexOf(".");
  await cell(page, 1, column + 1).click();
  await page.keyboard.press(PUZZLES.solution[column]);
  const suggestion = button(page, "Learn: Full house");
  await expect(suggestion).toBeVisible();
  for (const size of ["normal", "largest"]) {
    await page.evaluate((size) => (document.documentElement.dataset.text = size), size);
    expect(await layoutFaults(page, { sizes: [[320, 568], [568, 320], [360, 640]], inView: [".to-lesson button"] })).toEqual([]);
  }
  await suggestion.click();
  await expect(heading(page, "Full house")).toBeVisible();
});
