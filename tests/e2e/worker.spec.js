// The page and its workers, when a worker is slow, crashes or cannot be had.

import { isSplit } from "./support/files.js";
import { boardDigits, button, enter, expect, open, PUZZLES, test, textBox } from "./support/index.js";

/** Opens Enter puzzle. From then on, each of `window.faults` spoils one request. */
async function openWithFaults(page) {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    const FAULTS = {
      none: (worker, request) => post.call(worker, request),
      crash: (worker) => post.call(worker, new Uint8Array([255])),
      hang() {},
      late: (worker, request) => setTimeout(() => post.call(worker, request), 30),
    };
    window.faults = [];
    Worker.prototype.postMessage = function (request) {
      FAULTS[window.faults.shift() ?? "none"](this, request);
    };
  });
  await open(page, `#p=${PUZZLES.unique}`);
  await enter(page, PUZZLES.clash);
  await expect(page.getByRole("status")).toHaveText("0 solutions");
  await page.waitForFunction(() => !document.querySelector("[aria-busy=true]"));
}

const spoil = (page, faults) => page.evaluate((faults) => void (window.faults = faults), faults);

test("a newer request supersedes one that never ends, whose worker is stopped", async ({ page }) => {
  await openWithFaults(page);
  await spoil(page, ["hang"]);
  await textBox(page).fill(PUZZLES.several);
  await page.waitForFunction(() => window.faults.length === 0);
  await expect(page.getByRole("status")).toBeEmpty();

  const stopped = Promise.any(page.workers().map((worker) => new Promise((done) => worker.once("close", done))));
  await textBox(page).fill(PUZZLES.unique);
  await expect(page.getByRole("status")).toHaveText("Exactly 1 solution");
  await stopped;
});

test("a verdict is never shown beside another text", async ({ page }) => {
  await openWithFaults(page);
  await spoil(page, Array(200).fill("late"));
  const verdicts = {
    [PUZZLES.unique]: "Exactly 1 solution",
    [PUZZLES.several]: "More than 1 solution",
    [PUZZLES.none]: "0 solutions",
  };
  const seen = await textBox(page).evaluate(async (box, texts) => {
    const seen = [];
    const status = document.querySelector("[role=status]");
    const look = () => status.textContent && seen.push([box.value, status.textContent]);
    for (let round = 0; round < 15; round++) {
      box.value = texts[round % texts.length];
      box.dispatchEvent(new InputEvent("input", { bubbles: true }));
      // From less than one answer takes to more than all of them do.
      for (let wait = 0; wait <= round || (round > 11 && !status.textContent); wait++) {
        await new Promise((done) => setTimeout(done, 10));
        look();
      }
    }
    return seen;
  }, Object.keys(verdicts));
  expect(new Set(seen.map(([text]) => text)).size).toBe(3);
  for (const [text, verdict] of seen) expect(verdict).toBe(verdicts[text]);
});

test("a crashed worker is restarted with a message, and the answer still comes", async ({ page }) => {
  await openWithFaults(page);
  await spoil(page, ["crash"]);
  await textBox(page).fill(PUZZLES.unique);
  await expect(page.getByRole("alert")).toContainText("crashed and was restarted");
  await expect(page.getByRole("status")).toHaveText("Exactly 1 solution");
});

test("a task that crashes every worker is given up, and the next one is answered", async ({ page }) => {
  await openWithFaults(page);
  await spoil(page, ["crash", "crash"]);
  await textBox(page).fill(PUZZLES.several);
  await expect(page.getByRole("alert")).toContainText("crashed twice");
  await expect(textBox(page)).toHaveValue(PUZZLES.several);
  await expect(page.getByRole("status")).toBeEmpty();

  await textBox(page).fill(PUZZLES.unique);
  await button(page, "Solve").click();
  await expect.poll(() => boardDigits(page)).toBe(PUZZLES.solution);
});

test("a hint that waits for the worker's download says so, and then comes", async ({ page, context }) => {
  let arrive;
  const arrived = new Promise((resolve) => (arrive = resolve));
  await context.route("**/worker.js*", (route) => arrived.then(() => route.continue()));
  // The page has solved a first visit's puzzle itself.
  await open(page);
  await button(page, "Hint").click();
  await expect(page.getByText("Waiting for the solver…")).toBeVisible();
  arrive();
  await expect(page.locator(".revealed")).toHaveCount(1);
});

test("a worker that cannot be loaded is reported, and the board stays", async ({ page, context, problems }) => {
  await context.route("**/worker.js*", (route) => route.abort());
  await open(page, `#p=${PUZZLES.unique}`);
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  expect(await boardDigits(page)).toBe(PUZZLES.unique);
  problems.length = 0;
});

test("Enter puzzle starts the editor's download, and typing does not end it", async ({ page, context }) => {
  test.skip(!isSplit(), "Only a release has parts.");
  const EDITOR = "**/part-split_editor-*.wasm";
  let arrive;
  const arrived = new Promise((resolve) => (arrive = resolve));
  await context.route(EDITOR, (route) => arrived.then(() => route.continue()).catch(() => {}));
  await open(page, `#p=${PUZZLES.unique}`);
  const [first] = await Promise.all([page.waitForRequest(EDITOR), button(page, "Enter puzzle").click()]);
  await textBox(page).pressSequentially("53..7", { delay: 100 });
  await textBox(page).fill(PUZZLES.unique);
  arrive();
  await expect(page.getByRole("status")).toHaveText("Exactly 1 solution");
  expect((await first.response())?.ok()).toBe(true);
});
