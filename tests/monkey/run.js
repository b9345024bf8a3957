// Gives the built site random inputs, with reloads.
//
//   node tests/monkey/run.js INPUTS [SEED]
//
// The seed decides the inputs and the puzzles, but not when the worker answers, so a fault is listed
// with its last inputs. It is no Playwright test, whose runner slows with each call that it records.

import { chromium } from "@playwright/test";

import { launchOptions } from "../e2e/support/chromium.js";
import { saveLine, savedDigits, storedGames } from "../e2e/support/saves.js";
import { host } from "../e2e/support/server.js";
import { dropPuzzles, monkey } from "./inputs.js";
import { look, prepare } from "./probes.js";

const [INPUTS, SEED = 1] = process.argv.slice(2).map(Number);
if (!(INPUTS >= 100 && SEED >= 0)) throw new Error("usage: node tests/monkey/run.js INPUTS [SEED], with 100 inputs or more");
const INPUTS_PER_RELOAD = 100;
const MOST_FAULTS = 10;
/** How much may be added over the last third of the run. The page may also hold its games' histories. */
const GROWTH = { nodes: 500, listeners: 50, workers: 3, heapBytes: 2e6, wasmBytes: 1e6 };
const WASM_BYTES_PER_SAVED_BYTE = 10;

const site = await host();
const browser = await chromium.launch(launchOptions());
// Small and still, since painting would take most of the time.
const page = await browser.newPage({ viewport: { width: 360, height: 640 }, reducedMotion: "reduce", serviceWorkers: "block" });
const input = monkey(page, SEED);
const log = [];
const tally = { changes: 0, reloads: 0, faults: 0 };
/** How many inputs ended on each screen, by its title. */
const screens = {};
let before;

function fault(text) {
  console.error([`Fault at input ${log.length}: ${text}`, ...log.slice(-25)].join("\n  "));
  tally.faults++;
}

async function boardShown() {
  for (let wait = 0; !(await page.evaluate(look)).digits; wait++) {
    if (wait === 600) {
      fault(`the page shows no board, but: ${await page.locator("body").innerText()}`);
      throw new Error("the monkey cannot go on");
    }
    // A pause, a drawing and the course outlast a reload.
    await page.evaluate(() => document.querySelector(".veil button, .bar:has(.bar-title) button")?.click());
    await page.waitForTimeout(50);
  }
}

const history = (save) => ["clues", "start", "done", "undone"].map((name) => saveLine(save, name)).join("\n");

/** What the page holds when it shows just the board. */
async function footprint() {
  await page.evaluate((hash) => (location.hash = hash), `#p=${"0".repeat(80)}1`);
  await boardShown();
  // The guard against double taps holds the last pressed control, and so its screen, for a moment.
  await page.waitForTimeout(1000);
  const session = await page.context().newCDPSession(page);
  // The second collection frees what the finalizers of the first let go.
  for (let round = 0; round < 2; round++) await session.send("HeapProfiler.collectGarbage");
  const { nodes, jsEventListeners: listeners } = await session.send("Memory.getDOMCounters");
  const { usedSize: heapBytes } = await session.send("Runtime.getHeapUsage");
  await session.detach();
  const wasmBytes = await page.evaluate(() => window.wasmMemory.buffer.byteLength);
  const savedBytes = Object.values(await storedGames(page)).join("").length;
  return { nodes, listeners, heapBytes, wasmBytes, savedBytes, workers: page.workers().length };
}

/** Wasm memory never shrinks, and is at its largest when one picture replaces another. */
async function reachPeakMemory() {
  await page.keyboard.press("Escape");
  for (const count of [0, 1, 2]) {
    await dropPuzzles(page, count);
    await page.waitForTimeout(1000);
  }
}

async function step() {
  if (tally.faults >= MOST_FAULTS) throw new Error("too many faults");
  log.push(await input());
  for (const name of await page.evaluate(() => window.slips.splice(0))) fault(`the second tap pressed ${name}`);
  let now = await page.evaluate(look);
  // The store may be ahead of the screen for a moment, but never behind it.
  const shows = (save) => !now.digits || now.digits === savedDigits(save);
  for (let wait = 0; wait < 50 && !shows(now.save) && [before.save, ...now.lastSaves].some(shows); wait++) {
    await page.waitForTimeout(20);
    now = await page.evaluate(look);
  }
  if (!shows(now.save)) fault(`${now.digits} is not saved`);
  if (now.clobbered.length > 0) fault(`${now.clobbered} was written over`);
  const gone = before.keys.filter((key) => !now.keys.includes(key));
  if (gone.length > 0 && !before.isDeleting) fault(`${gone} is gone`);
  if (saveLine(now.save, "revision") !== saveLine(before.save, "revision")) tally.changes++;
  screens[now.screen ?? "Play"] = (screens[now.screen ?? "Play"] ?? 0) + 1;
  before = now;
  if (log.length % 1000 === 0) console.log(`${log.length} inputs`);
}

async function reload() {
  // A hint or a new puzzle may still arrive, so the last look is taken as the page goes.
  await page.evaluate(`addEventListener("pagehide", () => (sessionStorage.last = JSON.stringify((${look})())))`);
  await page.reload();
  await boardShown();
  const last = JSON.parse(await page.evaluate(() => sessionStorage.last));
  before = await page.evaluate(look);
  if (history(before.save) !== history(last.save)) fault("the reload changed the history");
  if (before.digits !== savedDigits(last.save)) fault("the reload changed the board");
  tally.reloads++;
}

try {
  page.on("console", (message) => message.type() === "error" && fault(message.text()));
  page.on("pageerror", fault);
  page.on("filechooser", () => {});
  await page.addInitScript(prepare, SEED);
  await page.goto(site.url);
  await boardShown();
  before = await page.evaluate(look);

  while (log.length < INPUTS / 2) {
    await step();
    if (log.length % INPUTS_PER_RELOAD === 0) await reload();
  }
  // A reload would hide a leak, so the second half has none. It is measured once it is warm.
  while (log.length < (INPUTS * 2) / 3) await step();
  await reachPeakMemory();
  const warm = await footprint();
  while (log.length < INPUTS) await step();
  const end = await footprint();
  await reload();

  for (const [name, growth] of Object.entries(GROWTH)) {
    const allowed = growth + (name === "wasmBytes" ? WASM_BYTES_PER_SAVED_BYTE * end.savedBytes : 0);
    if (end[name] - warm[name] > allowed) fault(`${name} grew from ${warm[name]} to ${end[name]}`);
  }
  if (tally.changes < INPUTS / 50) fault("hardly any input reached a game");
  console.table(screens);
  console.table({ warm, end });
  console.log({ seed: SEED, inputs: log.length, ...tally });
  process.exitCode = tally.faults > 0 ? 1 : 0;
} finally {
  await browser.close();
  site.close();
}
