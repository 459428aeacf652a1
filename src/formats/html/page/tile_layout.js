// Places rooms so that their doors meet. Every room starts as a piece of its own. Pieces are joined
// along connections, an area at a time and the surest doors first, and never so that they overlap.
import {
  DIRECTIONS,
  boxOfCells,
  centralCell,
  distance,
  groupBy,
  keyOf,
  least,
  middleOfCell,
  minus,
  plus,
  times,
} from "./geometry.js";

/** @typedef {{room: Room, tiles: Point[], origin: Point, piece: Piece}} Placed */
/** @typedef {{members: Placed[], owners: Map<number, Placed>, passages: Passage[]}} Piece */
/** @typedef {{placed: Placed, node: number, facing: Point | undefined, spots: Point[]}} Door */
/** @typedef {{near: Door, far: Door}} Passage */

/** How far a lift is stretched before its far side is moved aside instead. */
const LONGEST_LIFT = 30;
/** Pieces that share more tiles than this do not merely cross. */
const MOST_CROSSED = 4;

/** @type {(placed: Placed, tiles?: Point[]) => Point[]} */
const cellsOf = (placed, tiles = placed.tiles) => tiles.map((tile) => plus(placed.origin, tile));

/** @type {(placed: Placed) => Point[]} */
const shownCellsOf = (placed) =>
  cellsOf(placed).filter((cell) => placed.piece.owners.get(keyOf(cell)) === placed);

/**
 * @param {Placed} placed
 * @param {ChartNode | undefined} node
 */
function tilesOfNode(placed, node) {
  const inRoom = new Set(placed.tiles.map(keyOf));
  const own = node ? node.tiles.filter((tile) => inRoom.has(keyOf(tile))) : [];
  return own.length > 0 ? own : placed.tiles;
}

/**
 * The data says which tiles belong to a door's node, but not which of them has the door. It is one
 * with a wall on that side, and most likely the outermost.
 * @param {Placed} placed
 * @param {number} id
 * @returns {Door}
 */
function doorOf(placed, id) {
  const node = placed.room.nodes.find((candidate) => candidate.id === id);
  const tiles = tilesOfNode(placed, node);
  const facing = node && DIRECTIONS[node.facing];
  if (!facing) return { placed, node: id, facing, spots: [centralCell(tiles)] };
  const inRoom = new Set(placed.tiles.map(keyOf));
  const walled = tiles.filter((tile) => !inRoom.has(keyOf(plus(tile, facing))));
  const reach = (/** @type {Point} */ tile) => tile[0] * facing[0] + tile[1] * facing[1];
  const spots = [...(walled.length > 0 ? walled : tiles)].sort((a, b) => reach(b) - reach(a));
  return { placed, node: id, facing, spots };
}

/** @type {(passage: Passage) => boolean} */
const linesUp = ({ near, far }) =>
  !!near.facing && !!far.facing && distance(near.facing, far.facing) === 2;
/** @type {(passage: Passage) => boolean} */
const isInOneArea = ({ near, far }) => near.placed.room.area === far.placed.room.area;
/** @type {(passage: Passage) => boolean} */
const isSideways = ({ near }) => !!near.facing && near.facing[1] === 0;
/** @type {(passage: Passage) => Passage} */
const reversed = ({ near, far }) => ({ near: far, far: near });

/**
 * The moves of the far piece that would put its door next to the near one, the likeliest first.
 * @param {Passage} passage
 */
function shiftsFor({ near, far }) {
  return cellsOf(near.placed, near.spots).flatMap((from) =>
    cellsOf(far.placed, far.spots).map((to) => minus(plus(from, near.facing || [0, 0]), to)),
  );
}

/**
 * The same, with those first that make the most other doors of the two pieces meet.
 * @param {Passage} passage
 */
function bestShiftsFor(passage) {
  const others = passage.far.placed.piece.passages
    .map((other) => (other.far.placed.piece === passage.far.placed.piece ? other : reversed(other)))
    .filter((other) => other.near.placed.piece === passage.near.placed.piece && linesUp(other))
    .map((other) => new Set(shiftsFor(other).map(keyOf)));
  const met = (/** @type {Point} */ shift) =>
    others.filter((shifts) => shifts.has(keyOf(shift))).length;
  return shiftsFor(passage).sort((a, b) => met(b) - met(a));
}

/**
 * @param {Piece} fixed
 * @param {Point[]} cells
 * @param {Point} shift
 * @param {Point} margin The free tiles wanted sideways, and up and down.
 */
function isClear(fixed, cells, shift, margin) {
  for (let x = -margin[0]; x <= margin[0]; ++x) {
    for (let y = -margin[1]; y <= margin[1]; ++y) {
      const offset = keyOf(plus(shift, [x, y]));
      if (cells.some((cell) => fixed.owners.has(keyOf(cell) + offset))) return false;
    }
  }
  return true;
}

