// Random inputs for the page, as a keyboard and a mouse give them.

import { PUZZLES } from "../e2e/support/index.js";
import { drawPuzzles, handOver } from "../e2e/support/pictures.js";
import { CLUES, VARIANTS } from "../e2e/support/variants.js";

const DIGITS = [..."123456789"].map((digit) => `Digit${digit}`);
const LETTERS = [..."ABCDEFG"].map((letter) => `Key${letter}`);
const ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
const OTHER_KEYS = [..."zxcvhekmrlbpsanito?0", "Delete", "Backspace", "Home", "End", "Tab", "Shift+Tab", "Space", "Enter", "PageDown"];
const PEN_KEYS = [...ARROWS.map((arrow) => `Shift+${arrow}`), "Space", "Enter", "Backspace", "Delete", "Control+z"];
const WINDOWS = [[360, 640], [640, 360], [400, 800], [960, 600]];
const GRIDS = Object.values(PUZZLES);
const CLUE_TEXTS = Object.values(CLUES).map((fragment) => `https://example.org/${fragment}`);
const TEXTS = [...GRIDS, ...CLUE_TEXTS, PUZZLES.unique.replace(/.{9}/g, "$&\n"), GRIDS.join("\n"), "0".repeat(81), "", "7", "é<b>\u202e"];
const FRAGMENTS = [...GRIDS.map((grid) => `#p=${grid}`), "#p=12", `#p=${PUZZLES.unique}&v=1&m=BgE.0`, "#top", ...Object.values({ ...VARIANTS, ...CLUES })];
const CONTROLS = "button, summary, input:not([type=file])";
/** The buttons that lead to the screens which random clicks would seldom reach. */
const ERRANDS = [
  ["Menu", "Learn", "Start the course", "Drills"],
  ["Menu", "Print", "Add a section"],
  ["Menu", "Statistics"],
  ["Menu", "Walkthrough"],
  ["Explain", "Up to the next digit"],
  ["Enter puzzle", "Setter’s tools", "Make to order…"],
  ["Enter puzzle", "Use current puzzle", "Setter’s tools", "List solutions…"],
];

