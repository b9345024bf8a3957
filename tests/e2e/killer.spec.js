// Generated killers and their kin: New game, the daily killer, and the lessons.

import { readFileSync } from "node:fs";

import { PUZZLES, boardDigits, button, cell, expect, expectAccessible, open, test } from "./support/index.js";

const DAILY = readFileSync("crates/game/tests/samples/daily-killers.txt", "utf8").match(/^2026-12-25 (.*)$/m)[1];
const EMPTY = ".".repeat(81);

const heading = (page, name) => page.getByRole("heading", { name, exact: true });
const pick = (page, name) => page.getByRole("button", { name: new RegExp(`^${name}\\b`) });
const labels = (page) => page.getByRole("gridcell").evaluateAll((cells) => cells.map((it) => it.ariaLabel));

async function newGame(page, tab) {
  await open(page, `#p=${PUZZLES.unique}`);
  await button(page, "New game").click();
  await page.getByRole("radio", { name: tab }).check();
}

test.use({ timezoneId: "UTC", viewport: { width: 360, height: 640 } });

test("a killer without givens is made, explained and solved, and its cages add up", async ({ page }) => {
  await newGame(page, "Other rules");
  await page.getByRole("switch", { name: "Killer", exact: true }).check();
  await page.getByRole("switch", { name: "Killer with no given digits" }).check();
  await expectAccessible(page);
  await pick(page, "Medium").click();
  await expect.poll(() => boardDigits(page)).toBe(EMPTY);
  await expect(page.locator(".level")).toHaveText("Medium");
  const cages = (await labels(page)).map((label) => label.match(/cage of (\d+) at [^.;]*/));

  await page.keyboard.type("ee");
  await pick(page, "Lesson").click();
  await expect(heading(page, "The idea")).toBeVisible();
  await page.goBack();
  await button(page, "Menu").click();
  await button(page, "Solve").click();
  await expect.poll(() => boardDigits(page)).not.toContain(".");
  const left = new Map(cages.map(([name, sum]) => [name, Number(sum)]));
  [...(await boardDigits(page))].forEach((digit, at) => left.set(cages[at][0], left.get(cages[at][0]) - Number(digit)));
  expect(new Set(left.values())).toEqual(new Set([0]));
});

test("the daily killer is the same for everyone, has its own result, and is shared as a daily", async ({ page, context, browser, browserName }) => {
  test.skip(browserName === "firefox", "its driver grants no clipboard");
  await context.clock.setSystemTime(Date.parse("2026-12-25T12:00Z"));
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await newGame(page, "Daily");
  await pick(page, "Killer").click();
  await expect.poll(() => boardDigits(page)).toBe(EMPTY);
  await expect(page.getByText("25 Dec", { exact: true })).toBeVisible();
  for (let left = 80; left >= 0; left--) {
    await page.keyboard.press("h");
    await expect(page.locator("[role=gridcell] .digit")).toHaveCount(81 - left);
  }
  await button(page, "Share result").click();
  await expect(button(page, "Copied")).toBeVisible();
  const shared = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
  expect(shared.slice(0, 2)).toEqual(["Ninefold Sudoku, 25 December 2026", "Killer · Medium ★★☆☆☆"]);
  expect(shared.at(-1)).toContain(`${DAILY}&d=202612256.`);

  await button(page, "Your statistics").click();
  await expect(page.getByRole("dialog")).toContainText("Killer");
  await page.getByRole("dialog").getByRole("button").last().click();
  await expect(page.getByRole("dialog", { name: "Calendar" })).toContainText(/Killer Solved in \d+:\d\d, 81 hints/);
  await expect(pick(page, "Medium")).toHaveText("Medium");

  const friend = await browser.newPage();
  await friend.goto(shared.at(-1));
  await expect(friend.getByText("Daily, 25 December 2026")).toBeVisible();
  await friend.close();
});

test("the rule of 45 is read, drilled and practised", async ({ page }) => {
  await open(page, `#p=${PUZZLES.unique}`);
  await button(page, "Menu").click();
  await button(page, "Learn").click();
  await page.getByText("Killer", { exact: true }).click();
  await pick(page, "Rule of 45").click();
  await expect(heading(page, "The idea")).toBeVisible();
  await page.keyboard.press("End");
  await expect(page.locator(".coach")).toContainText("add up to 45");
  await button(page, "Try it yourself").click();

  await expect(heading(page, "Find it: Rule of 45")).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.type("hh");
  await expect(page.locator(".coach")).toContainText("The digit is");
  const [, digit] = (await page.locator(".coach").textContent()).match(/The digit is (\d)/);
  // An innie lies among the cells to look at, and an outie near them.
  const empty = (await labels(page)).filter((label) => !/^Row \d, column \d, \d/.test(label));
  const place = (label) => label.match(/\d/g).slice(0, 2).map(Number);
  const area = empty.filter((label) => label.includes("look here")).map(place);
  const distance = ([row, column]) => Math.min(...area.map((it) => Math.hypot(it[0] - row, it[1] - column)));
  for (const tried of empty.map(place).sort((a, b) => distance(a) - distance(b))) {
    await cell(page, ...tried).click();
    await page.keyboard.press(digit);
    await expect(heading(page, "Right!").or(heading(page, "Not this one")).or(heading(page, "Not yet"))).toBeVisible();
    if (await heading(page, "Right!").isVisible()) break;
  }
  await expect(page.locator(".coach.good")).toContainText(/innie|outie/);

  await button(page, "Play a game").click();
  await expect(page.locator(".coach")).toContainText("dashed cage");
  await expect(button(page, "Practice: Rule of 45")).toBeVisible();
  await button(page, "Dismiss").click();
  await expect(button(page, "Practice: Rule of 45")).toBeVisible();
  expect((await labels(page)).every((label) => label.includes("cage of"))).toBe(true);
});
