// The data in the page, as src/formats/html/html.cpp and src/formats/html/map_json.cpp write it, and the shapes
// that the layouts make of it. src/report/report.h says what the fields mean.

type Point = [x: number, y: number];
type Box = { left: number; top: number; right: number; bottom: number };
type Labelled = [label: string, text: string][];
type Position = { room: number; node: number | null };

type ChartNode = { id: number; tiles: Point[]; facing: string; location: boolean };
type Room = {
  id: number;
  name: string;
  area: string;
  tiles: Point[];
  stratPages: string;
  nodes: ChartNode[];
};
type Link = [fromRoom: number, fromNode: number, toRoom: number, toNode: number];
type Chart = { rooms: Room[]; links: Link[] };

type Step = {
  room: number;
  from: number;
  to: number;
  roomName: string;
  heading: string;
  modes: Labelled;
  way: string;
  strat: string;
  stratId: number | null;
  note: string;
  source: string;
  items: string[];
  tricks: string[];
  effects: string[];
  milestone: string;
  levels: number[];
  quiet: boolean;
};
/** `page` is the address of the strat's page on the web, or empty. */
type ShownStep = Step & { page: string };
type ShownRoute = { title: string; start: number[]; steps: ShownStep[] };
type Row = {
  text: string;
  link: string;
  detail: string;
  mark: "" | "open" | "blocked" | "warning" | "note";
  at: Position[];
  source: string;
  facets: Labelled;
  route: number | null;
};
type Section = {
  title: string;
  aside: boolean;
  list: string;
  rows: Row[];
  table: string[][];
  /** Those of its route, as numbers in Report.steps. */
  steps: number[];
  gauges: Gauge[];
  start: number[];
};
type Gauge = { name: string; vital: boolean };
type Entry = {
  name: string;
  verdict: string;
  statement: string;
  standing: "bad input" | "failed" | "unknown" | "answered";
  remarks: Labelled;
  assumed: Labelled;
  sections: Section[];
  reached: Position[];
  reachedLabel: string;
  /** A number in Report.charts. */
  chart: number | null;
};
type Report = {
  charts: Chart[];
  steps: Step[];
  summary: string;
  command: string;
  version: string;
  data: Labelled;
  entries: Entry[];
};

/** A room as it is placed. In a graph it is a box, with no cells. */
type Shape = {
  room: Room;
  box: Box;
  /** No other room has any of them. */
  cells: Point[];
  /** Where it passes behind another room. */
  hidden: Point[];
  nodes: Map<number, { point: Point; cells: Point[] }>;
};
/** A connection. A door is one whose ends touch; a far one is drawn only for the chosen room. */
type Join = {
  rooms: [number, number];
  ends: [Point, Point];
  kind: "door" | "line" | "far";
  upright: boolean;
};
type Layout = { tiled: boolean; shapes: Map<number, Shape>; joins: Join[] };
