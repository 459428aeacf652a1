// The map, with its controls, and the route and marks that are laid over it.
import { Camera } from "./camera.js";
import { button, html, svg } from "./dom.js";
import { DIRECTIONS, boxAround, cornersOf, groupBy, least, times } from "./geometry.js";
import { layOutGraph } from "./graph_layout.js";
import {
  MARKS,
  areasOf,
  drawJoins,
  drawNames,
  drawPin,
  drawRooms,
  fitNames,
} from "./map_drawing.js";
import { linePath, pointIn, wayThrough } from "./paths.js";
import { layOutTiles } from "./tile_layout.js";

/** The least scales, in pixels a tile, at which the rooms' names can be read. */
const READABLE = { tiles: 10, graph: 14 };
/** With more pins than this, their words would cover the map. */
const MOST_CAPTIONS = 8;
/** Tiles shown around whatever the map zooms to. */
const SURROUNDINGS = 5;
/** How each line of a wall's detail begins. */
const FIX = /^(opened|or) by /;
const ZOOM_STEP = 1.5;
/** From the most pressing. */
const URGENCY = ["blocked", "warning", "open", "note"];

/** @type {Map<Chart, Layout>} */
const layouts = new Map();

/** @param {Chart} chart */
function layoutOf(chart) {
  const hasTiles =
    2 * chart.rooms.filter((room) => room.tiles.length > 0).length > chart.rooms.length;
  const layout = layouts.get(chart) || (hasTiles ? layOutTiles(chart) : layOutGraph(chart));
  layouts.set(chart, layout);
  return layout;
}

export class MapView {
  /**
   * @param {Chart} chart
   * @param {Entry} entry
   * @param {(room: number) => void} onRoom
   */
  constructor(chart, entry, onRoom) {
    const layout = layoutOf(chart);
    this.layout = layout;
    this.chosen = svg("g");
    this.ahead = svg("path", { class: "route ahead" });
    this.behind = svg("path", { class: "route behind" });
    this.stride = svg("path", { class: "route stride" });
    this.pins = svg("g");
    this.player = svg("g");
    /**
     * The line of each step of the route.
     * @type {Point[][]}
     */
    this.lines = [];
    /**
     * The same as SVG paths, each from where the last one ended.
     * @type {string[]}
     */
    this.paths = [];

    const rooms = [
      ...drawRooms(layout, entry.reached),
      drawJoins(layout.joins, layout.tiled, "door"),
      this.chosen,
    ];
    // In a graph the route goes from box to box, and so passes under them.
    const route = [this.ahead, this.behind, this.stride];
    const names = svg("g", { class: "names" }, drawNames(layout));
    const drawing = svg("g", {}, [
      drawJoins(layout.joins, layout.tiled, "line"),
      ...(layout.tiled ? [...rooms, ...route] : [...route, ...rooms]),
      names,
      this.player,
      this.pins,
    ]);
    const frame = svg(
      "svg",
      { class: `map ${layout.tiled ? "tiles" : "graph"}`, role: "img", "aria-label": "Map" },
      [drawing],
    );
    this.camera = new Camera(frame, drawing, (scale) => {
      frame.style.setProperty("--pixel", String(1 / scale));
      frame.classList.toggle("close", scale >= (layout.tiled ? READABLE.tiles : READABLE.graph));
      if (layout.tiled) fitNames(names, layout, scale);
    });
    frame.addEventListener("click", ({ target }) => {
      const room = target instanceof Element && target.closest("[data-room]");
      if (!room || this.camera.dragged) return;
      this.choose(Number(room.getAttribute("data-room")));
      onRoom(Number(room.getAttribute("data-room")));
    });
    this.element = html("div", { class: "map-view" }, [
      frame,
      this.controls(),
      entry.reached.length > 0 &&
        html("div", { class: "legend" }, [
          html("span", { class: "swatch reached" }),
          entry.reachedLabel,
          html("span", { class: "swatch beyond" }),
          "Out of reach",
        ]),
    ]);
  }

  controls() {
    const areas = areasOf(this.layout).filter((area) => area.name);
    const menu = html(
      "select",
      { "aria-label": "Go to an area" },
      ["Go to an area", ...areas.map((area) => area.name)].map((name) =>
        html("option", {}, [name]),
      ),
    );
    menu.addEventListener("change", () => {
      if (menu.selectedIndex > 0) this.camera.fit(areas[menu.selectedIndex - 1].box);
    });
    return html("div", { class: "map-controls" }, [
      areas.length > 1 && menu,
      button({ "aria-label": "Zoom in", title: "Zoom in (+)" }, ["+"], () =>
        this.camera.zoom(ZOOM_STEP),
      ),
      button({ "aria-label": "Zoom out", title: "Zoom out (-)" }, ["−"], () =>
        this.camera.zoom(1 / ZOOM_STEP),
      ),
      button({ title: "Show the whole map (0)" }, ["All"], () => this.showAll()),
    ]);
  }

