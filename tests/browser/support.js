// Has the built program write a page, and opens it in a headless Chromium that loads nothing else.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

// The tests run from the checkout's root.
const program = path.resolve(process.env.SMTROID_PROGRAM || "build/release/smtroid");
const shared = path.resolve(process.env.SMTROID_SHARED || "../shared");

/** In the shared folder, or else where scripts/get-data puts it. */
export function gameDataPath(name) {
  const folder = path.join(shared, "data", name);
  return fs.existsSync(folder) ? folder : path.resolve("game-data", name);
}
export const gameData = (name) => ["--data", gameDataPath(name)];

/** The options of a test that skips without the data set. */
export const needsGameData = (name) => ({
  skip: !fs.existsSync(gameDataPath(name)) && "needs the games' data (run scripts/get-data)",
});

/** Returns its stdout. */
export function smtroid(words, input = "") {
  const env = { ...process.env, SMTROID_DATA: "builtin:demo" };
  const ran = spawnSync(program, words, { input, env, encoding: "utf8", maxBuffer: 1 << 28 });
  assert.ok(ran.stdout, ran.stderr || String(ran.error));
  return ran.stdout;
}

function findBrowser() {
  const found = process.env.PATH.split(path.delimiter)
    .flatMap((folder) =>
      ["chromium", "chromium-browser", "google-chrome"].map((name) => path.join(folder, name)),
    )
    .find((file) => fs.existsSync(file));
  assert.ok(found, "the tests of the page need chromium on the PATH");
  return found;
}

export const startBrowser = () => chromium.launch({ executablePath: findBrowser() });

/**
 * Calls `use` with the page and the command's results, and fails if the page then has logged
 * anything, thrown anything or asked for anything but its own file.
 */
export async function withPage(browser, words, use, { input, colorScheme, phone = false } = {}) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "smtroid-"));
  const url = pathToFileURL(path.join(folder, "page.html"));
  const page = await browser.newPage({
    viewport: phone ? { width: 390, height: 844 } : { width: 1400, height: 900 },
    hasTouch: phone,
    isMobile: phone,
    offline: true,
    colorScheme,
  });
  try {
    const { results } = JSON.parse(
      smtroid([...words, "--format", "json", "--html", path.join(folder, "page.html")], input),
    );
    page.setDefaultTimeout(60000);
    const faults = [];
    page.on("console", (message) => faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on(
      "request",
      (request) => request.url().split("#")[0] === url.href || faults.push(request.url()),
    );
    await page.goto(url.href);
    assert.deepEqual(faults, []);
    await use(page, results);
    assert.deepEqual(faults, []);
  } finally {
    await page.close();
    fs.rmSync(folder, { recursive: true });
  }
}
