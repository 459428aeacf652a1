// `--html`, as a reader uses it.
import assert from "node:assert/strict";
import fs from "node:fs";
import { describe, after, before, it } from "node:test";
import {
  gameData,
  gameDataPath,
  needsGameData,
  smtroid,
  startBrowser,
  withPage,
} from "./support.js";

const ROWS = ".section .rows li:not([hidden]) button";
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
const MARKUP = ["--data", "builtin:demo", "--data", "tests/browser/markup"];

async function assertText(page, selector, pattern) {
  assert.match(await page.locator(selector).first().innerText(), pattern);
}
const countOf = (page, selector) => page.locator(selector).count();
const viewOf = (page) => page.getAttribute(".map > g", "transform");
const chosenRoomOf = async (page) =>
  Number(await page.getAttribute("[data-chosen]", "data-chosen"));

/** The corner of each tile that is drawn, with its room's name. */
const tilesOf = (page) =>
  page.$$eval(".room", (rooms) =>
    rooms.flatMap((room) =>
      room
        .querySelector(".body")
        .getAttribute("d")
        .match(/-?\d+,-?\d+/g)
        .map((corner) => [corner, room.querySelector("title").textContent]),
    ),
  );

/** A seed in which each sideways door of a few areas leads where another one did. */
function shuffledMap() {
  const doors = ["brinstar/green", "crateria/central", "maridia/inner", "norfair/east"]
    .flatMap(
      (file) =>
        JSON.parse(fs.readFileSync(`${gameDataPath("sm-current")}/connection/${file}.json`))
          .connections,
    )
    .filter(
      (door) => door.connectionType === "HorizontalDoor" && door.direction === "Bidirectional",
    );
  const endOf = (index, side) => {
    const end = doors[index % doors.length].nodes.find((node) => node.position === side);
    return [end.roomid, end.nodeid];
  };
  return JSON.stringify({
    connections: doors.map((_, index) => [endOf(index, "left"), endOf(index + 17, "right")]),
  });
}

const boxesOf = (page) =>
  page.$$eval(".graph .body", (bodies) =>
    bodies.map((body) => body.getBoundingClientRect().toJSON()),
  );

function assertNoOverlap(boxes) {
  assert.ok(boxes.length > 100);
  const apart = (a, b) => a.x + a.width <= b.x || a.y + a.height <= b.y;
  assert.deepEqual(
    boxes.filter((a) => boxes.some((b) => a !== b && !apart(a, b) && !apart(b, a))),
    [],
  );
}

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
          for (const [type, up] of [
            ["touchStart", 0],
            ["touchMove", 30],
            ["touchMove", 60],
            ["touchEnd"],
          ]) {
            const touchPoints = up === undefined ? [] : [{ x: x + 60, y: y + height / 2 - up }];
            await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
          }
          // waitForFunction polls with eval, which the page forbids.
          const hasScrolled = () => page.evaluate((old) => window.scrollY > old, scrolled);
          for (let tries = 0; !(await hasScrolled()); ++tries) {
            assert.ok(tries < 600, `a swipe on ${part} does not scroll`);
            await page.waitForTimeout(100);
          }
          assert.deepEqual(await state(), before);
        }
      },
      { phone: true },
    ));

  it("keeps the focus on the menu of areas", () =>
    open(["list", "rooms"], async (page) => {
      await page.focus("[aria-label='Go to an area']");
      const views = [await viewOf(page)];
      for (let area = 0; area < 2; ++area) {
        await page.keyboard.press("ArrowDown");
        views.push(await viewOf(page));
      }
      assert.equal(new Set(views).size, 3);
    }));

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

  it("pans, zooms, and is light or dark", () =>
    open(
      ["list", "rooms"],
      async (page) => {
        const views = [await viewOf(page)];
        for (const act of [
          () => page.click("[aria-label='Zoom in']"),
          () => page.keyboard.press("Shift+ArrowDown"),
          () =>
            page.dragAndDrop(".map", ".map", {
              sourcePosition: { x: 20, y: 20 },
              targetPosition: { x: 90, y: 60 },
            }),
          () => page.dispatchEvent(".map", "wheel", { deltaY: 200 }),
        ]) {
          await act();
          views.push(await viewOf(page));
        }
        assert.equal(new Set(views).size, views.length);
        await page.keyboard.press("0");
        assert.equal(await viewOf(page), views[0]);

        const paper = () => page.$eval("body", (body) => getComputedStyle(body).backgroundColor);
        assert.notEqual(await paper(), "rgb(255, 255, 255)");
        await page.click(".theme");
        assert.equal(await paper(), "rgb(255, 255, 255)");
      },
      { colorScheme: "dark" },
    ));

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

  it(
    "draws the whole game with no overlaps, and with its doors meeting",
    needsGameData("sm-current"),
    () =>
      open(
        ["beat", "--skill", "hard", "--timeout", "900", ...gameData("sm-current")],
        async (page, [{ route }]) => {
          const tiles = await tilesOf(page);
          assert.equal(new Map(tiles).size, tiles.length);
          assert.ok(new Set(tiles.map(([, room]) => room)).size > 250);
          // Lifts, and the few ways that the game's own geometry does not close.
          assert.ok((await page.getAttribute(".join.line", "d")).split("M").length < 15);
          const rowOf = (room) =>
            Number(tiles.find(([, name]) => name.startsWith(room))[0].split(",")[1]);
          const rows = [
            "Landing Site",
            "Mother Brain Room",
            "Big Pink",
            "Business Center",
            "Ridley's Room",
          ].map(rowOf);
          assert.deepEqual(
            rows,
            [...rows].sort((a, b) => a - b),
          );
          await page.keyboard.press("+");
          assert.ok(await page.locator(".room-name", { hasText: "Landing" }).isVisible());
          await page.keyboard.press("]");
          const step = route[Number((await page.innerText(".counter")).match(/\d+/)) - 1];
          assert.equal(
            await page.getAttribute(".step-card a", "href"),
            `https://maprando.com/logic/room/${step.roomId}/${step.from}/${step.to}/${step.stratId}`,
          );
          await page.keyboard.press("End");
          await assertText(page, ".counter", new RegExp(`Step ${route.length} of`));
        },
      ),
  );

  it("draws a shuffled map with no overlaps", needsGameData("sm-current"), () =>
    open(["list", "rooms", "--seed", shuffledMap(), ...gameData("sm-current")], async (page) => {
      const tiles = await tilesOf(page);
      assert.equal(new Map(tiles).size, tiles.length);
    }),
  );

  it("draws data without tiles as a graph", needsGameData("sm-v0.10"), () =>
    open(["list", "rooms", ...gameData("sm-v0.10")], async (page, rooms) => {
      const boxes = await boxesOf(page);
      assert.equal(boxes.length, rooms.length);
      assertNoOverlap(boxes);
    }),
  );

  it("draws Ocarina of Time as a graph", needsGameData("oot-8.2"), () =>
    open(["reach", "KF Kokiri Sword Chest", ...gameData("oot-8.2")], async (page) =>
      assertNoOverlap(await boxesOf(page)),
    ),
  );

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
