// WebKitGTK's browser over WebDriver. Playwright drives only a WebKit of its own making.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 30_000;
/** WebDriver's name for the field that identifies an element. */
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
export const KEYS = { Shift: "\uE008", Control: "\uE009", Escape: "\uE00C", ArrowRight: "\uE014" };

/** Calls `attempt` until it no longer throws, and gives what it returns. */
export async function eventually(attempt) {
  for (const end = Date.now() + PATIENCE_MS; ; await sleep(100)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Runs in the page: the visible control that has this name, within the open dialog if there is one. */
function findControl(name) {
  const controls = (document.querySelector("dialog[open]") ?? document).querySelectorAll("button, label, textarea");
  const names = (it) => [it.ariaLabel, it.innerText?.split("\n")[0], it.labels?.[0]?.innerText];
  return [...controls].find((it) => it.checkVisibility() && names(it).some((text) => text?.trim() === name));
}

/** Starts the driver and a browser with an empty profile. */
export async function launch() {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], { stdio: "ignore" });

  async function request(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    assert(response.ok, `${path}: ${value?.error} ${value?.message}`);
    return value;
  }

  const options = { binary: process.env.MINIBROWSER, args: ["--automation"] };
  const { sessionId } = await eventually(() => request("GET", "status"))
    .then(() => request("POST", "session", { capabilities: { alwaysMatch: { "webkitgtk:browserOptions": options } } }))
    .catch((error) => (driver.kill(), Promise.reject(error)));
  const post = (path, body = {}) => request("POST", `session/${sessionId}/${path}`, body);
  const evaluate = (run, ...args) => post("execute/sync", { script: `return (${run})(...arguments)`, args });

  async function element(find, argument) {
    const found = await evaluate(find, argument);
    assert(found, `the page has no ${argument}`);
    return `element/${found[ELEMENT]}`;
  }
  const click = (find, argument) => eventually(async () => post(`${await element(find, argument)}/click`));

  return {
    evaluate,
    goto: (url) => post("url", { url }),
    reload: () => post("refresh"),
    resize: (width, height) => post("window/rect", { width, height }),
    screenshot: async () => Buffer.from(await request("GET", `session/${sessionId}/screenshot`), "base64"),
    press: (name) => click(findControl, name),
    pressCell: (place) => click((place) => document.querySelectorAll("[role=gridcell]")[place], place),
    /** Chooses the option of a list that has this value. */
    pick: (value) => click((value) => document.querySelector(`option[value="${value}"]`), value),
    type: (name, text) => eventually(async () => post(`${await element(findControl, name)}/value`, { text })),
    /** Holds `keys` down in order, and lets them go. */
    keys(...keys) {
      const each = (type, keys) => keys.map((value) => ({ type, value }));
      const actions = [...each("keyDown", keys), ...each("keyUp", keys.toReversed())];
      return post("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    async close() {
      await request("DELETE", `session/${sessionId}`).finally(() => driver.kill());
    },
  };
}
