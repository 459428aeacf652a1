// Where things lie on a layout, and the SVG paths that draw them.
import {
  DIRECTIONS,
  centralCell,
  distance,
  keyOf,
  least,
  middleOfBox,
  middleOfCell,
  plus,
} from "./geometry.js";

/**
 * In a graph it is on the box's left edge, clear of the name.
 * @param {Shape} shape
 * @param {number | null} node
 * @returns {Point}
 */
export function pointIn(shape, node) {
  if (shape.cells.length === 0) return [shape.box.left, middleOfBox(shape.box)[1]];
  const own = node === null ? undefined : shape.nodes.get(node);
  return own ? own.point : middleOfCell(centralCell(shape.cells));
}

/**
 * A line from one node to another that stays inside the room.
 * @param {Shape} shape
 * @param {number} from
 * @param {number} to
 * @returns {Point[]}
 */
export function wayThrough(shape, from, to) {
  const [start, end] = [pointIn(shape, from), pointIn(shape, to)];
  const cells = [...shape.cells, ...shape.hidden];
  if (cells.length === 0 || from === to) return [start, end];
  const cellAt = (/** @type {Point} */ point) =>
    least(cells, (cell) => distance(middleOfCell(cell), point));
  const unseen = new Set(cells.map(keyOf));
  const goal = keyOf(cellAt(end));
  const ways = [[cellAt(start)]];
  for (const way of ways) {
    const last = way[way.length - 1];
    if (keyOf(last) === goal) return [start, ...way.map(middleOfCell), end];
    for (const next of Object.values(DIRECTIONS).map((direction) => plus(last, direction))) {
      if (unseen.delete(keyOf(next))) ways.push([...way, next]);
    }
  }
  return [start, end];
}

/** @type {(points: Point[]) => string} */
export const linePath = (points) => (points.length > 0 ? `M${points.join("L")}` : "");
/** @type {(cells: Point[]) => string} */
export const cellsPath = (cells) => cells.map((cell) => `M${cell}h1v1h-1z`).join("");

/** @param {Point[]} cells */
export function outlinePath(cells) {
  const inside = new Set(cells.map(keyOf));
  return cells
    .flatMap((cell) =>
      Object.values(DIRECTIONS).map(([x, y]) => {
        if (inside.has(keyOf(plus(cell, [x, y])))) return "";
        return `M${plus(cell, [Math.max(x, 0), Math.max(y, 0)])}${x === 0 ? "h1" : "v1"}`;
      }),
    )
    .join("");
}

/**
 * @param {Join} join
 * @param {boolean} tiled
 */
export function joinPath({ ends: [from, to], kind, upright }, tiled) {
  if (kind === "door")
    return upright ? `M${plus(from, [0, -0.17])}v.34` : `M${plus(from, [-0.17, 0])}h.34`;
  const between = (from[0] + to[0]) / 2;
  return tiled || kind === "far"
    ? linePath([from, to])
    : `M${from}C${between},${from[1]} ${between},${to[1]} ${to}`;
}
