// The built site in WebKit, which is Safari's engine: one pass over each part that leans on the browser.

import assert from "node:assert/strict";
import { cp, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { before, test } from "node:test";

import { drawPuzzles, handOver } from "../e2e/support/pictures.js";
import { DIST, host } from "../e2e/support/server.js";
import { CLUES } from "../e2e/support/variants.js";
import { eventually, KEYS, launch } from "./driver.js";

const PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const WITH_MOVE = PUZZLE.replace("53.", "534");
const SCREENSHOTS = "test-results/webkit";
const WATCHED_SITE = "target/webkit-site";

/** Runs before the page's own code, since WebDriver does not tell what the console says. */
function watch() {
  const note = (problem) => (sessionStorage.problems = `${sessionStorage.problems ?? ""}${problem}\n`);
  console.error = note;
  addEventListener("error", (event) => note(event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note(`${event.violatedDirective} refuses ${event.blockedURI}`));
}

const takeProblems = (page) =>
  page.evaluate(() => {
    const { problems = "" } = sessionStorage;
    delete sessionStorage.problems;
    return problems;
  });

before(async () => {
  await rm(WATCHED_SITE, { recursive: true, force: true });
  await cp(DIST, WATCHED_SITE, { recursive: true });
  const html = await readFile(join(DIST, "index.html"), "utf8");
  await writeFile(join(WATCHED_SITE, "index.html"), html.replace("<title>", '<script src="watch.js"></script><title>'));
  await writeFile(join(WATCHED_SITE, "watch.js"), `(${watch})();`);
});

/** A test with a site and a browser of its own. It leaves a screenshot, and fails on a console error. */
function inWebKit(name, body) {
  test(name, async (context) => {
    const site = await host({ folder: WATCHED_SITE });
    context.after(() => site.close());
    const page = await launch();
    try {
      await body(page, site);
      assert.equal(await takeProblems(page), "");
    } finally {
      await mkdir(SCREENSHOTS, { recursive: true });
      await page.screenshot().then((png) => writeFile(join(SCREENSHOTS, `${name.replace(/\W+/g, "-")}.png`), png)).finally(page.close);
    }
  });
}

const labels = (page) => page.evaluate(() => [...document.querySelectorAll("[role=gridcell]")].map((cell) => cell.ariaLabel));
const digits = async (page) => (await labels(page)).map((label) => label.match(/^Row \d+, column \d+, (\w)\b/)?.[1] ?? ".").join("");
const expectDigits = (page, wanted) => eventually(async () => assert.equal(await digits(page), wanted));
const expectText = (page, wanted) => eventually(async () => assert.match(await page.evaluate(() => document.body.innerText), wanted));

async function makeMove(page, site) {
  await page.goto(`${site.url}#p=${PUZZLE}`);
  await page.pressCell(2);
  await page.keys("4");
  await expectDigits(page, WITH_MOVE);
}

inWebKit("a first visit makes a puzzle, which can be hinted and explained", async (page, site) => {
  await page.resize(450, 850);
  await page.goto(site.url);
  const empty = async () => (await digits(page)).split(".").length - 1;
  await eventually(async () => assert.match(await digits(page), /[1-9]/));
  const before = await empty();
  await page.press("Hint");
  await eventually(async () => assert.equal(await empty(), before - 1));
  await page.press("Explain");
  await expectText(page, /Look at /);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  assert(overflow <= 0, `the page is ${overflow} px too wide`);
});

inWebKit("digits, marks and their history outlast a reload", async (page, site) => {
  await makeMove(page, site);
  await page.keys(KEYS.ArrowRight);
  await page.keys(KEYS.Shift, "6");
  await eventually(async () => assert.match((await labels(page))[3], /corner.* 6/));
  await page.reload();
  await eventually(async () => assert.match((await labels(page))[3], /corner.* 6/));
  await page.keys(KEYS.Control, "z");
  await page.press("Undo");
  await expectDigits(page, PUZZLE);
});

inWebKit("a typed puzzle is judged and solved", async (page, site) => {
  await page.goto(site.url);
  await page.press("Enter puzzle");
  await page.type("Puzzle text", PUZZLE);
  await expectText(page, /Exactly 1 solution/);
  await page.press("Solve");
  await expectDigits(page, SOLUTION);
});

inWebKit("without the server, the game opens and the printer's module loads", async (page, site) => {
  await makeMove(page, site);
  await eventually(async () => assert(await page.evaluate(() => Boolean(navigator.serviceWorker.controller))));
  site.close();
  await page.reload();
  await expectDigits(page, WITH_MOVE);
  await page.press("Menu");
  await page.press("Share");
  await eventually(async () => assert(await page.evaluate(() => document.querySelector("dialog svg[role=img] path"))));
});

inWebKit("a dropped photo is read", async (page, site) => {
  await page.goto(`${site.url}#p=${SOLUTION.replace("5", ".")}`);
  await expectText(page, /Hint/);
  await handOver(page, "drop", await drawPuzzles(page, [{ clues: PUZZLE, digits: WITH_MOVE }], { type: "image/jpeg" }));
  await expectText(page, /Check the reading/);
  await expectDigits(page, WITH_MOVE);
});

inWebKit("a killer is drawn and hinted", async (page, site) => {
  await page.resize(450, 850);
  await page.goto(site.url + CLUES.smallKiller);
  await eventually(async () => assert.match((await labels(page))[0], /cage of 4/));
  await page.press("Hint");
  await eventually(async () => assert.match(await digits(page), /^\.*\d\.*$/));
});

inWebKit("a lesson opens, in German once that is chosen", async (page, site) => {
  await page.goto(site.url);
  await page.press("Menu");
  await page.press("Settings");
  await page.pick("de");
  await page.press("Schließen");
  await page.press("Menü");
  await page.press("Lernen");
  await page.press("Kurs beginnen");
  await expectText(page, /Die Idee/);
});

inWebKit("a PDF is made", async (page, site) => {
  await page.goto(site.url);
  await page.press("Menu");
  await page.press("Print");
  await page.evaluate(() => {
    // The browser would ask where to save the file.
    HTMLAnchorElement.prototype.click = () => {};
    const { createObjectURL } = URL;
    URL.createObjectURL = (file) => createObjectURL((window.saved = file));
  });
  await page.press("Make PDF");
  await eventually(async () => assert.match(await page.evaluate(() => window.saved.text()), /^%PDF-.*%%EOF\s*$/s));
});

/** Declarations that are there for other browsers, and whose loss costs Safari nothing. */
const FOR_OTHERS = /^(-moz-|-webkit-(tap-highlight-color|touch-callout|text-size-adjust):|text-size-adjust:|forced-color-adjust:|user-select:)/;

/** The style sheet's declarations. A browser accepts any that has a variable, so each gets a value that it takes. */
async function declarations() {
  const sheet = (await readdir(DIST)).find((name) => name.endsWith(".css"));
  const css = (await readFile(join(DIST, sheet), "utf8")).replace(/\/\*.*?\*\/|@page\s*{.*?}/gs, "");
  const all = [...css.matchAll(/(?<=[{;]\s*)([a-z0-9-]+):\s([^;{}]+);/g)].map(([, name, value]) => [name, value]);
  const variables = new Map(all.toReversed());
  const resolve = (value, seen) =>
    value.replace(/var\((--[\w-]+)(?:,[^()]*)?\)/g, (whole, name) =>
      variables.has(name) && !seen.includes(name) ? resolve(variables.get(name), [...seen, name]) : whole,
    );
  return [...new Set(all.map(([name, value]) => `${name}: ${resolve(value, [name])}`))];
}

inWebKit("no declaration of the style sheet is dropped", async (page, site) => {
  await page.goto(site.url);
  const all = await declarations();
  assert(all.length > 200);
  const dropped = await page.evaluate((all) => all.filter((it) => !CSS.supports(`(${it})`)), all);
  assert.deepEqual(dropped.filter((it) => !FOR_OTHERS.test(it)), []);
});

inWebKit("an error in the page would be noticed", async (page, site) => {
  await page.goto(site.url);
  await page.evaluate(() => console.error("on purpose"));
  assert.equal(await takeProblems(page), "on purpose\n");
});
