// Entering puzzles of other sizes and variants.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { PUZZLES, button, enter, expect, expectAccessible, open, test, textBox } from "./support/index.js";

/** A 4x4 jigsaw. */
const JIGSAW = { regions: "1112312234423344", clues: "1.3..4.........." };

const verdict = (page) => page.getByRole("status");
const cells = (page) => page.getByRole("gridcell");
const rules = (page) => page.getByRole("button", { name: /^Rules:/ });

async function pickRules(page, size, ...variants) {
  await rules(page).click();
  await page.getByRole("radio", { name: size, exact: true }).check();
  for (const name of variants) await page.getByRole("switch", { name }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Done" }).click();
}

async function middle(page, index) {
  const { x, y, width, height } = await cells(page).nth(index).boundingBox();
  return [x + width / 2, y + height / 2];
}

test.beforeEach(({ page }) => open(page, `#p=${PUZZLES.hard}`));

test("a variant changes the verdict, and another size loses nothing", async ({ page }) => {
  await enter(page, PUZZLES.unique);
  await pickRules(page, "9x9", "Diagonal");
  await expect(verdict(page)).toHaveText("0 solutions");
  await expect(page.getByRole("region", { name: "Diagnosis" })).toContainText("diagonal");

  await pickRules(page, "12x12", "Diagonal");
  await cells(page).last().click();
  await page.keyboard.press("c");
  await expect(cells(page).last()).toHaveAccessibleName(/^Row 12, column 12, C, given/);
  await pickRules(page, "9x9");
  await expect(textBox(page)).toHaveValue(PUZZLES.unique);
  await expect(verdict(page)).toHaveText("Exactly 1 solution");
});

test("a jigsaw is painted by mouse and keyboard, kept over a reload, and played", async ({ page }) => {
  await enter(page, JIGSAW.clues);
  await pickRules(page, "4x4", "Jigsaw");
  await expect(page.getByRole("gridcell", { name: /given/ })).toHaveCount(3);
  await expect(verdict(page)).toBeEmpty();
  await cells(page).nth(0).hover();
  await page.mouse.down();
  for (const index of [1, 2, 3]) await page.mouse.move(...(await middle(page, index)));
  await page.mouse.move(...(await middle(page, 7)));
  await page.mouse.up();
  await expect(page.getByText("Region 1 has 5 cells, but needs 4.")).toBeVisible();
  await expectAccessible(page);

  const keys = "ArrowUp Shift+ArrowUp 2 ArrowDown ArrowLeft 2 ArrowLeft 1 ArrowDown ArrowLeft ArrowLeft 2";
  for (const key of keys.split(" ")) await page.keyboard.press(key);
  await button(page, "3, 4 left").click();
  for (const index of [4, 8, 12, 13]) await cells(page).nth(index).click();
  await expect(page.getByText("Every region has 4 cells.")).toBeVisible();
  const labels = await cells(page).evaluateAll((all) => all.map((it) => it.getAttribute("aria-label")));
  expect(labels.map((label) => label.match(/region (\d)/)[1]).join("")).toBe(JIGSAW.regions);

  await page.reload();
  await button(page, "Enter puzzle").click();
  await button(page, "Use last entry").click();
  await expect(rules(page)).toHaveText("Rules: 4x4, jigsaw");
  await expect(verdict(page)).toHaveText(/solution/);
  await button(page, "Play").click();
  await button(page, "Enter puzzle").click();
  await button(page, "Use current puzzle").click();
  await expect(rules(page)).toHaveText("Rules: 4x4, jigsaw");
});

test("rules that the picker lacks outlast an edit and a game", async ({ page }) => {
  const grid = [...Array(4)].map((_, row) => [...Array(4)].map((_, column) => (row ? {} : { value: column + 1, given: true })));
  await enter(page, JSON.stringify({ size: 4, grid, "diagonal+": true, disjointgroups: true }));
  await expect(rules(page)).toHaveText("Rules: 4x4, diagonal, disjoint groups");
  await cells(page).nth(4).click();
  await page.keyboard.press("3");
  await expect(textBox(page)).toBeHidden();
  await button(page, "Puzzle text").click();
  await expect(textBox(page)).toHaveValue(/^(?=.*disjointgroups)(.*"given":true){5}/);
  await button(page, "Play").click();
  await button(page, "Enter puzzle").click();
  await button(page, "Use current puzzle").click();
  await expect(rules(page)).toHaveText("Rules: 4x4, diagonal, disjoint groups");
  await expect(page.locator("#reading")).toContainText("5 clues");
});

test.describe("by touch", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });
  test.skip(({ browserName }) => browserName === "firefox", "its driver sends no touch");

  test("a finger paints a region in one stroke", async ({ page, context }) => {
    await button(page, "Enter puzzle").click();
    await pickRules(page, "6x6", "Jigsaw");
    await cells(page).first().click({ trial: true });
    const screen = await context.newCDPSession(page);
    for (const index of [0, 1, 2, 8, 7, 13]) {
      const [x, y] = await middle(page, index);
      await screen.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints: [{ x, y }] });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(page.getByRole("gridcell", { name: /region 1$/ })).toHaveCount(6);
    await expect(page.getByText("Tap or drag over the 6 cells of region 2.")).toBeVisible();
  });
});

test("a pasted puzzle of each kind brings its rules, and keeps them through an edit", async ({ page }) => {
  const data = process.env.NINEFOLD_DATA;
  test.skip(!data || !existsSync(data), "it needs NINEFOLD_DATA");
  const KNOWN = ["jigsaw", "diagonal+", "diagonal-", "extraregion", "disjointgroups"];
  const rows = readFileSync(join(data, "variants.jsonl"), "utf8").trim().split("\n").map((line) => JSON.parse(line));
  const usable = rows.filter((row) => row.count === 1 && row.size <= 16 && row.kinds.every((it) => KNOWN.includes(it)));
  // The easiest of each kind comes last, and so is the one that stays.
  usable.sort((a, b) => b.peer_ms - a.peer_ms);
  const kinds = new Map(usable.map((row) => [[row.size, ...row.kinds].join(), row.puzzle]));
  expect(kinds.size).toBeGreaterThan(8);
  await button(page, "Enter puzzle").click();
  for (const [kind, puzzle] of kinds) {
    for (const fold of await page.getByRole("button", { name: "Puzzle text", expanded: false }).all()) await fold.click();
    await textBox(page).fill(JSON.stringify(puzzle));
    await expect(page.locator(".entry[aria-busy=false] [role=status]"), kind).toHaveText("Exactly 1 solution");
    await expect(cells(page), kind).toHaveCount(puzzle.size ** 2);
    const name = await rules(page).textContent();
    await page.getByRole("gridcell", { name: /given/ }).first().click();
    await page.keyboard.press("Delete");
    await expect(page.locator("#reading"), kind).toHaveText(/^\d+ clues?\./);
    await expect(rules(page), kind).toHaveText(name);
  }
});
