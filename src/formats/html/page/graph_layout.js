// For data without tiles: each area is a tree of boxes that grows to the right from its way in, and
// the areas are stacked in columns.
import { boxAround, cornersOf, groupBy, least, middleOfBox } from "./geometry.js";

const BOX = { width: 4.4, height: 1 };
const PITCH = { column: 5.2, row: 1.35 };
/** Around an area, with room for its name. */
const AREA_GAP = 3;

/**
 * The column and row of each room of one area.
 * @param {Room[]} rooms
 * @param {Map<number, Set<number>>} neighbours
 */
function growTrees(rooms, neighbours) {
  const around = (/** @type {number} */ id) => [...(neighbours.get(id) || [])];
  const inArea = new Set(rooms.map((room) => room.id));
  const unseen = new Set(inArea);
  /** @type {Map<number, Point>} */
  const slots = new Map();
  let nextRow = 0;
  while (unseen.size > 0) {
    // The best connected room makes the shallowest tree; a way in from outside counts double.
    const root = least(
      [...unseen],
      (id) => -around(id).reduce((sum, other) => sum + (inArea.has(other) ? 1 : 2), 0),
    );
    /** @type {Map<number, number[]>} */
    const children = new Map([[root, []]]);
    unseen.delete(root);
    for (const [id, own] of children) {
      own.push(...around(id).filter((other) => unseen.delete(other)));
      for (const child of own) children.set(child, []);
    }
    /** @type {(id: number, column: number) => number} */
    const place = (id, column) => {
      const rows = (children.get(id) || []).map((child) => place(child, column + 1));
      const row = rows.length > 0 ? (rows[0] + rows[rows.length - 1]) / 2 : nextRow++;
      slots.set(id, [column, row]);
      return row;
    };
    place(root, 0);
  }
  return slots;
}

/**
 * @param {Shape} from
 * @param {Shape} to
 * @returns {Join}
 */
function joinBoxes(from, to) {
  const [left, right] = from.box.left <= to.box.left ? [from.box, to.box] : [to.box, from.box];
  const besideIt = from.room.area === to.room.area && left.left !== right.left;
  return {
    rooms: [from.room.id, to.room.id],
    ends: besideIt
      ? [
          [left.right, middleOfBox(left)[1]],
          [right.left, middleOfBox(right)[1]],
        ]
      : [middleOfBox(left), middleOfBox(right)],
    kind: besideIt ? "line" : "far",
    upright: false,
  };
}

/**
 * @param {Chart} chart
 * @returns {Layout}
 */
export function layOutGraph(chart) {
  const neighbours = new Map(chart.rooms.map((room) => [room.id, new Set()]));
  for (const [from, , to] of chart.links) {
    for (const [near, far] of [
      [from, to],
      [to, from],
    ])
      (neighbours.get(near) || new Set()).add(far);
  }
  const areas = [...groupBy(chart.rooms, (room) => room.area).values()].map((rooms) => {
    const slots = growTrees(rooms, neighbours);
    const { right, bottom } = boxAround([...slots.values()]);
    return {
      rooms,
      slots,
      width: (right + 1) * PITCH.column + AREA_GAP,
      height: (bottom + 1) * PITCH.row + AREA_GAP,
    };
  });
  const tallest = Math.sqrt(areas.reduce((sum, area) => sum + area.width * area.height, 0));

  /** @type {Map<number, Shape>} */
  const shapes = new Map();
  let [x, y] = [0, 0];
  for (const { rooms, slots, height } of areas) {
    if (y > 0 && y + height > tallest)
      [x, y] = [
        boxAround([...shapes.values()].flatMap(({ box }) => cornersOf(box))).right + AREA_GAP,
        0,
      ];
    for (const room of rooms) {
      const [column, row] = slots.get(room.id) || [0, 0];
      const [left, top] = [x + column * PITCH.column, y + row * PITCH.row];
      const box = { left, top, right: left + BOX.width, bottom: top + BOX.height };
      shapes.set(room.id, { room, box, cells: [], hidden: [], nodes: new Map() });
    }
    y += height;
  }
  const joins = [...shapes].flatMap(([id, from]) =>
    [...(neighbours.get(id) || [])].flatMap((other) => {
      const to = shapes.get(other);
      return to && id < other ? [joinBoxes(from, to)] : [];
    }),
  );
  return { tiled: false, shapes, joins };
}