/**
 * Of two rooms that cross, the narrower passes behind the other, unless it is a single tile.
 * @type {(a: Placed, b: Placed) => Placed}
 */
const roomBehind = (a, b) =>
  least([a, b], ({ tiles }) => {
    const box = boxOfCells(tiles);
    return tiles.length === 1
      ? Infinity
      : Math.min(box.right - box.left, box.bottom - box.top) + 1 / tiles.length;
  });

/**
 * Whether every room would still show the most of itself.
 * @param {Piece} fixed
 * @param {Piece} moving
 * @param {Point} shift
 */
function onlyCrosses(fixed, moving, shift) {
  const losers = moving.members.flatMap((placed) =>
    cellsOf(placed).flatMap((cell) => {
      const other = fixed.owners.get(keyOf(plus(cell, shift)));
      return other ? [roomBehind(placed, other)] : [];
    }),
  );
  const lost = groupBy(losers, (loser) => loser);
  return (
    losers.length <= MOST_CROSSED &&
    [...lost].every(([loser, own]) => 2 * own.length < shownCellsOf(loser).length)
  );
}

/**
 * @param {Piece} fixed
 * @param {Piece} moving
 * @param {Point} shift
 */
function merge(fixed, moving, shift) {
  for (const placed of moving.members) {
    for (const cell of shownCellsOf(placed)) {
      const key = keyOf(plus(cell, shift));
      const other = fixed.owners.get(key);
      if (!other || roomBehind(placed, other) === other) fixed.owners.set(key, placed);
    }
    placed.origin = plus(placed.origin, shift);
    placed.piece = fixed;
    fixed.members.push(placed);
  }
  fixed.passages = [...fixed.passages, ...moving.passages].filter(
    ({ near, far }) => near.placed.piece !== far.placed.piece,
  );
}

/** @type {(piece: Piece) => Point[]} */
const cellsOfPiece = (piece) => piece.members.flatMap((placed) => cellsOf(placed));

/**
 * The free place nearest to `wanted`: straight on if there is one near, else all around.
 * @param {Piece} fixed
 * @param {Piece} moving
 * @param {Point} wanted
 * @param {Point} onward
 * @returns {Point}
 */
function clearShiftNear(fixed, moving, wanted, onward) {
  const cells = cellsOfPiece(moving);
  for (let length = 1; length <= LONGEST_LIFT; ++length) {
    const shift = plus(wanted, times(onward, length));
    if (isClear(fixed, cells, shift, [Math.abs(onward[0]), Math.abs(onward[1])])) return shift;
  }
  for (let radius = 1; ; ++radius) {
    for (let along = 0; along <= 2 * radius; ++along) {
      const aside = along % 2 === 0 ? along / 2 : -(along + 1) / 2;
      /** @type {Point[]} */
      const ring = [
        [aside, -radius],
        [radius, aside],
        [-radius, aside],
        [aside, radius],
      ];
      const shift = ring
        .map((step) => plus(wanted, step))
        .find((one) => isClear(fixed, cells, one, [1, 1]));
      if (shift) return shift;
    }
  }
}

/** @typedef {(fixed: Piece, moving: Piece, passage: Passage) => Point | undefined} Fit */

/** @type {Fit} */
const fitFlush = (fixed, moving, passage) =>
  bestShiftsFor(passage).find((shift) => isClear(fixed, cellsOfPiece(moving), shift, [0, 0]));
/** @type {Fit} */
const fitCrossing = (fixed, moving, passage) =>
  bestShiftsFor(passage).find((shift) => onlyCrosses(fixed, moving, shift));
/** @type {Fit} */
const fitApart = (fixed, moving, passage) =>
  clearShiftNear(fixed, moving, shiftsFor(passage)[0], passage.near.facing || DIRECTIONS.up);

/**
 * @param {Passage[]} passages
 * @param {Fit} fit
 */
function joinAlong(passages, fit) {
  for (const given of passages) {
    const nearIsLarger = given.near.placed.piece.owners.size >= given.far.placed.piece.owners.size;
    const passage = nearIsLarger ? given : reversed(given);
    const [fixed, moving] = [passage.near.placed.piece, passage.far.placed.piece];
    const shift = fixed !== moving && fit(fixed, moving, passage);
    if (shift) merge(fixed, moving, shift);
  }
}

/**
 * Puts pieces that nothing connects side by side, in rows.
 * @param {Piece[]} pieces
 */
function shelve(pieces) {
  const width = 3 * Math.sqrt(pieces.reduce((sum, piece) => sum + piece.owners.size, 0));
  /** @type {Piece} */
  const whole = { members: [], owners: new Map(), passages: [] };
  let [x, y, bottom] = [0, 0, 0];
  for (const piece of pieces) {
    const box = boxOfCells(cellsOfPiece(piece));
    if (x > width) [x, y] = [0, bottom + 2];
    merge(whole, piece, [x - box.left, y - box.top]);
    x += box.right - box.left + 2;
    bottom = Math.max(bottom, y + box.bottom - box.top);
  }
}

