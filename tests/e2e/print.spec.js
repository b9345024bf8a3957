// The Print dialog, and the browser's own printing.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { JAPANESE_FONT, isSplit } from "./support/files.js";
import { PUZZLES, boardDigits, button, cell, expect, expectAccessible, open, test } from "./support/index.js";

const run = (program, args, input) => execFileSync(program, args, { input, stdio: "pipe", maxBuffer: 1 << 26 });
const textOf = (pdf) => run("pdftotext", ["-layout", "-", "-"], pdf).toString();
const pagesOf = (pdf) => textOf(pdf).split("\f").length - 1;

const preview = (page) => page.getByRole("img", { name: "The first page of puzzles" });

async function openDialog(page) {
  await open(page, `#p=${PUZZLES.unique}`);
  await button(page, "Menu").click();
  await button(page, "Print").click();
}

async function makePdf(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Make PDF").click()]);
  return { name: download.suggestedFilename(), pdf: readFileSync(await download.path()) };
}

test.skip(({ browserName }) => browserName === "firefox", "its driver reports no download and makes no PDF");

test("a pack for a class has its level, count, title and answers", async ({ page }) => {
  await openDialog(page);
  await page.getByRole("radio", { name: "Medium" }).check();
  await page.getByLabel("How many").fill("24");
  await page.getByLabel("Title").fill("Třída 5b".normalize("NFD"));
  await page.getByRole("radio", { name: "6" }).check();
  await page.getByRole("radio", { name: "A4" }).check();
  await expect(preview(page).getByLabel("Třída 5b")).toBeAttached();
  await expect(preview(page)).toHaveAttribute("aria-busy", "false");
  const shown = await preview(page).locator("g").evaluateAll((texts) => texts.map((text) => text.getAttribute("aria-label")));
  const { name, pdf } = await makePdf(page);

  expect(name).toBe("sudoku-24-medium.pdf");
  expect(pagesOf(pdf)).toBe(4 + 2);
  expect(textOf(pdf).match(/\d +Medium/g)).toHaveLength(48);
  const firstPage = run("pdftotext", ["-raw", "-l", "1", "-", "-"], pdf).toString();
  expect(firstPage.replace(/\s/g, "")).toBe(shown.join("").replace(/\s/g, ""));
  expect(textOf(pdf)).toContain("Třída 5b");
  expect(run("pdfinfo", ["-"], pdf).toString()).toContain("(A4)");
  await expect(page.getByText(`${name} is in your downloads.`)).toBeVisible();
  await expectAccessible(page);
});

test("a book mixes sections, and takes a font of the user's", async ({ page }) => {
  await openDialog(page);
  await page.getByLabel("How many").fill("3");
  await button(page, "Add a section").click();
  const second = page.getByRole("group", { name: "Section 2", exact: true });
  await second.getByRole("combobox").selectOption("pointing");
  await second.getByLabel("How many").fill("1");
  await page.getByLabel("Heading of section 1").fill("Разминка");
  for (const [sheet, book] of [["A4", "a5"], ["Letter", "6x9"]]) {
    await page.getByRole("radio", { name: sheet }).check();
    await page.getByRole("radio", { name: "Book" }).check();
    await expect(page.getByLabel("Book size")).toHaveValue(book);
  }
  await page.getByLabel("Title").fill("სუდოკუ");
  await expect(page.getByText("which the font cannot show")).toBeVisible();

  await page.getByText("More options").click();
  await page.getByRole("switch", { name: "Cover page" }).check();
  await page.getByLabel("First puzzle number").fill("51");
  await page.getByLabel("Footer").fill("");
  const picker = page.locator("dialog input[type=file]");
  await picker.setInputFiles("package.json");
  await expect(page.getByText("The file package.json is no TrueType or OpenType font")).toBeVisible();
  await picker.setInputFiles("crates/sheet/tests/fonts/two.ttc");
  await page.getByRole("combobox", { name: "Font" }).selectOption({ label: "Noto Sans Georgian Regular" });
  await expect(preview(page).getByLabel("სუდოკუ")).toBeAttached();
  await expectAccessible(page);

  // Closing the dialog loses no choice.
  await page.keyboard.press("Escape");
  await button(page, "Menu").click();
  await button(page, "Print").click();
  const { name, pdf } = await makePdf(page);
  expect(name).toBe("sudoku-4-mixed.pdf");
  expect(textOf(pdf)).toMatch(/სუდოკუ\s+Разминка +Puzzles 51 to 53 +3\s+Pointing.* Puzzle 54 +5\s+Answers +6/);
  expect(textOf(pdf)).not.toContain("Ninefold");
  expect(run("pdfinfo", ["-"], pdf).toString()).toContain("432 x 648");
});

test("Japanese words print in a font that is loaded only for them", async ({ page, context }) => {
  const loads = [];
  context.on("request", (request) => JAPANESE_FONT.test(request.url()) && loads.push(request.url()));
  await openDialog(page);
  await page.getByLabel("How many").fill("1");
  await makePdf(page);
  expect(loads).toEqual([]);

  await page.getByLabel("Title").fill("5年2組のナンプレ");
  const { pdf } = await makePdf(page);
  expect(textOf(pdf)).toContain("5年2組のナンプレ");
  expect(run("pdffonts", ["-"], pdf).toString()).toMatch(/NotoSansCJKjp.* yes yes yes/);
  expect(loads.length > 0).toBe(isSplit());
});

