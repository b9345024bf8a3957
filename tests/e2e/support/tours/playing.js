// The tours of a game, its dialogs, the course and the bench. See ../states.js.

import { GOLDEN_NUGGET, holdAnswersOnDemand, holdLongJobs } from "../hardest.js";
import { PUZZLES, cell, expect, open } from "../index.js";
import { seasonOfResults } from "../results.js";
import { change, saveKey, saveText, seedStorage } from "../saves.js";
import { CLUES, VARIANTS } from "../variants.js";

/** Its first step is a chain. */
const CHAIN = "61..7.2..8.2.617....524...1.5.73...9.3.69.51.469185372.8.4569279..823156526917483";

const CONTROLS = [".modes, .pad-switches", ".pad", ".tools"];
const ADVICE = [".coach", ...CONTROLS];

export async function* arriving(page, { click, has, keys, warn }) {
  await open(page);
  yield ["a first visit", [".offer", ...CONTROLS]];
  await click("How to play");
  yield ["How to play"];
  await click("Got it");
  await click("Menu");
  await click("Fill in notes");
  await page.locator(".cell:has(.notes)").last().click();
  await keys("n h");
  await has(".coach.good");
  await page.locator(".cell:has(.notes)").first().click();
  yield ["notes, and a hint that offers a cell", [".coach-actions", ...ADVICE]];
  await warn();
  yield ["a warning beside notes and a hint", [".notice", ...ADVICE]];
  await click("Dismiss message");
  await click("Menu");
  await click("Settings");
  await click("Largest", "radio");
  await keys("Escape");
  await click("Dismiss");
  yield ["the largest text", CONTROLS];
}

export async function* playing(page, { click, see, has, keys, play, warn }) {
  await play(PUZZLES.unique);
  yield ["a new game", CONTROLS];
  await keys("h");
  await has(".coach.good");
  yield ["a hint", ADVICE];

  const marks = (modifier, count) => [..."123456789"].slice(0, count).map((it) => `${modifier}+Digit${it}`).join(" ");
  for (const [column, corner, centre] of [[3, 7, 4], [4, 9, 9], [6, 6, 5], [7, 9, 0]]) {
    await cell(page, 1, column).click();
    await keys([marks("Shift", corner), marks("Control", centre)].join(" ").trim());
  }
  yield ["many marks", CONTROLS];
  await keys("e");
  await see("Mend the notes");
  yield ["wrong marks", ADVICE];

  await keys("1 Escape Escape h");
  await see("Rewind to before it");
  yield ["a mistake", ADVICE];
  await click("Rewind to before it");
  await has(".coach.good");
  yield ["a rewind", ADVICE];
  await keys("m");
  await has(".coach.tall");
  await cell(page, 9, 1).click();
  await see("Reveal this cell");
  yield ["the hint map", [".coach-actions"]];
  await keys("p");
  await has(".veil");
  yield ["a pause"];

  await play(PUZZLES.several);
  await see("Find the fault");
  yield ["a broken puzzle", ADVICE];
  await warn();
  yield ["a warning beside advice", [".notice", ...ADVICE]];
  await click("Dismiss");
  yield ["a warning", [".notice", ...CONTROLS]];

  await play(`.${PUZZLES.solution.slice(1)}`);
  await keys("h");
  await has(".results");
  yield ["the finish", [".results", ".coach-actions"]];
}

export async function* variants(page, { click, has, keys }) {
  const play = async (link) => {
    await page.goto("about:blank");
    await open(page, link);
  };
  await play(VARIANTS.child);
  await has(".level .stars");
  yield ["a 4x4", ADVICE];
  await keys("h");
  await has(".coach.good");
  yield ["a child's hint", ADVICE];

  await play(CLUES.smallKiller);
  await has(".statement");
  yield ["the rules of a killer", [".statement p", ...CONTROLS]];

  await play(VARIANTS.crowded);
  await has(".flaw");
  await page.locator(".rules-button").click();
  await has(".rule-list");
  yield ["many rules"];

  await play(CLUES.everyClue);
  await has(".flaw");
  await click("Dismiss");
  await cell(page, 1, 2).click();
  await has(".sums");
  yield ["outside clues, and a cage's sums", [".aids", ...CONTROLS]];
  await keys("9");
  await has(".breach");
  yield ["a broken clue", [".aids", ...CONTROLS]];

  await play(VARIANTS.largest);
  for (const [column, corner, centre] of [[1, 16, 16], [6, 16, 0], [11, 0, 16], [16, 8, 10]]) {
    await cell(page, 1, column).click();
    const marks = (modifier, count) => [..."gfedcba987654321"].slice(0, count).map((it) => `${modifier}+${it}`);
    await keys([...marks("Shift", corner), ...marks("Control", centre)].join(" "));
  }
  await cell(page, 16, 16).click();
  await keys("1 h");
  await has(".coach-actions button");
  yield ["a 16x16 with many marks and a mistake", ADVICE];
  await click("Menu");
  await click("Keys");
  yield ["the keys of a 16x16"];
}