  /**
   * Returns whether the key means something to the map.
   * @param {KeyboardEvent} event
   */
  press({ key, shiftKey }) {
    const pan = shiftKey && DIRECTIONS[key.replace("Arrow", "").toLowerCase()];
    if (pan) this.camera.pan(times(pan, 80));
    else if (key === "+" || key === "=") this.camera.zoom(ZOOM_STEP);
    else if (key === "-") this.camera.zoom(1 / ZOOM_STEP);
    else if (key === "0") this.showAll();
    else return false;
    return true;
  }

  showAll() {
    this.showRooms([...this.layout.shapes.keys()], 0);
  }

  /**
   * @param {number[]} rooms
   * @param {number} margin
   */
  showRooms(rooms, margin = SURROUNDINGS) {
    const corners = [...new Set(rooms)]
      .flatMap((id) => this.shapesOf(id))
      .flatMap(({ box }) => cornersOf(box));
    if (corners.length === 0) return;
    const [own, all] = [
      boxAround(corners),
      boxAround(areasOf(this.layout).flatMap(({ box }) => cornersOf(box))),
    ];
    this.camera.fit({
      left: Math.max(all.left, own.left - margin),
      top: Math.max(all.top, own.top - margin),
      right: Math.min(all.right, own.right + margin),
      bottom: Math.min(all.bottom, own.bottom + margin),
    });
  }

  /**
   * The room's shape, if the map has it.
   * @param {number} room
   */
  shapesOf(room) {
    const shape = this.layout.shapes.get(room);
    return shape ? [shape] : [];
  }

  /** @param {number} room */
  choose(room) {
    const joins = this.layout.joins.filter((join) => join.rooms.includes(room));
    const wall = this.element.querySelector(`[data-room="${room}"] .wall`);
    this.chosen.replaceChildren(
      drawJoins(joins, this.layout.tiled, "far"),
      svg("path", {
        class: "chosen",
        "data-chosen": room,
        d: (wall && wall.getAttribute("d")) || "",
      }),
    );
  }

  /**
   * Pins the rows that have a mark and a place. If there are many, each room gets one pin.
   * @param {Row[]} rows
   */
  mark(rows) {
    const marked = rows.flatMap(({ at, mark, text, detail }) =>
      mark ? at.map((position) => ({ ...position, mark, text, detail })) : [],
    );
    const few = marked.length <= MOST_CAPTIONS;
    const groups = groupBy(marked, ({ room, node }) =>
      few && this.layout.tiled ? `${room}/${node}` : `${room}`,
    );
    this.pins.replaceChildren(
      ...[...groups.values()].flatMap((group, index) => {
        const { room, node, mark } = least(group, (one) => URGENCY.indexOf(one.mark));
        const fixes = new Set(
          group.flatMap(({ detail }) =>
            few && FIX.test(detail) ? detail.split("\n").map((line) => line.replace(FIX, "")) : [],
          ),
        );
        const captions = [...fixes].map((fix, at) => (at > 0 ? `or ${fix}` : fix));
        // Walls often lie side by side, so every other caption goes below its pin.
        const top = index % 2 === 0 ? -6 - 16 * captions.length : 30;
        return this.shapesOf(room).map((shape) => {
          const pin = drawPin(pointIn(shape, few ? node : null), mark, [
            svg("title", {}, [group.map((one) => one.text).join("\n")]),
            svg("path", { d: MARKS[mark].shape }),
            svg("text", { class: "sign" }, [MARKS[mark].sign]),
            ...captions.map((caption, line) =>
              svg("text", { class: "caption", y: top + 16 * line }, [caption]),
            ),
          ]);
          pin.setAttribute("data-room", String(room));
          return pin;
        });
      }),
    );
  }

  /** @param {Step[]} steps */
  setRoute(steps) {
    this.lines = steps.map((step) =>
      this.shapesOf(step.room).flatMap((shape) => wayThrough(shape, step.from, step.to)),
    );
    const areaOf = (/** @type {Step} */ step) =>
      this.shapesOf(step.room).map(({ room }) => room.area)[0];
    // A graph's areas lie in no order, so lines between them would hide it.
    this.paths = steps.map((step, index) => {
      const joined = index > 0 && (this.layout.tiled || areaOf(step) === areaOf(steps[index - 1]));
      return linePath([...(joined ? this.lines[index - 1].slice(-1) : []), ...this.lines[index]]);
    });
    this.ahead.setAttribute("d", this.paths.join(""));
    for (const line of [this.behind, this.stride]) line.removeAttribute("d");
    this.player.replaceChildren();
  }

  /**
   * @param {number} index
   * @param {Step} step
   */
  showStep(index, step) {
    const line = this.lines[index];
    this.behind.setAttribute("d", this.paths.slice(0, index + 1).join(""));
    this.stride.setAttribute("d", linePath([...(this.lines[index - 1] || []).slice(-1), ...line]));
    this.choose(step.room);
    if (line.length === 0) return;
    this.player.replaceChildren(
      drawPin(line[line.length - 1], "player", [svg("circle", { r: 7 })]),
    );
    this.camera.keepInView(line[line.length - 1]);
  }
}