test("the board is saved as a light picture, with its marks and the drawn step", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await open(page, `#p=${PUZZLES.noSingles}`);
  /** For each cell, how many of its pixels are dark and how many have a hue. */
  const savedCells = async () => {
    await button(page, "Menu").click();
    await button(page, "Share").click();
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save as picture").click()]);
    await expect(page.getByText("sudoku.png is in your downloads.")).toBeVisible();
    await page.keyboard.press("Escape");
    return page.evaluate(async (base64) => {
      const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (it) => it.charCodeAt(0))]));
      const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d", { willReadFrequently: true });
      context.drawImage(picture, 0, 0);
      return Array.from({ length: 81 }, (_, at) => {
        const { data } = context.getImageData(60 + (at % 9) * 150, 60 + Math.floor(at / 9) * 150, 130, 130);
        const counts = { dark: 0, hued: 0 };
        for (let red = 0; red < data.length; red += 4) {
          counts.dark += data[red + 1] < 160;
          counts.hued += Math.abs(data[red] - data[red + 2]) > 30;
        }
        return counts;
      });
    }, readFileSync(await download.path()).toString("base64"));
  };
  await cell(page, 1, 1).click();
  const plain = await savedCells();
  expect(plain.map(({ dark }) => dark > 0)).toEqual([...PUZZLES.noSingles].map((digit) => digit !== "."));
  expect(plain.filter(({ hued }) => hued > 0)).toEqual([]);

  for (let press = 0; press < 3; press++) await button(page, "Explain").click();
  await expect(page.locator(".board .pencil .tint-bad").first()).toBeVisible();
  const tinted = await page.getByRole("gridcell").evaluateAll((cells) => cells.map((it) => !!it.querySelector("[class*=tint-]")));
  const written = (await page.getByRole("gridcell").allInnerTexts()).map((text) => text.trim() !== "");
  const explained = await savedCells();
  expect(explained.map(({ dark }) => dark > 0)).not.toEqual(plain.map(({ dark }) => dark > 0));
  expect(explained.filter(({ dark }, at) => written[at] && dark === 0)).toEqual([]);
  expect(explained.filter(({ hued }, at) => tinted[at] && hued < 100)).toEqual([]);
});

test("the QR code on a printed puzzle opens that puzzle", async ({ page, browser }, testInfo) => {
  await openDialog(page);
  const address = page.url().split("#")[0];
  // Sites add such a query to the links that they show. It is too long for a code.
  await page.evaluate((query) => history.replaceState(null, "", query), `?from=${"x".repeat(120)}`);
  await page.getByRole("radio", { name: "This puzzle" }).check();
  await page.getByRole("switch", { name: "QR codes" }).check();
  const { pdf } = await makePdf(page);
  const picture = testInfo.outputPath("page");
  run("pdftoppm", ["-r", "200", "-gray", "-singlefile", "-", picture], pdf);
  const link = run("zbarimg", ["--quiet", "--raw", "--nodbus", `${picture}.pgm`]).toString().trim();
  expect(link).toBe(`${address}#p=${PUZZLES.unique.replaceAll(".", "0")}`);

  const phone = await browser.newPage();
  await phone.goto(link);
  await expect.poll(() => boardDigits(phone)).toBe(PUZZLES.unique);
  await phone.close();
});

test("a bad title or count is refused, and a long pack can be cancelled", async ({ page }) => {
  const downloads = [];
  page.on("download", (download) => downloads.push(download.suggestedFilename()));
  await openDialog(page);
  await page.getByLabel("Title").fill("<b>스도쿠");
  await button(page, "Make PDF").click();
  await expect(page.getByText('The title has "스" (U+C2A4), which the font cannot show')).toBeVisible();
  await expect(page.getByLabel("Title")).toHaveValue("<b>스도쿠");

  await page.getByLabel("Title").fill("Journey");
  await page.getByLabel("How many").fill("0");
  await button(page, "Make PDF").click();
  await expect(page.getByText("A pack has from 1 to 1000 puzzles.")).toBeVisible();

  await page.getByRole("radio", { name: "Extreme" }).check();
  await page.getByLabel("How many").fill("1000");
  await button(page, "Make PDF").click();
  await expect(page.getByRole("progressbar")).toHaveAttribute("max", "1000");
  await button(page, "Cancel").click();
  await page.getByLabel("How many").fill("1");
  await makePdf(page);
  expect(downloads).toEqual(["sudoku-1-extreme.pdf"]);
});

test("the browser prints a game as one page with nothing but the grid", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await open(page, `#p=${PUZZLES.unique}`);
  await cell(page, 1, 3).click();
  await page.keyboard.press("4");
  const expectGrid = async (options) => {
    const pdf = await page.pdf(options);
    expect(pagesOf(pdf)).toBe(1);
    expect(textOf(pdf).replace(/\s/g, "")).toBe(PUZZLES.unique.replace(".", "4").replaceAll(".", ""));
  };
  await expectGrid({ format: "A4" });
  await button(page, "Menu").click();
  await expectGrid({ format: "Letter", landscape: true });
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: /^Pause/ }).click();
  await expectGrid({ format: "A5" });
});