/** A generator of whole numbers below a bound, which `seed` decides. */
function seeded(seed) {
  let state = seed >>> 0;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

/** Runs in the page: scrolls to one of the elements that a pointer can reach, and says where it is. */
function aim([selector, luck]) {
  const scope = document.querySelector("dialog[open]") ?? document;
  const usable = [...scope.querySelectorAll(selector)].filter((it) => !it.disabled && it.checkVisibility());
  const element = usable[luck % usable.length];
  if (!element) return null;
  element.scrollIntoView({ block: "nearest", behavior: "instant" });
  const box = element.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const name = element.ariaLabel ?? (element.labels?.[0] ?? element).textContent;
  const top = document.elementsFromPoint(x, y).find((it) => it.id !== "shield");
  return element.contains(top) ? { x, y, name } : null;
}

/** Drops a picture with `count` puzzles, up to 2, on the page. */
export async function dropPuzzles(page, count) {
  const puzzles = [{ clues: PUZZLES.none }, { clues: PUZZLES.unique, digits: PUZZLES.halfSolved }].slice(0, count).toReversed();
  await handOver(page, "drop", await drawPuzzles(page, puzzles, { width: 700 }));
}

/** Returns a function that gives `page` one random input, and says what it was. */
export function monkey(page, seed) {
  const below = seeded(seed);
  const pick = (list) => list[below(list.length)];
  const find = (selector) => page.evaluate(aim, [selector, below(1e6)]);

  async function press(key) {
    await page.keyboard.press(key);
    return `press ${key}`;
  }

  async function click(selector, options) {
    const target = await find(selector);
    if (!target) return press("Escape");
    await page.mouse.click(target.x, target.y, options);
    return `click ${target.name}`;
  }

  /** The second tap lands where the first did, on whatever is there by then. */
  async function doubleTap() {
    const target = await find(CONTROLS);
    if (!target) return press("Escape");
    await page.evaluate(() => window.doubleTap.begin());
    await page.mouse.click(target.x, target.y);
    await page.waitForTimeout(120 + below(130));
    await page.mouse.click(target.x, target.y);
    await page.evaluate(() => window.doubleTap.end());
    return `double-tap ${target.name}`;
  }

  async function drag() {
    const [from, to] = [await find("[role=gridcell]"), await find("[role=gridcell]")];
    if (!from || !to) return click(CONTROLS);
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await page.mouse.up();
    return `drag from ${from.name} to ${to.name}`;
  }

  async function type() {
    const [box, text] = [await find("textarea, input[type=text]"), pick(TEXTS)];
    if (!box) return click(CONTROLS);
    await page.mouse.click(box.x, box.y);
    await page.keyboard.press("Control+a");
    await page.keyboard.insertText(text);
    return `type ${JSON.stringify(text)}`;
  }

  /** Random clicks would seldom get through New game to a puzzle of other rules. */
  async function startVariant() {
    const steps = [];
    await follow(pick(Object.values(VARIANTS)));
    for (const selector of [".status + button", ".tabs label:last-child", ".sizes input", ".variants input", ".starts button"]) {
      await page.locator("#shield").waitFor({ state: "detached" });
      steps.push(await click(selector));
    }
    return steps.join(", ");
  }

  /** Random clicks would seldom reach the pen, or stay there for long enough to draw. */
  async function draw() {
    const steps = [await follow(pick(Object.values({ ...VARIANTS, ...CLUES })))];
    for (const selector of [".status + button + button", ".starting-points button:first-child", ".entry-rules > button:last-child"]) {
      await page.locator("#shield").waitFor({ state: "detached" });
      await page.locator(selector).waitFor({ timeout: 2000 }).catch(() => {});
      steps.push(await click(selector));
    }
    const tap = () => click("[role=gridcell]");
    const strokes = [drag, drag, tap, tap, () => click(".pen button"), () => press(pick(DIGITS)), () => press(pick(PEN_KEYS))];
    for (let turns = below(3) * below(11); turns > 0; turns--) await press("PageDown");
    for (let stroke = 0; stroke < 12; stroke++) steps.push(await pick(strokes)());
    return steps.join(", ");
  }

  /** Goes as far along an errand as its buttons appear. */
  async function runErrand() {
    const steps = [await follow(`#p=${pick([PUZZLES.noSingles, PUZZLES.several])}`)];
    for (const name of pick(ERRANDS)) {
      const button = page.getByRole("button", { name, exact: true }).first();
      if (await button.click({ timeout: 2000 }).then(() => true, () => false)) steps.push(`click ${name}`);
    }
    return steps.join(", ");
  }

  async function dropPicture() {
    const count = 2 - below(3);
    await dropPuzzles(page, count);
    // Some go on before the picture is read.
    await page.locator(".scan-end").waitFor({ timeout: pick([50, 3000]) }).catch(() => {});
    return `drop a picture of ${count} puzzles`;
  }

  /** From the board, Back would leave the site. */
  async function back() {
    await page.evaluate(() => document.querySelector("dialog[open], .bar-title") && history.back());
    await page.waitForTimeout(100);
    return "go back";
  }

  async function follow(fragment) {
    await page.evaluate((fragment) => (location.hash = fragment), fragment);
    return `follow ${fragment}`;
  }

  async function resize([width, height]) {
    await page.setViewportSize({ width, height });
    return `resize to ${width}x${height}`;
  }

  const weighted = [
    [40, () => press(pick(DIGITS))],
    [30, () => press(pick(["Shift+", "Control+", "Control+Shift+"]) + pick(DIGITS))],
    [10, () => press(pick(["", "", "Shift+"]) + pick(LETTERS))],
    [20, () => press(pick(["", "", "Shift+"]) + pick(ARROWS))],
    [20, () => press(pick(OTHER_KEYS))],
    [15, () => press(pick(["Control+z", "Control+z", "Control+y"]))],
    [8, () => press("Escape")],
    [35, () => click("[role=gridcell]", { clickCount: pick([1, 1, 1, 2]) })],
    [50, () => click(CONTROLS)],
    [12, doubleTap],
    [5, drag],
    [8, type],
    [3, () => follow(pick(FRAGMENTS))],
    [2, startVariant],
    [2, draw],
    [2, runErrand],
    [2, back],
    [1, dropPicture],
    [1, () => resize(pick(WINDOWS))],
  ];
  const inputs = weighted.flatMap(([weight, input]) => Array(weight).fill(input));
  return () => pick(inputs)();
}
