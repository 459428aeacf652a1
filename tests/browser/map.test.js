// The map of `--html`.
import assert from "node:assert/strict";
import fs from "node:fs";
import { describe, after, before, it } from "node:test";
import { assertText, viewOf } from "./reading.js";
import { gameData, gameDataPath, needsGameData, startBrowser, withPage } from "./support.js";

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

describe("the page's map", () => {
  let browser;
  before(async () => {
    browser = await startBrowser();
  });
  after(() => browser.close());
  const open = (...given) => withPage(browser, ...given);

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
});
