// How the page starts, and what it says when it cannot.

import { readFile } from "node:fs/promises";
import { join } from "node:path";

import { isSplit, LOADS_LATER, PARTS } from "./support/files.js";
import { boardDigits, button, expect, expectAccessible, open, PUZZLES, test, textBox } from "./support/index.js";
import { seedStorage } from "./support/saves.js";
import { DIST, host } from "./support/server.js";

test("a browser without wasm SIMD gets an explanation", async ({ page }) => {
  await page.addInitScript(() => {
    const V128 = 123;
    const validate = WebAssembly.validate;
    WebAssembly.validate = (bytes) => !bytes.includes(V128) && validate(bytes);
  });
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly SIMD");
  await expectAccessible(page);
});

test("a browser without wasm gets an explanation", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly, which");
});

test("code that cannot be fetched gets an explanation", async ({ page, problems }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await page.evaluate(() => localStorage.setItem("ninefold.settings", "level=hard language=de"));
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("Ninefold ließ sich nicht laden");
  problems.length = 0;
});

test.describe("at a folder's address without its slash", () => {
  let site;
  test.afterEach(({ problems }) => {
    site.close();
    problems.length = 0;
  });

  test("the page adds it, and keeps the link", async ({ page }) => {
    site = await host({ base: "/sudoku/", policy: "" });
    await page.goto(`${site.url.slice(0, -1)}?from=chat#p=${PUZZLES.unique}`, { waitUntil: "commit" });
    await page.waitForURL(`${site.url}?from=chat**`);
    await expect.poll(() => boardDigits(page)).toBe(PUZZLES.unique);
    await expect(page.getByText("could not load its files")).toHaveCount(0);
  });

  test("the page asks for it if the host's policy forbids that", async ({ page }) => {
    site = await host({ base: "/sudoku/" });
    await page.goto(site.url.slice(0, -1));
    await expect(page.getByText("does not end in a slash")).toBeVisible();
  });
});

test("the stored theme is there before the page's body", async ({ page }) => {
  await seedStorage(page, { "ninefold.settings": "level=hard theme=dark" });
  await page.addInitScript(() => {
    const look = () => document.body && (window.firstTheme ??= document.documentElement.dataset.theme ?? "none");
    new MutationObserver(look).observe(document, { childList: true, subtree: true });
  });
  await open(page);
  expect(await page.evaluate(() => window.firstTheme)).toBe("dark");
});

test("the build leaves a script as it was written", async () => {
  expect(await readFile(join(DIST, "worker.js"), "utf8")).toBe(await readFile("static/worker.js", "utf8"));
});

test("a first visit can play before anything that loads later has come", async ({ page, context }) => {
  let arrive;
  const arrived = new Promise((resolve) => (arrive = resolve));
  await context.route(LOADS_LATER, (route) => arrived.then(() => route.continue()));
  await page.goto("./");
  await page.getByRole("gridcell", { name: "empty" }).first().click();
  await page.keyboard.press("5");
  await expect(button(page, "Undo")).toBeEnabled();
  await button(page, "Undo").click();
  await button(page, "Hint").click();
  arrive();
  await expect(button(page, "Undo")).toBeEnabled();
  await expect(page.getByRole("img", { name: "1 of 5 stars" })).toBeVisible();
});

test.describe("the parts that load later", () => {
  test.skip(() => !isSplit(), "Only a release has parts.");
  const MISSING = "A part of Ninefold could not be loaded";

  test("the first board does without them, and a missing one is asked for again", async ({ page, context, problems }) => {
    await context.route(PARTS, (route) => route.abort());
    await open(page, `#p=${PUZZLES.unique}`);
    await button(page, "Hint").click();
    await expect(button(page, "Undo")).toBeEnabled();
    await button(page, "Enter puzzle").click();
    await expect(page.getByRole("alert")).toContainText(MISSING);
    await expect(button(page, "Undo")).toBeEnabled();

    await context.route(/part-split_views/, (route) => route.continue());
    await button(page, "Menu").click();
    await button(page, "Print").click();
    await button(page, "Make PDF").click();
    await expect(page.getByText("No PDF was made")).toBeVisible();
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText(MISSING);
    await context.unroute(PARTS);
    await button(page, "Make PDF").click();
    await expect(page.getByText("is in your downloads")).toBeVisible();
    await expect(page.getByRole("alert")).toBeHidden();
    problems.length = 0;
  });

  test("a slow one is announced, and may come with any media type", async ({ page, context }) => {
    let arrive;
    const arrived = new Promise((resolve) => (arrive = resolve));
    await context.route(PARTS, async (route) => {
      await arrived;
      await route.fulfill({ response: await route.fetch(), contentType: "application/octet-stream" });
    });
    await open(page, `#p=${PUZZLES.unique}`);
    await button(page, "Enter puzzle").click();
    await expect(page.getByText("Loading…")).toBeVisible();
    arrive();
    await textBox(page).fill(PUZZLES.several);
    await expect(page.getByRole("status")).toHaveText("More than 1 solution");
    // Further parts may still be on their way.
    await context.unrouteAll({ behavior: "ignoreErrors" });
  });
});
