// Other sizes and rules, from New game to the finish.

import { PUZZLES, boardDigits, button, cell, expect, expectAccessible, open, test } from "./support/index.js";
import { VARIANTS } from "./support/variants.js";

const padKeys = (page) => page.getByRole("group", { name: "Number pad" }).getByRole("button");
const levels = (page) => page.getByRole("group", { name: "Start at a level" }).getByRole("button");
const labels = (page) => page.getByRole("gridcell").evaluateAll((cells) => cells.map((it) => it.ariaLabel));

async function choose(page, side, variants = []) {
  await open(page, `#p=${PUZZLES.unique}`);
  await button(page, "New game").click();
  await page.getByRole("radio", { name: "Other rules" }).check();
  await page.getByRole("radio", { name: `${side}x${side}` }).check();
  for (const name of variants) await page.getByRole("switch", { name }).check();
}

/** The digits of each row, column and named region, as a screen reader is told them. */
function houses(labels) {
  const digits = {};
  for (const [row, column, digit, ...rest] of labels.map((label) => label.split(", "))) {
    for (const house of [row, column, ...rest.filter((it) => /region|diagonal/.test(it))]) (digits[house] ??= new Set()).add(digit);
  }
  return Object.values(digits);
}

/** The side, the variants, and the number of houses besides rows, columns and boxes. */
const KINDS = [[4, [], 0], [6, ["Jigsaw", "Diagonal"], 8], [8, [], 0], [9, ["Diagonal"], 2], [9, ["Windoku"], 4], [9, ["Jigsaw"], 9], [12, [], 0], [16, [], 0]];

for (const [side, variants, regions] of KINDS) {
  test(`${[`${side}x${side}`, ...variants].join(" ")} is made, explained, hinted, saved and finished`, async ({ page }) => {
    await choose(page, side, variants);
    await levels(page).first().click();
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(page.locator(".coach")).toContainText(/once in every row|No digit repeats/);
    await expect(padKeys(page)).toHaveText([..."123456789ABCDEFG".slice(0, side)]);
    await expect(page.locator(".level")).toHaveText("Easy");

    const gaps = async () => (await boardDigits(page)).split(".").length - 1;
    const atFirst = await gaps();
    await page.keyboard.type("ttt");
    await expect(page.locator(".ghost")).toBeVisible();
    await page.keyboard.type("th");
    await expect.poll(gaps).toBe(atFirst - 2);

    await button(page, "Menu").click();
    await button(page, "Solve").click();
    await expect.poll(gaps).toBe(0);
    const solution = await boardDigits(page);
    await button(page, "Undo").click();
    await page.reload();
    await expect.poll(gaps).toBe(atFirst - 2);

    // The moves of a large board would take long and show nothing new, so each digit is written once, into all its cells.
    const board = await boardDigits(page);
    for (const digit of new Set([...solution].filter((_, at) => board[at] === "."))) {
      const homes = [...solution].flatMap((it, at) => (it === digit && board[at] === "." ? [at] : []));
      await page.getByRole("gridcell").evaluateAll((cells, homes) => {
        homes.forEach((at, nth) => cells[at].dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, shiftKey: nth > 0 })));
      }, homes);
      await page.keyboard.press(digit.toLowerCase());
    }
    await expect(page.locator(".results")).toBeVisible();
    expect(houses(await labels(page)).map((digits) => digits.size)).toEqual(Array(2 * side + regions).fill(side));

    await button(page, "Next puzzle").click();
    await expect(page.locator(".results")).toBeHidden();
    await expect(page.getByRole("gridcell")).toHaveCount(side * side);
  });
}

test("only the levels that a size reaches are offered, and classic stays one tap away", async ({ page }) => {
  await choose(page, 9);
  await expect(levels(page)).toHaveCount(5);
  await page.getByRole("radio", { name: "4x4" }).check();
  await expect(levels(page)).toHaveText(["Easy"]);
  await expectAccessible(page);
  await levels(page).click();
  await expect(page.getByRole("grid")).toHaveAccessibleName("Sudoku board: 4x4");

  await button(page, "New game").click();
  await page.getByRole("button", { name: /^Medium / }).click();
  await expect(page.getByRole("gridcell")).toHaveCount(81);
});

test("the search for a large puzzle can be cancelled", async ({ page }) => {
  await choose(page, 16);
  await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  await levels(page).last().click();
  await button(page, "Cancel").click();
  await expect(page.getByRole("progressbar")).toBeHidden();
  expect(await boardDigits(page)).toBe(PUZZLES.unique);
});

test("rules from a link are stated, drawn and heard", async ({ page }) => {
  await open(page, VARIANTS.crowded);
  await expect(cell(page, 2, 2)).toHaveAccessibleName(/^Row 2, column 2, empty, region 1, the falling diagonal, .*group 5/);
  for (const part of [".shades", ".ink-area"]) await expect(page.locator(`.board ${part}`).first()).toHaveAttribute("d", /^M/);
  await expect(page.locator(".board .figure text")).toHaveCount(1);
  await expect(page.getByRole("status")).toHaveText("0 solutions");
  await page.getByRole("button", { name: /^Rules: 6x6, jigsaw/ }).click();
  await expect(page.getByRole("dialog")).toContainText("No digit repeats in a shaded region.");
  await expectAccessible(page);
});

test("on a 16x16 the letters write, and other letters have their commands", async ({ page }) => {
  await open(page, VARIANTS.largest);
  await cell(page, 16, 16).click();
  for (const key of ["Shift+KeyA", "Control+KeyC", "q", "e"]) await page.keyboard.press(key);
  await expect(cell(page, 16, 16)).toHaveAccessibleName("Row 16, column 16, empty, corner marks A, centre marks C E");
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("ZXQV");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });
  test.skip(({ browserName }) => browserName === "firefox", "its driver sends no touch");

  test("a zoomed 16x16 has cells for a finger, scrolls without selecting, and follows the cursor", async ({ page, context }) => {
    await open(page, VARIANTS.largest);
    await button(page, "Zoom").tap();
    await expect.poll(async () => (await cell(page, 1, 1).boundingBox()).width).toBeGreaterThan(36);
    await expect(cell(page, 12, 1)).not.toBeInViewport();

    const screen = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x: 180, y: 300 });
    for (const y of [260, 220, 180, 180]) await touch("touchMove", { x: 180, y });
    await touch("touchEnd");
    await expect(cell(page, 1, 1)).not.toBeInViewport();
    await expect(page.locator("[aria-selected=true]")).toHaveCount(0);

    await cell(page, 16, 16).tap();
    await padKeys(page).nth(14).tap();
    await expect(cell(page, 16, 16)).toHaveAccessibleName("Row 16, column 16, F");
    await button(page, "Hint").tap();
    await expect(page.locator(".revealed")).toBeInViewport();
  });
});
