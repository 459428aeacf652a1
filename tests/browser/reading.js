// What several tests ask for, and read off a page.
import assert from "node:assert/strict";

export const ROWS = ".section .rows li:not([hidden]) button";

export const MARKUP = ["--data", "builtin:demo", "--data", "tests/browser/markup"];

export async function assertText(page, selector, pattern) {
  assert.match(await page.locator(selector).first().innerText(), pattern);
}

export const countOf = (page, selector) => page.locator(selector).count();

export const viewOf = (page) => page.getAttribute(".map > g", "transform");

export const chosenRoomOf = async (page) =>
  Number(await page.getAttribute("[data-chosen]", "data-chosen"));
