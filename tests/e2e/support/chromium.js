import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

function onPath() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Launches the browser that $CHROMIUM names, or the one on PATH, or else an installed Chrome. */
export function launchOptions() {
  const executablePath = process.env.CHROMIUM ?? onPath();
  const args = ["--disable-background-networking", "--disable-gpu"];
  return executablePath ? { executablePath, args } : { channel: "chrome", args };
}