export async function* teaching(page, { click, see, has, keys, play }) {
  await play(CHAIN);
  for (const next of ["Technique", "Show why", "Apply"]) {
    await keys("e");
    await has(".lesson");
    await see(next);
    yield [`a lesson before ${next}`, [".coach-actions", ".tools"]];
  }
  await page.getByRole("gridcell").nth(2).click();
  yield ["a lesson with a cell picked", [".coach-actions", ...CONTROLS]];

  await play(PUZZLES.hard);
  for (const next of ["Technique", "Show why", "Apply"]) {
    await keys("e");
    await see(next);
  }
  await page.locator(".fold > button").first().click();
  await has(".fold p");
  yield ["an open section of a long proof", [".coach-actions", ".tools"]];

  await play(PUZZLES.noSingles);
  for (const next of ["Technique", "Show why", "Apply", "Fill in notes"]) {
    await keys("e");
    await see(next);
  }
  yield ["an applied step", ADVICE];

  await click("Menu");
  await click("Walkthrough");
  await has(".how");
  yield ["the walkthrough", [".transport"]];
  await expect(async () => {
    await keys("End");
    await expect(page.locator(".tally")).toBeVisible({ timeout: 500 });
  }).toPass();
  yield ["the walkthrough's end", [".transport"]];
  await click("Backtracking");
  await has(".counts");
  yield ["the textbook search", [".counts", ".transport"]];
}

export async function* longWork(page, { click, see, has, keys, play }) {
  await holdLongJobs(page);
  await play(GOLDEN_NUGGET);
  await has(".full-rating");
  yield ["a rating under way", [".full-rating", ".pad", ".tools"]];
  await click("Menu");
  await click("Walkthrough");
  await has(".transport");
  await keys("End");
  await click("Stop");
  await see("Go on");
  yield ["a stopped walkthrough", [".coach-actions", ".transport"]];
}

export async function* longSearch(page, { click, has, keys, play }) {
  await holdAnswersOnDemand(page);
  await play(PUZZLES.unique);
  await has(".level .stars");
  await page.evaluate((hash) => Object.assign(window, { holdsAnswers: true }).location.assign(hash), CLUES.killer);
  await has(".statement");
  await keys("h");
  await has(".coach progress");
  yield ["a hint that waits for a long search", [".coach-actions", ...ADVICE]];
  await click("Cancel");
  await has(".flaw");
  yield ["a cancelled search", ADVICE];
}

export async function* dialogs(page, { click, has, keys, play }) {
  await play(PUZZLES.unique);
  await click("Menu");
  yield ["the menu"];
  for (const [name, part] of [["Share", ".qr svg"], ["Games", ".game"], ["Print", ".print-page svg"], ["Settings", ".switch"], ["Keys", ".keys"], ["About", ".about-list"]]) {
    await click(name);
    await has(`dialog ${part}`);
    yield [name];
    await keys("Escape");
    await click("Menu");
  }
  await click("Print");
  await click("Add a section");
  await page.locator(".print-pair input[type=radio]").last().check();
  await page.locator(".print-more summary").click();
  yield ["a book's options"];
  await keys("Escape");
  await click("New game");
  for (const tab of await page.locator(".tabs input").all()) {
    await tab.check();
    yield [`New game, ${await tab.evaluate((it) => it.parentElement.textContent)}`];
  }
  for (const name of ["Killer", "Kropki"]) await click(name, "switch");
  yield ["New game, a killer with dots"];
}

export async function* returning(page, { click, has, keys, play }) {
  const solving = [...PUZZLES.solution].flatMap((digit, at) => (PUZZLES.unique[at] === "." ? [change(at, 0, +digit)] : []));
  const save = saveText(PUZZLES.unique, 1, solving.slice(1), { rating: "easy 12", daily: 202609282, elapsed: 754_000 });
  await seedStorage(page, { ...seasonOfResults(Date.now()), [saveKey(PUZZLES.unique, 1)]: save });
  await play(PUZZLES.unique);
  yield ["a daily", [".daily-name", ".daily-button button"]];
  await cell(page, 1, 3).click();
  await keys("4");
  await has(".remark");
  yield ["the finish of a daily", [".results", ".coach-actions"]];
  await click("Your statistics");
  await has(".trend");
  yield ["statistics", [".totals"]];
  await page.getByRole("dialog").getByRole("button").last().click();
  await has(".day.solved");
  yield ["the calendar", [".month-head"]];
}

export async function* learning(page, { click, see, has, keys, play }) {
  await play(PUZZLES.unique);
  await click("Menu");
  await click("Learn");
  await see("Start the course");
  yield ["the contents of the course"];
  await page.locator(".chapter summary").nth(7).click();
  await page.locator(".chapter").nth(7).locator(".pick").nth(1).click();
  await see("The idea");
  yield ["a lesson", [".coach", ".study-buttons"]];
  await click("Drills");
  await see("Check");
  yield ["a drill", [".coach", ".pad", ".study-buttons"]];
  await keys("h h h");
  await see("Next drill");
  yield ["the end of a drill", [".coach", ".study-buttons"]];
  await click("Play a game");
  await has(".practising [aria-live] button");
  yield ["a practice game", [".practising", ".pad"]];
}

export async function* atTheBench(page, { click, has, keys, play, turnOn }) {
  await play(CHAIN);
  await click("Menu");
  await click("Settings");
  await turnOn("Expert’s bench");
  await keys("Escape");
  yield ["the bench with the pad", [".bench-tools", ...CONTROLS]];
  await click("Colours");
  yield ["the bench's colours", [".palette", ".pad", ".tools"]];
  await click("Links");
  yield ["the bench's links", [".link-kinds", ".pad", ".tools"]];
  await click("Steps");
  await click("All steps here");
  await has(".bench-list [aria-expanded]");
  yield ["the bench's list", [".list-head", ".bench-list"]];
  await keys("ArrowDown");
  yield ["a step from the bench's list", [".coach", ".step-row"]];
}
