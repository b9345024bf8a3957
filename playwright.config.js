import { availableParallelism } from "node:os";

import { defineConfig } from "@playwright/test";

import { launchOptions } from "./tests/e2e/support/chromium.js";
import { PORT } from "./tests/e2e/support/server.js";

const baseURL = `http://127.0.0.1:${PORT}/`;

// Playwright drives the ordinary Firefox that $IN_FIREFOX names over WebDriver BiDi.
const firefox = process.env.IN_FIREFOX;
// Scrollbars take no room, as on a phone.
const firefoxUserPrefs = { "ui.useOverlayScrollbars": 1, "widget.gtk.overlay-scrollbars.enabled": true };
const browser = firefox
  ? { browserName: /** @type {const} */ ("firefox"), channel: "moz-firefox", launchOptions: { executablePath: firefox, firefoxUserPrefs } }
  : { launchOptions: launchOptions() };

export default defineConfig({
  testDir: "tests/e2e",
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Playwright would leave half of the cores idle.
  workers: Math.min(availableParallelism(), 8),
  // A test that passes only at the second try is listed as flaky.
  retries: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL,
    actionTimeout: 20_000,
    ...browser,
    // A service worker would hide requests from `page.route`. The offline tests allow it.
    serviceWorkers: "block",
  },
  webServer: { command: "node tests/e2e/support/server.js", url: baseURL },
});
