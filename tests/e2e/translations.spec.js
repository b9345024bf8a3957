// The page in its other languages.

import { isSplit, OF_A_LANGUAGE } from "./support/files.js";
import { boardDigits, button, cell, expect, expectClues, open, PUZZLES, test } from "./support/index.js";
import { layoutFaults } from "./support/layout.js";
import { host } from "./support/server.js";
import { TOURS } from "./support/states.js";
import { translator } from "./support/translated.js";

const [german, japanese] = ["de", "ja"].map(translator);
const named = (page, name, role = "button") => page.getByRole(role, { name }).first();
const expectLanguage = (page, tag) => expect(page.locator("html")).toHaveAttribute("lang", tag);

async function choose(page, words, language) {
  await named(page, words("Menu")).click();
  await named(page, words("Settings")).click();
  await named(page, words("Language"), "combobox").selectOption(language);
}

test.describe("in an Austrian browser", () => {
  test.use({ locale: "de-AT" });

  test("the page is German, and Settings changes that for good and in every tab", async ({ page, context }) => {
    const fetched = [];
    page.on("request", (request) => OF_A_LANGUAGE.test(request.url()) && fetched.push(request.url()));
    await open(page, `#p=${PUZZLES.unique}`);
    await expectLanguage(page, "de");
    await expect(cell(page, 1, 1)).toHaveAttribute("aria-label", /^Zeile 1, Spalte 1, 5/);
    await named(page, german("Explain")).click();
    await expect(page.locator(".coach")).toContainText(/Zeile|Spalte|Block/);
    expect(fetched).toEqual(isSplit() ? [expect.stringContaining("language_de")] : []);

    const other = await context.newPage();
    await open(other);
    await page.bringToFront();
    await choose(page, german, "日本語");
    await expect(named(page, japanese("Settings"), "heading")).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(named(page, japanese("Undo"))).toBeVisible();
    await named(page, japanese("Menu")).click();
    await named(page, japanese("Keys")).click();
    await expect(page.locator(".keys")).not.toHaveCount(0);
    await expect(page.getByRole("dialog")).not.toContainText(/。 /);
    await page.keyboard.press("Escape");
    await expectLanguage(other, "ja");
    await page.reload();
    await expectLanguage(page, "ja");
    await choose(page, japanese, "English");
    await page.keyboard.press("Escape");
    await expect(button(page, "Undo")).toBeVisible();
    expect(await boardDigits(page)).toBe(PUZZLES.unique);
  });

  test("a language that cannot be had leaves an English page that says so", async ({ page, context, problems }) => {
    test.skip(!isSplit(), "Only a release has parts.");
    await context.route(OF_A_LANGUAGE, (route) => route.abort());
    await open(page, `#p=${PUZZLES.unique}`);
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    await expectLanguage(page, "en");
    problems.length = 0;
  });

  test.describe("as an installed app", () => {
    test.use({ serviceWorkers: "allow" });

    test("only the language in use is stored, and it works without the server", async ({ page }) => {
      test.skip(!isSplit(), "Only a release has parts.");
      const site = await host({ cacheControl: "no-store" });
      const stored = () =>
        page.evaluate(async () => {
          const [name] = await caches.keys();
          const urls = name ? (await (await caches.open(name)).keys()).map(({ url }) => url) : [];
          return urls.flatMap((url) => url.match(/language_[a-z]+/) ?? []);
        });
      await page.goto(site.url);
      await expect.poll(stored).toEqual(["language_de"]).finally(() => site.close());
      await page.reload();
      await expectClues(page);
      await expectLanguage(page, "de");
    });
  });
});

// For a translator: TRANSLATION=fr npx playwright test translations -g fits
const { TRANSLATION } = process.env;
test.describe("the translation", () => {
  const PHONE = { width: 412, height: 915 };
  test.use({ locale: TRANSLATION, viewport: PHONE, hasTouch: true });

  for (const [name, tour] of TRANSLATION ? Object.entries(TOURS) : []) {
    test(`fits a small phone: ${name}`, async ({ page }) => {
      const faults = new Map();
      for await (const [state, inView] of tour(page, translator(TRANSLATION))) {
        const cut = await layoutFaults(page, { sizes: [[360, 640]], inView });
        for (const fault of cut) if (!faults.has(fault)) faults.set(fault, `${state}, ${fault}`);
        await page.screenshot({ path: `target/screens/${TRANSLATION}/${state}.png` });
        await page.setViewportSize(PHONE);
      }
      expect([...faults.values()]).toEqual([]);
    });
  }
});
