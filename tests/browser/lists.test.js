// The lists and tables of `--html`.
import assert from "node:assert/strict";
import { describe, after, before, it } from "node:test";
import { ROWS, MARKUP, assertText, countOf, chosenRoomOf } from "./reading.js";
import { startBrowser, withPage } from "./support.js";

describe("the page's lists", () => {
  let browser;
  before(async () => {
    browser = await startBrowser();
  });
  after(() => browser.close());
  const open = (...given) => withPage(browser, ...given);

  it("filters the sets of needs, and has a route for each", () =>
    open(["needs", "Fungus Gallery/Alcove Item"], async (page) => {
      await page.fill("input[type=search]", "powerbomb");
      assert.equal(await countOf(page, "tbody tr:not([hidden])"), 1);
      await page.click(ROWS);
      await assertText(page, ".route-view h2", /Route with set 2/);
    }));

  it("has a table of the sets for needs", () =>
    open(["needs", "Fungus Gallery/Alcove Item"], async (page) => {
      await assertText(page, ".section", /Necessary\s+Morph/);
      const cells = await page.$$eval("tr", (rows) =>
        rows.map((row) => [...row.cells].map((cell) => cell.textContent)),
      );
      assert.deepEqual(cells, [
        ["Set", "Bombs", "PowerBomb"],
        ["1", "✓", ""],
        ["2", "", "✓"],
      ]);
    }));

  it("filters softlocks, which lead to their room and their route in", () =>
    open(
      [
        "softlocks",
        "--to",
        "Crash Site/Ship",
        "--pickups",
        "--skill",
        "basic",
        "--avoid",
        "Boot Locker",
      ],
      async (page, [{ places, fatal }]) => {
        assert.equal(await countOf(page, ROWS), places.length + fatal.length);
        await page.selectOption("select[name=kind]", "fatal");
        assert.equal(await countOf(page, ROWS), fatal.length);
        await page.fill("input[type=search]", "no such thing");
        assert.equal(await countOf(page, `${ROWS}, .pin:not(.player)`), 0);
        await page.fill("input[type=search]", "SINKHOLE");
        await page.click(ROWS);
        await assertText(page, ".route-view", /Route in to Sinkhole/);
        assert.match(
          await page.textContent(`.room[data-room='${await chosenRoomOf(page)}'] title`),
          /Sinkhole/,
        );
      },
    ));

  it("filters the findings of an audit, which lead to their room", () =>
    open(["audit", ...MARKUP], async (page, [{ findings }]) => {
      assert.equal(await countOf(page, ROWS), findings.length);
      const errors = findings.filter((finding) => finding.severity === "error");
      await page.selectOption("select[name=severity]", "error");
      assert.ok(errors.length < findings.length);
      assert.equal(await countOf(page, ROWS), errors.length);
      await page.click(ROWS);
      assert.ok((await page.textContent("[aria-current]")).includes(errors[0].message));
      assert.equal(await chosenRoomOf(page), errors[0].roomId);
      await page.selectOption("select[name=severity]", { index: 0 });
      await page.click(` [data-room='${errors[0].roomId}']:has(.pin) path`);
      assert.equal(
        await countOf(page, ROWS),
        findings.filter(({ roomId }) => roomId === errors[0].roomId).length,
      );
      assert.equal(await countOf(page, "img"), 0);
      await page.locator("li:not([hidden]) .source").first().selectText();
      assert.match(await page.evaluate(() => String(getSelection())), /\.json:\d+$/);
      const clean = await page.$$eval(
        ".room",
        (rooms, faulty) =>
          rooms.map((room) => Number(room.dataset.room)).find((id) => !faulty.includes(id)),
        findings.map(({ roomId }) => roomId),
      );
      await page.dispatchEvent(`.room[data-room='${clean}'] .body`, "click");
      assert.equal(await countOf(page, ROWS), 0);
    }));

  it("lists findings without a map if the data does not load", () =>
    open(["audit", ...MARKUP, "--data", "tests/browser/broken"], async (page, [{ findings }]) => {
      assert.match((await page.locator(".remark").allInnerTexts()).join(), /No map/);
      assert.equal(await countOf(page, ".section .rows li"), findings.length);
      await page.$$eval(".section .rows li", (rows) => rows.forEach((row) => row.click()));
    }));

  it("shows the changes of a diff", () =>
    open(["diff", "builtin:demo", "demo/change"], async (page, [{ findings }]) => {
      assert.equal(await countOf(page, ".section .rows li"), findings.length);
      await page.click(ROWS);
      await assertText(page, "[aria-current]", /easier|harder|both/);
    }));

  it("lists what went wrong first for check", () =>
    open(["check", "tests/browser/markup/queries.json", ...MARKUP], async (page) => {
      await assertText(
        page,
        "nav h2",
        /4 answered as expected, 1 failed, 0 unknown, 1 with bad input/,
      );
      assert.deepEqual((await page.locator(".standing").allTextContents()).slice(0, 3), [
        "✕ bad input",
        "✕ failed",
        "✓",
      ]);
      await page.click("nav button >> nth=1");
      await assertText(page, ".remark", /expected no, but the answer is yes/);
    }));
});
