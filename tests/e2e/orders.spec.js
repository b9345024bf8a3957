// The setter's tools that make a puzzle to order, disguise one, and list solutions.

import { readFileSync } from "node:fs";

import { PUZZLES, boardDigits, button, enter, expect, expectAccessible, open, test } from "./support/index.js";

const dialog = (page) => page.getByRole("dialog");
const shape = (digits) => digits.replaceAll(/[1-9]/g, "x");

async function tools(page, text) {
  await open(page);
  await enter(page, text);
  await expect(page.getByRole("status")).toContainText("solution");
  await button(page, "Setter’s tools").click();
}

async function make(page) {
  const before = await boardDigits(page);
  await button(page, "Make puzzle").click();
  await expect(dialog(page)).toHaveCount(0);
  await expect.poll(() => boardDigits(page)).not.toBe(before.slice(0, 81));
  await expect(page.getByRole("status")).toContainText("Exactly 1 solution");
  return boardDigits(page);
}

test("an order is refused, cancelled, met by number and met on a painted pattern", async ({ page }) => {
  await tools(page, PUZZLES.unique);
  await button(page, "Make to order…").click();
  await page.getByRole("radio", { name: "Number" }).check();
  const number = page.getByRole("spinbutton", { name: "Number of clues" });
  // Firefox's driver would append to a number that is there.
  const type = async (text) => {
    await number.press("ControlOrMeta+a");
    await number.pressSequentially(text);
  };
  await type("16");
  await number.press("Enter");
  await expect(dialog(page).getByRole("alert")).toContainText("at least 17 clues");

  await type("17");
  await page.getByLabel("Lowest rating").selectOption("11.9");
  await button(page, "Make puzzle").click();
  await button(page, "Cancel").click();
  await expect(dialog(page).getByRole("progressbar")).toHaveCount(0);

  await type("22");
  await page.getByLabel("Highest rating").selectOption("2.0");
  const thin = await make(page);
  expect(thin.replaceAll(".", "")).toHaveLength(22);
  await expect(page.locator(".rated")).toContainText("2.0");

  await button(page, "Make to order…").click();
  await page.getByRole("radio", { name: "Pattern" }).check();
  await page.getByLabel("Lowest rating").selectOption("Any");
  await page.getByLabel("Highest rating").selectOption("Any");
  await button(page, "From the board").click();
  const first = thin.indexOf(".");
  await dialog(page).getByRole("gridcell").nth(first).click();
  await expect(dialog(page)).toContainText("23 clues");
  await page.keyboard.press("Space");
  await expect(dialog(page)).toContainText("22 clues");
  await page.keyboard.press("Enter");
  await expectAccessible(page);
  expect(shape(await make(page))).toBe(shape(thin).replace(".", "x"));

  await button(page, "Undo").click();
  await expect.poll(() => boardDigits(page)).toBe(thin);
});

test("a shuffle keeps the canonical form, and the solutions can be leafed through and saved", async ({ page, browserName }) => {
  await tools(page, PUZZLES.several);
  const press = async (name) => {
    const before = await boardDigits(page);
    await button(page, name).click();
    await expect.poll(() => boardDigits(page)).not.toBe(before);
    return boardDigits(page);
  };
  const least = await press("Canonical form");
  await press("Shuffle");
  expect(await press("Canonical form")).toBe(least);

  await button(page, "List solutions…").click();
  await button(page, "Next solution").click();
  await expect(dialog(page)).toContainText("Solution 2 of");
  // Its driver reports no download.
  if (browserName === "firefox") return;
  const second = (await boardDigits(page)).slice(81);
  const saved = page.waitForEvent("download");
  await page.getByRole("button", { name: /^Save all/ }).click();
  const lines = readFileSync(await (await saved).path(), "utf8").trim().split("\n");
  expect(lines[1]).toBe(second);
  await expect(dialog(page)).toContainText(`Save all ${new Set(lines).size} as text`);
});
