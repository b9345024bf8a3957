// Drawing cages, lines and dots on the Enter puzzle screen.

import { PUZZLES, boardDigits, button, cell, enter, expect, expectAccessible, open, test, textBox } from "./support/index.js";
import { CAGES, KILLER_SOLUTION } from "./support/killer.js";

const verdict = (page) => page.getByRole("status");
const prompt = (page) => page.locator(".pen-prompt");
const written = async (page) => JSON.parse(await page.locator("textarea").inputValue());
const emptyGrid = (side) => Array.from({ length: side }, () => Array.from({ length: side }, () => ({})));

async function startDrawing(page) {
  await button(page, "Enter puzzle").click();
  await button(page, "Cages and lines").click();
  await expect(prompt(page)).toContainText("Drag over a cage");
}

/** Gives the place on the screen of a row and a column, whose middles are whole numbers. */
async function locator(page, side = 9) {
  const { x, y, width } = await page.getByRole("grid").boundingBox();
  return ([row, column]) => ({ x: x + ((column - 0.5) * width) / side, y: y + ((row - 0.5) * width) / side });
}

test.beforeEach(({ page }) => open(page, `#p=${PUZZLES.hard}`));

test.describe("by touch", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });
  test.skip(({ browserName }) => browserName === "firefox", "its driver sends no touch");

  test("a killer is copied with a stroke and a sum for each cage, and a wrong sum is found", async ({ page, context }) => {
    await startDrawing(page);
    await cell(page, 9, 9).click({ trial: true });
    const [screen, at, keys] = [await context.newCDPSession(page), await locator(page), {}];
    for (const figure of "0123456789") {
      const { x, y, width, height } = await button(page, figure).boundingBox();
      keys[figure] = [x + width / 2, y + height / 2];
    }
    for (const { sum, cells } of CAGES) {
      for (const [index, place] of cells.entries()) {
        await screen.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints: [at(place)] });
      }
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      for (const figure of sum === "22" ? "27" : sum) await page.touchscreen.tap(...keys[figure]);
      if (sum === "27") await expect(page.locator(".cover")).toHaveText("27 cells have no cage.");
    }
    await expect(page.locator(".cover")).toHaveText("The sums total 410, which is 5 more than the 405 of a full grid.");
    await expect(verdict(page)).toHaveText("0 solutions");
    await expect(cell(page, 1, 6)).toHaveAccessibleName(/part of the clash/);
    await button(page, "Change the sum of the cage of 27 at row 1, column 6 to 22").tap();
    await expect(verdict(page)).toHaveText("Exactly 1 solution");
    await button(page, "Solve").tap();
    await expect.poll(() => boardDigits(page)).toBe(KILLER_SOLUTION);
  });
});

test("a killer is copied by keyboard, outlasts Back and a reload, and is played", async ({ page, context }) => {
  const ARROWS = { "0,1": "Right", "0,-1": "Left", "1,0": "Down", "-1,0": "Up" };
  const copy = async (cages) => {
    for (const { sum, cells } of cages) {
      const steps = cells.slice(1).map(([row, column], at) => ARROWS[[row - cells[at][0], column - cells[at][1]]]);
      for (const key of [...steps.map((step) => `Shift+Arrow${step}`), ...sum, "Enter"]) await page.keyboard.press(key);
    }
  };
  await startDrawing(page);
  await page.keyboard.press("Shift+ArrowRight");
  await expect(prompt(page)).toContainText("It has 2 cells. Type its sum. It covers row 1, columns 1 and 2.");
  for (const key of ["3", "Enter"]) await page.keyboard.press(key);
  await copy(CAGES.slice(1, 20));
  await expect(page.locator(".cover")).toHaveText("24 cells have no cage.");
  await expectAccessible(page);

  // Neither another tab nor a reload takes the drawing away.
  const other = await context.newPage();
  await open(other);
  await button(other, "Enter puzzle").click();
  await button(other, "Clear").click();
  await textBox(other).fill(PUZZLES.unique);
  await expect(verdict(other)).toHaveText("Exactly 1 solution");
  await other.close();
  await page.reload();
  await expect(page.locator(".cover")).toHaveText("24 cells have no cage.");

  await page.goBack();
  await expect(button(page, "Enter puzzle")).toBeVisible();
  await page.reload();
  await button(page, "Enter puzzle").click();
  await expect(page.locator(".cover")).toHaveText("24 cells have no cage.");
  await button(page, "Next").click();
  await copy(CAGES.slice(20));
  await expect(verdict(page)).toHaveText("Exactly 1 solution");
  expect((await written(page)).killercage).toHaveLength(CAGES.length);

  await button(page, "Play").click();
  await expect(page.getByRole("grid")).toHaveAccessibleName(/Killer/);
  await button(page, "Enter puzzle").click();
  await expect(textBox(page)).toBeEmpty();
});

test("a pasted variant keeps its words as text, is edited by mouse, and shows its true candidates", async ({ page }) => {
  const [title, ruleset] = ["<img src=x> & co", "A <b>hidden</b> rule."];
  await enter(page, JSON.stringify({ size: 4, grid: emptyGrid(4), title, ruleset, thermometer: [{ lines: [["R1C1", "R1C2"]] }] }));
  await expect(page.getByRole("heading", { name: title })).toBeVisible();
  await expect(page.locator(".caveat")).toContainText("covers only the rules listed");
  await button(page, "Setter’s tools").click();
  await page.getByRole("switch", { name: "True candidates" }).check();
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/candidates 1 2 3,/);

  await button(page, "Edit the drawing").click();
  await expect(page.getByLabel("What to draw")).toHaveValue("thermometer");
  const at = await locator(page, 4);
  const move = (place) => page.mouse.move(at(place).x, at(place).y);
  await move([1, 2]);
  await page.mouse.down();
  await move([1, 3]);
  await page.mouse.up();
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/candidates 1 2,/);
  await page.getByLabel("What to draw").selectOption("X: a sum of 10");
  await page.mouse.click(at([3, 3.45]).x, at([3, 3.45]).y);
  await expect(verdict(page)).toHaveText("0 solutions");
  await expect(page.getByRole("region", { name: "Diagnosis" })).toContainText("the X between row 3, columns 3 and 4");
  await button(page, "Undo").click();
  await button(page, "Done").click();

  await page.getByRole("button", { name: /^Rules:/ }).click();
  await page.getByRole("switch", { name: "Anti-knight" }).check();
  await page.getByRole("dialog").getByRole("button", { name: "Done" }).click();
  await expect(page.locator(".caveat")).toContainText("anti-knight");
  await expect(page.getByLabel("Layout").locator(":checked")).toHaveText("f-puzzles JSON");
  expect(await written(page)).toMatchObject({ title, ruleset, antiknight: true, thermometer: [{ lines: [["R1C1", "R1C2", "R1C3"]] }] });
});
