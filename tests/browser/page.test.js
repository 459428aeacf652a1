// `--html`, as a reader follows an answer in it.
import assert from "node:assert/strict";
import fs from "node:fs";
import { describe, after, before, it } from "node:test";
import { ROWS, MARKUP, assertText, countOf, viewOf, chosenRoomOf } from "./reading.js";
import { smtroid, startBrowser, withPage } from "./support.js";

const FURNACE = [
  "reach",
  "Furnace Walk/Right Door",
  "--from",
  "Pump Station/Recharger",
  "--items",
  "ETank",
  "--skill",
  "basic",
];

describe("the page", () => {
  let browser;
  before(async () => {
    browser = await startBrowser();
  });
  after(() => browser.close());
  const open = (...given) => withPage(browser, ...given);

  it("steps through a route by keyboard and by click", () =>
    open(["beat", "--skill", "basic"], async (page, [{ route }]) => {
      const visited = [];
      for (let number = 0; number < route.length; await page.keyboard.press("ArrowRight")) {
        const shown = await page.evaluate(() =>
          [".counter", ".step-card h3", ".step-card .strat"].map(
            (part) => document.querySelector(part).textContent,
          ),
        );
        const now = Number(shown[0].match(/\d+/));
        assert.ok(now > number);
        number = now;
        assert.deepEqual(shown, [
          `Step ${now} of ${route.length}`,
          route[now - 1].room,
          route[now - 1].strat,
        ]);
        visited.push(route[now - 1]);
      }
      assert.deepEqual(
        route.filter((step) => !step.implicit && !visited.includes(step)),
        [],
      );

      await page.keyboard.press("Home");
      await page.keyboard.press("]");
      await assertText(page, ".step-card", /Antenna Hut[^]*GET Morph/);
      await page.click("[aria-label='Last step']");
      await assertText(page, ".step-card", /Take Off[^]*crash-site\.json:\d+/);
      await page.click(".room:has(title:text-matches('^Bomb Vault')) .body");
      await assertText(page, ".step-card h3", /Bomb Vault/);
      assert.equal(
        await chosenRoomOf(page),
        route.find((step) => step.room === "Bomb Vault").roomId,
      );
      await page.click(".step >> nth=0");
      await assertText(page, ".counter", /^Step 1 /);
    }));

  it("shows a strat's items, tricks and note, and the tightest moment", () =>
    open(
      ["reach", "Furnace Walk/Right Door", "--from", "Pump Station/Recharger", "--items", "Morph"],
      async (page, [{ route }]) => {
        const lowest = Math.min(...route.map((step) => step.after.energy));
        await assertText(
          page,
          ".tightest",
          new RegExp(`energy ${lowest}, at step \\d+ in Furnace Walk`),
        );
        await page.click(".tightest");
        await assertText(
          page,
          ".step-card",
          /Mockball Under the Vents[^]*Morph[^]*canMockball[^]*energy 99 -> /,
        );
        await assertText(page, ".step-card .note", /\w+ \w+/);
        await assertText(page, ".readings b", new RegExp(`^${lowest}$`));
      },
    ));

  it("shades what a no leaves within reach, and marks what blocks", () =>
    open(
      ["reach", "Bomb Vault/Item", "--items", "Morph", "--skill", "basic"],
      async (page, [{ missing }]) => {
        const shut = await page.locator(".room.shut title").allTextContents();
        assert.ok(
          shut.includes("Bomb Vault (Caverns)") && !shut.includes("Fungus Gallery (Caverns)"),
        );
        assert.match(
          await page.locator(".pin.blocked").first().textContent(),
          /Fungus Gallery.*Missile/s,
        );
        await assertText(page, ".section", new RegExp(`Missing\\s+${missing[0].text}`));
      },
    ));

  for (const phone of [false, true]) {
    const size = phone ? "on a phone" : "on a desktop";

    it(`gives each wall its fix, with "or" between alternatives, ${size}`, () =>
      open(
        FURNACE,
        async (page, [{ missing, blocked }]) => {
          const walls = page.locator(".section:has(summary:text('Blocked at')) li");
          assert.equal(await walls.count(), new Set(blocked.map(({ strat }) => strat)).size);
          assert.match(
            await walls.innerText(),
            new RegExp(`Furnace Walk[^]*opened by ${missing[0].text}\\s+or by 3 more`),
          );
          assert.match(
            (await page.locator(".caption").allTextContents()).join(),
            /Varia,or 3 more/,
          );
          await assertText(page, ".route-view h2", /Route to where it is blocked/);
        },
        { phone },
      ));

    it(`goes to the next pickup, and has a link to each step, ${size}`, () =>
      open(
        ["beat", "--skill", "basic"],
        async (page) => {
          await page.click("[aria-label='Next pickup or boss']");
          await assertText(page, ".step-card", /GET Morph/);
          const [link, counter] = [page.url(), await page.innerText(".counter")];
          await page.goto(link.split("#")[0]);
          await assertText(page, ".counter", /^Step 1 /);
          await page.goto(link);
          await page.reload();
          assert.equal(await page.innerText(".counter"), counter);
          assert.equal(await countOf(page, "a"), 0);
        },
        { phone },
      ));

    it(`brings the list to a step that it shows after a click on the plot, ${size}`, () =>
      open(
        ["beat", "--skill", "basic"],
        async (page) => {
          const { width } = await page.locator(".tracks").boundingBox();
          for (let tenth = 1; tenth < 10; ++tenth) {
            await page.click(".tracks", { position: { x: (width * tenth) / 10, y: 10 } });
            const number = await page.innerText(".steps [aria-current] .number");
            await assertText(page, ".counter", new RegExp(`^Step ${number} `));
            const [item, list] = await Promise.all(
              [".steps [aria-current]", ".steps"].map((part) => page.locator(part).boundingBox()),
            );
            assert.ok(item.y >= list.y - 1 && item.y + item.height <= list.y + list.height + 1);
          }
        },
        { phone },
      ));
  }

  it("fits the map and the whole step card on a phone, and lets a swipe scroll", () =>
    open(
      ["beat", "--skill", "basic"],
      async (page) => {
        await page.click("[aria-label='Next pickup or boss']");
        await page.evaluate(() => window.scrollTo(0, 0));
        const card = await page.locator(".step-card").boundingBox();
        assert.ok(card.y + card.height <= page.viewportSize().height);
        assert.ok(await page.$eval(".step-card", (own) => own.scrollHeight <= own.clientHeight));
        const touch = await page.context().newCDPSession(page);
        for (const part of [".map", ".tracks"]) {
          await page.locator(part).scrollIntoViewIfNeeded();
          const state = async () => [await viewOf(page), await page.innerText(".counter")];
          const [before, scrolled] = [await state(), await page.evaluate(() => window.scrollY)];
          const { x, y, height } = await page.locator(part).boundingBox();
          const send = (type, touchPoints) =>
            touch.send("Input.dispatchTouchEvent", { type, touchPoints });
          const fingerAt = (up) => [{ x: x + 60, y: y + height / 2 - up }];
          await send("touchStart", fingerAt(0));
          await send("touchMove", fingerAt(30));
          await send("touchMove", fingerAt(60));
          // waitForFunction polls with eval, which the page forbids.
          const hasScrolled = () => page.evaluate((old) => window.scrollY > old, scrolled);
          for (let tries = 0; !(await hasScrolled()); ++tries) {
            assert.ok(tries < 600, `a swipe on ${part} does not scroll`);
            await page.waitForTimeout(100);
          }
          // A finger that is still moving would fling the page on, into the next swipe.
          await page.waitForTimeout(200);
          await send("touchEnd", []);
          assert.deepEqual(await state(), before);
        }
      },
      { phone: true },
    ));

  it("has a link to each answer", () =>
    open(["check", "demo/queries.json"], async (page) => {
      await page.click("nav button >> nth=2");
      const headline = await page.innerText("h1");
      await page.reload();
      assert.equal(await page.innerText("h1"), headline);
    }));

  it("shows each softlock's own route in", () =>
    open(
      ["softlocks", "--items", "Morph,Missile", "--skill", "basic", "--lose", "missiles,energy"],
      async (page, [{ places }]) => {
        assert.ok(places.length > 1);
        for (const row of await page.locator(ROWS).all()) {
          await row.click();
          const place = (await row.locator(".text").innerText()).replace("stuck at ", "");
          assert.ok((await page.innerText(".route-view h2")).startsWith(`Route in to ${place}:`));
        }
      },
    ));

  it("shows markup in names and notes as text", () =>
    open(["check", "tests/browser/markup/queries.json", ...MARKUP], async (page) => {
      let seen = "";
      for (const answer of await page.locator("nav button").all()) {
        await answer.click();
        seen += await page.evaluate(() =>
          [document.querySelector("h1"), ...document.querySelectorAll(".step")]
            .map((part) => {
              part.click();
              return document.querySelector("main").textContent;
            })
            .join(),
        );
        assert.equal(await countOf(page, "img, a, [onload], [onerror]"), 0);
      }
      for (const name of ["Query", "Hut", "Area", "Item", "Strat", "Back", "Notable", "Nowhere"])
        assert.ok(seen.includes(`${name} </script><!--<img src=x onerror=smuggled=1>`), name);
      assert.ok(seen.includes('<svg onload=smuggled=1> "REPORT"'));
      assert.equal(await page.evaluate(() => window.smuggled), undefined);
    }));

  it("opens for every other command", async () => {
    await open(["check", "demo/queries.json"], async (page, results) => {
      const headlines = await page.$$eval("nav button", (answers) =>
        answers.map((answer) => {
          answer.click();
          return document.querySelector("h1 .verdict").textContent;
        }),
      );
      assert.deepEqual(
        headlines,
        results.map((result) => result.verdict),
      );
    });
    const saved = smtroid(["beat", "--format", "json"]);
    await open(
      ["verify", "-"],
      (page) => assertText(page, "h1", /holds yes; its route was replayed/),
      {
        input: saved,
      },
    );
    await open(["serve"], (page) => assertText(page, "h1", /can beat/), {
      input: '{"ask": "beat"}',
    });
    await open(["beat", "--spoilers", "places"], (page) => assertText(page, ".steps", /an item/));
    await open(["beat", "--spoilers", "none"], async (page) =>
      assert.equal(await countOf(page, ".map"), 0),
    );
  });

  it("shows the age and each return to Root, and does not link every place to it", () =>
    open(
      [
        "beat",
        "--seed",
        "tests/region/ocarina/seeds/kingdom_log.json",
        "--data",
        "tests/worlds/kingdom",
      ],
      async (page, [{ route }]) => {
        const steps = await page.locator(".step").allTextContents();
        assert.deepEqual(
          steps.filter((step) => !/child|adult/.test(step)),
          [],
        );
        const returns = route.filter((step) => step.strat === "Return to Root").length;
        assert.ok(returns > 0);
        assert.equal(steps.filter((step) => step.includes("Return to Root")).length, returns);
        assert.ok((await page.getAttribute(".join.far", "d")).split("M").length < 5);
      },
    ));

  it("cites the rule of each step of Ocarina of Time", () =>
    open(
      [
        "reach",
        "KF Kokiri Sword Chest",
        "--seed",
        "tests/region/ocarina/seeds/kingdom_log.json",
        "--data",
        "tests/worlds/kingdom",
      ],
      async (page) => {
        await assertText(page, ".step-card", /age\s+child/);
        await page.keyboard.press("End");
        await assertText(page, ".step-card .note", /^Rule: /);
        const [, file, line] = (await page.innerText(".step-card")).match(/(World\/.*json):(\d+)/);
        const lines = fs.readFileSync(`tests/worlds/kingdom/${file}`, "utf8").split("\n");
        assert.match(lines[line - 1], /"KF Kokiri Sword Chest"/);
      },
    ));
});
