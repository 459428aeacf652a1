// Points and boxes, in map tiles with y downwards.

/** @type {(a: Point, b: Point) => Point} */
export const plus = (a, b) => [a[0] + b[0], a[1] + b[1]];
/** @type {(a: Point, b: Point) => Point} */
export const minus = (a, b) => [a[0] - b[0], a[1] - b[1]];
/** @type {(a: Point, factor: number) => Point} */
export const times = (a, factor) => [a[0] * factor, a[1] * factor];
/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
/** @type {(cell: Point) => Point} */
export const middleOfCell = (cell) => plus(cell, [0.5, 0.5]);
/** @type {(box: Box) => Point} */
export const middleOfBox = (box) => [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
/** @type {(box: Box) => Point[]} */
export const cornersOf = (box) => [
  [box.left, box.top],
  [box.right, box.bottom],
];
/**
 * A number for a cell, to look it up by.
 * @type {(cell: Point) => number}
 */
export const keyOf = (cell) => cell[0] * 65536 + cell[1];

/** @type {Record<string, Point>} */
export const DIRECTIONS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

/**
 * @param {Point[]} points
 * @returns {Box}
 */
export function boxAround(points) {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const [x, y] of points) {
    box.left = Math.min(box.left, x);
    box.top = Math.min(box.top, y);
    box.right = Math.max(box.right, x);
    box.bottom = Math.max(box.bottom, y);
  }
  return box;
}

/** @param {Point[]} cells */
export function boxOfCells(cells) {
  return boxAround(cells.flatMap((cell) => [cell, plus(cell, [1, 1])]));
}

/**
 * The first of the values for which the measure is least.
 * @template Value
 * @param {Value[]} values
 * @param {(value: Value) => number} measure
 */
export function least(values, measure) {
  return values.reduce((best, value) => (measure(value) < measure(best) ? value : best));
}

/**
 * The cell nearest to the middle of them all.
 * @param {Point[]} cells
 */
export function centralCell(cells) {
  const mean = times(cells.reduce(plus), 1 / cells.length);
  return least(cells, (cell) => distance(cell, mean));
}

/**
 * @template Key, Value
 * @param {Iterable<Value>} values
 * @param {(value: Value) => Key} keyFor
 */
export function groupBy(values, keyFor) {
  /** @type {Map<Key, Value[]>} */
  const groups = new Map();
  for (const value of values) {
    const group = groups.get(keyFor(value)) || [];
    groups.set(keyFor(value), group);
    group.push(value);
  }
  return groups;
}
