// Draws a layout: its rooms, doors and names, and the pins that mark places on it.
import { svg } from "./dom.js";
import {
  boxAround,
  centralCell,
  cornersOf,
  groupBy,
  keyOf,
  least,
  middleOfBox,
  plus,
} from "./geometry.js";
import { cellsPath, joinPath, outlinePath, pointIn } from "./paths.js";

/** One for each of the first areas; later ones take them again, lighter. */
const HUES = [180, 265, 130, 8, 48, 210, 320];
/** The size of a room's name, and the width of its average letter, in tiles; and its least size on the screen. */
const LETTER = { size: 0.18, width: 0.1, boxed: 0.36, pixels: 9 };

/** Each kind of mark has a shape and a sign as well as a colour. */
export const MARKS = {
  open: { sign: "✓", shape: "M-8,0a8,8 0 1,0 16,0a8,8 0 1,0 -16,0" },
  blocked: { sign: "✕", shape: "M-8,-8h16v16h-16z" },
  warning: { sign: "!", shape: "M0,-11L10,8H-10z" },
  note: { sign: "i", shape: "M0,-10L10,0L0,10L-10,0z" },
};

/**
 * @param {string} text
 * @param {number} width In letters.
 */
function wrap(text, width) {
  const lines = [""];
  for (const word of text.split(" ")) {
    const joined = `${lines[lines.length - 1]} ${word}`.trim();
    if (joined.length <= width || joined === word) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines;
}

/**
 * The longest row of cells has the most room for a name. Of several, this is the central one.
 * @param {Point[]} cells
 * @returns {Box}
 */
function widestRun(cells) {
  const inside = new Set(cells.map(keyOf));
  const middle = centralCell(cells)[1];
  const runs = cells.map(([left, top]) => {
    let right = left + 1;
    while (inside.has(keyOf([right, top]))) ++right;
    return { left, top, right, bottom: top + 1 };
  });
  return least(runs, (run) => run.left - run.right + Math.abs(run.top - middle) / 1000);
}

/**
 * @param {Shape} shape
 * @param {boolean} tiled
 * @param {number} size Of its letters, in tiles.
 */
function drawName({ room, cells, box }, tiled, size = tiled ? LETTER.size : LETTER.boxed) {
  const run = tiled ? widestRun(cells) : box;
  const lines = wrap(
    room.name,
    (run.right - run.left - 0.1) / ((size * LETTER.width) / LETTER.size),
  );
  const [x, y] = middleOfBox(run);
  const fitted = tiled && size > LETTER.size ? size : Math.min(size, 0.85 / lines.length);
  // A route runs through the middle of a tile, so there the name keeps to the top.
  const first = tiled ? run.top + 1.1 * fitted : y + (0.9 - 0.55 * lines.length) * fitted;
  return svg(
    "text",
    { class: "room-name", "font-size": fitted },
    lines.map((line, index) => svg("tspan", { x, y: first + 1.1 * fitted * index }, [line])),
  );
}

/**
 * The cells of the room's nodes that are within reach, and those that belong to no node.
 * @param {Shape} shape
 * @param {Position[]} reached
 */
function cellsWithinReach(shape, reached) {
  const keysOf = (/** @type {(id: number) => boolean} */ wanted) =>
    new Set([...shape.nodes].flatMap(([id, { cells }]) => (wanted(id) ? cells.map(keyOf) : [])));
  const [within, claimed] = [
    keysOf((id) => reached.some(({ node }) => node === id)),
    keysOf(() => true),
  ];
  return shape.cells.filter((cell) => within.has(keyOf(cell)) || !claimed.has(keyOf(cell)));
}

/**
 * @param {Shape} shape
 * @param {boolean} tiled
 * @param {Position[] | null} reached Null if reach is beside the point.
 */
function drawRoom(shape, tiled, reached) {
  const { room, box, cells } = shape;
  const body = tiled
    ? cellsPath(cells)
    : `M${box.left},${box.top}H${box.right}V${box.bottom}H${box.left}z`;
  const shut = reached !== null && reached.length === 0;
  const locations = tiled ? room.nodes.filter((node) => node.location) : [];
  return svg("g", { class: `room${shut ? " shut" : ""}`, "data-room": room.id }, [
    svg("title", {}, [room.area ? `${room.name} (${room.area})` : room.name]),
    svg("path", { class: reached ? "body beyond" : "body", d: body }),
    reached &&
      !shut &&
      svg("path", {
        class: "reached",
        d: tiled ? cellsPath(cellsWithinReach(shape, reached)) : body,
      }),
    svg("path", { class: "wall", d: tiled ? outlinePath(cells) : body }),
    ...locations.map((node) => {
      const [cx, cy] = plus(pointIn(shape, node.id), [0.27, 0.27]);
      return svg("circle", { class: "location", cx, cy, r: 0.12 });
    }),
  ]);
}

/**
 * On a map of tiles, the name goes in the empty space nearest to the middle of the area.
 * @param {string} name
 * @param {Box} box
 * @param {Set<number> | null} taken The cells that are not free. The name's are added.
 */
function drawAreaName(name, box, taken) {
  if (!taken)
    return svg("text", { class: "area-name", x: box.left, y: box.top - 0.5, "font-size": 1.1 }, [
      name,
    ]);
  const size = Math.min(1.5, Math.max(0.4, (box.right - box.left) / 16));
  const [width, height] = [Math.ceil(name.length * size * 0.78) + 2, Math.ceil(size + 0.5)];
  const cellsFrom = (/** @type {Point} */ corner) =>
    Array.from({ length: width * height }, (_, at) =>
      plus(corner, [at % width, Math.floor(at / width)]),
    );
  /** @type {Point[]} */
  const corners = [];
  for (let y = box.top - height; y <= box.bottom; ++y) {
    for (let x = box.left - width; x <= box.right; ++x) corners.push([x, y]);
  }
  const [middleX, middleY] = middleOfBox(box);
  const away = (/** @type {Point} */ [x, y]) =>
    Math.hypot(x + width / 2 - middleX, y + height / 2 - middleY);
  const corner = corners
    .sort((a, b) => away(a) - away(b))
    .find((one) => !cellsFrom(one).some((cell) => taken.has(keyOf(cell))));
  if (!corner) return null;
  for (const cell of cellsFrom(corner)) taken.add(keyOf(cell));
  return svg(
    "text",
    {
      class: "area-name",
      x: corner[0] + 1,
      y: corner[1] + height / 2 + 0.36 * size,
      "font-size": size,
    },
    [name],
  );
}

/** @param {Layout} layout */
export function areasOf(layout) {
  return [...groupBy(layout.shapes.values(), (shape) => shape.room.area)].map(([name, shapes]) => ({
    name,
    shapes,
    box: boxAround(shapes.flatMap((shape) => cornersOf(shape.box))),
  }));
}

/**
 * @param {Layout} layout
 * @param {Position[]} reached Empty if reach is beside the point.
 */
export function drawRooms(layout, reached) {
  const reachedIn = groupBy(reached, (position) => position.room);
  const shapes = [...layout.shapes.values()];
  const taken = layout.tiled ? new Set(shapes.flatMap((shape) => shape.cells.map(keyOf))) : null;
  return areasOf(layout).map((area, index) => {
    const group = svg("g", { class: "area" }, [
      ...area.shapes.map((shape) =>
        drawRoom(
          shape,
          layout.tiled,
          reached.length > 0 ? reachedIn.get(shape.room.id) || [] : null,
        ),
      ),
      drawAreaName(area.name, area.box, taken),
    ]);
    group.style.setProperty(
      "--hue",
      String(HUES[index % HUES.length] + 17 * Math.floor(index / HUES.length)),
    );
    return group;
  });
}

/** @type {(layout: Layout) => SVGElement[]} */
export const drawNames = (layout) =>
  [...layout.shapes.values()].map((shape) => drawName(shape, layout.tiled));

/**
 * From afar the names keep a size that can be read, and those of small rooms make way for them.
 * @param {SVGElement} names
 * @param {Layout} layout
 * @param {number} scale In pixels a tile.
 */
export function fitNames(names, layout, scale) {
  // In steps, so that a smooth zoom seldom draws them again.
  const size = Math.max(
    LETTER.size,
    1.25 ** Math.ceil(Math.log(LETTER.pixels / scale) / Math.log(1.25)),
  );
  if (names.dataset.size === String(size)) return;
  names.dataset.size = String(size);
  /** @type {Box[]} */
  const taken = [];
  const hasRoom = (/** @type {Shape} */ { room, cells }) => {
    const run = widestRun(cells);
    const letter = (size * LETTER.width) / LETTER.size;
    const lines = wrap(room.name, (run.right - run.left - 0.1) / letter);
    const half = (letter * Math.max(...lines.map((line) => line.length))) / 2;
    const [x] = middleOfBox(run);
    const own = {
      left: x - half,
      right: x + half,
      top: run.top,
      bottom: run.top + 1.1 * size * lines.length,
    };
    const meets = (/** @type {Box} */ other) =>
      own.left < other.right &&
      other.left < own.right &&
      own.top < other.bottom &&
      other.top < own.bottom;
    return size === LETTER.size || (!taken.some(meets) && taken.push(own) > 0);
  };
  names.replaceChildren(
    ...[...layout.shapes.values()]
      .sort((a, b) => b.cells.length - a.cells.length)
      .filter(hasRoom)
      .map((shape) => drawName(shape, true, size)),
  );
}

/**
 * @param {Join[]} joins
 * @param {boolean} tiled
 * @param {Join["kind"]} kind
 */
export function drawJoins(joins, tiled, kind) {
  return svg("path", {
    class: `join ${kind}`,
    d: joins
      .filter((join) => join.kind === kind)
      .map((join) => joinPath(join, tiled))
      .join(""),
  });
}

/**
 * It keeps its size at every zoom.
 * @param {Point} point
 * @param {string} name Its class.
 * @param {import("./dom.js").Child[]} parts
 */
export function drawPin(point, name, parts) {
  return svg("g", { transform: `translate(${point})` }, [
    svg("g", { class: `pin ${name}` }, parts),
  ]);
}