/**
 * @param {Placed[]} rooms
 * @param {Passage[]} passages
 */
function joinAll(rooms, passages) {
  const doubt = (/** @type {Passage} */ { near, far }) => near.spots.length * far.spots.length;
  const doors = passages.filter(linesUp).sort((a, b) => doubt(a) - doubt(b));
  const inner = doors.filter(isInOneArea);
  joinAlong(inner, fitFlush);
  joinAlong(inner, fitCrossing);
  // Areas that lie above one another are joined by lifts, whose length the data does not give.
  joinAlong(doors.filter(isSideways), fitFlush);
  joinAlong(doors.filter(isSideways), fitCrossing);
  joinAlong(inner, fitApart);
  // A small area gets the short lift, and a large one has to pass below it.
  const bulk = (/** @type {Passage} */ { near, far }) =>
    Math.min(near.placed.piece.owners.size, far.placed.piece.owners.size);
  const lifts = doors.filter((door) => !isSideways(door)).sort((a, b) => bulk(a) - bulk(b));
  joinAlong([...lifts, ...doors, ...passages], fitApart);
  shelve([...new Set(rooms.map((placed) => placed.piece))]);
}

/**
 * @param {Placed} placed
 * @returns {Shape}
 */
function shapeOf(placed) {
  const shown = shownCellsOf(placed);
  const shownKeys = new Set(shown.map(keyOf));
  const nodes = new Map();
  for (const node of placed.room.nodes) {
    const { spots, facing } = doorOf(placed, node.id);
    const point = plus(middleOfCell(plus(placed.origin, spots[0])), times(facing || [0, 0], 0.5));
    nodes.set(node.id, { point, cells: cellsOf(placed, tilesOfNode(placed, node)) });
  }
  const cells = cellsOf(placed);
  return {
    room: placed.room,
    box: boxOfCells(cells),
    cells: shown,
    hidden: cells.filter((cell) => !shownKeys.has(keyOf(cell))),
    nodes,
  };
}

/**
 * Now that the rooms lie still, the doors are on the pair of their tiles that is closest.
 * @param {Passage} passage
 * @param {Map<number, Shape>} shapes
 * @returns {Join}
 */
function joinOf({ near, far }, shapes) {
  const pointsOf = (/** @type {Door} */ door) =>
    cellsOf(door.placed, door.spots).map((cell) =>
      plus(middleOfCell(cell), times(door.facing || [0, 0], 0.5)),
    );
  const pairs = pointsOf(near).flatMap((from) =>
    pointsOf(far).map((to) => /** @type {[Point, Point]} */ ([from, to])),
  );
  const ends = least(pairs, (pair) => distance(...pair));
  [near, far].forEach((door, end) => {
    const shape = shapes.get(door.placed.room.id);
    const node = shape && shape.nodes.get(door.node);
    if (node) node.point = ends[end];
  });
  const kind = distance(...ends) === 0 ? "door" : "line";
  return {
    rooms: [near.placed.room.id, far.placed.room.id],
    ends,
    kind,
    upright: isSideways({ near, far }),
  };
}

/**
 * @param {Chart} chart
 * @returns {Layout}
 */
export function layOutTiles(chart) {
  /** @type {Map<number, Placed>} */
  const rooms = new Map();
  for (const room of chart.rooms) {
    /** @type {Placed} */
    const placed = {
      room,
      tiles: room.tiles.length > 0 ? room.tiles : [[0, 0]],
      origin: [0, 0],
      piece: { members: [], owners: new Map(), passages: [] },
    };
    placed.piece.members.push(placed);
    for (const tile of placed.tiles) placed.piece.owners.set(keyOf(tile), placed);
    rooms.set(room.id, placed);
  }
  /** @type {Map<string, Passage>} */
  const passages = new Map();
  for (const [fromRoom, fromNode, toRoom, toNode] of chart.links) {
    const [from, to] = [rooms.get(fromRoom), rooms.get(toRoom)];
    if (!from || !to || passages.has([toRoom, toNode, fromRoom, fromNode].join())) continue;
    const passage = { near: doorOf(from, fromNode), far: doorOf(to, toNode) };
    passages.set([fromRoom, fromNode, toRoom, toNode].join(), passage);
    for (const { piece } of [from, to]) piece.passages.push(passage);
  }
  joinAll([...rooms.values()], [...passages.values()]);
  const shapes = new Map([...rooms].map(([id, placed]) => [id, shapeOf(placed)]));
  return {
    tiled: true,
    shapes,
    joins: [...passages.values()].map((passage) => joinOf(passage, shapes)),
  };
}
