// One answer: its map beside its words, and what a click on either does to the other.
import { writeAddress } from "./address.js";
import { definitions, html } from "./dom.js";
import { groupBy } from "./geometry.js";
import { MapView } from "./map_view.js";
import { Plot } from "./plot.js";
import { RouteView } from "./route_view.js";
import { SectionView } from "./section_view.js";

const NO_ROUTE = { title: "", start: [], gauges: [], steps: [] };

/** @param {Entry} entry */
export function headlineOf({ verdict, statement }) {
  return [
    verdict && html("span", { class: `verdict ${verdict}` }, [verdict]),
    verdict && " ",
    statement,
  ];
}

/** @param {Report} report */
function describeProvenance({ command, data, version }) {
  return html("details", { class: "section", open: "" }, [
    html("summary", {}, ["To reproduce"]),
    html("pre", {}, [command]),
    definitions([
      ...data.map(
        ([folder, revision]) =>
          /** @type {[string, string]} */ (["data", `${folder}, ${revision}`]),
      ),
      ["program", version],
    ]),
  ]);
}

/**
 * The sections that are no routes, with those that name the same list joined, and with the areas
 * that their rows are in.
 * @param {Entry} entry
 * @param {Chart | null} chart
 */
function listsOf({ sections }, chart) {
  const areas = new Map(chart ? chart.rooms.map(({ id, area }) => [id, area]) : []);
  /** @type {(row: Row, section: Section) => Row} */
  const completed = (row, { list, title }) => {
    const own = new Set(row.at.map(({ room }) => areas.get(room) || "").filter(Boolean));
    /** @type {Labelled} */
    const facets = [...own].map((area) => ["area", area]);
    return { ...row, detail: list ? title : row.detail, facets: [...row.facets, ...facets] };
  };
  const shown = sections.filter(({ title, steps }) => title && steps.length === 0);
  return [...groupBy(shown, (section) => section.list || section).values()].map((parts) => ({
    ...parts[0],
    title: parts[0].list || parts[0].title,
    rows: parts.flatMap((part) => part.rows.map((row) => completed(row, part))),
  }));
}

export class EntryView {
  /**
   * @param {Report} report
   * @param {Entry} entry
   * @param {HTMLElement} host
   */
  constructor(report, entry, host) {
    this.report = report;
    this.entry = entry;
    /** @type {RouteView | null} */
    this.route = null;
    const chart = entry.chart === null ? null : report.charts[entry.chart];
    this.stratPages = new Map(chart ? chart.rooms.map((room) => [room.id, room.stratPages]) : []);
    this.map =
      chart && chart.rooms.length > 0
        ? new MapView(chart, entry, (room) => this.visit(room))
        : null;
    this.lists = listsOf(entry, chart);
    this.sections = this.lists.map(
      (section) =>
        new SectionView(
          section,
          (row) => this.follow(row),
          () => this.mark(),
        ),
    );
    this.routeSlot = html("div");
    this.plotSlot = html("div", { class: "plot-slot" });

    // A route that is the answer comes first; one that only leads to a row comes after the rows.
    const leads =
      entry.verdict === "yes" &&
      this.lists.every(
        ({ aside, rows, table }) =>
          aside || (table.length === 0 && rows.every(({ at }) => at.length === 0)),
      );
    this.routeSlot.classList.toggle("leads", leads);
    const panel = html("div", { class: "panel" }, [
      ...entry.remarks.map(([label, text]) =>
        html("p", { class: "remark" }, [html("b", {}, [`${label}: `]), text]),
      ),
      leads && this.routeSlot,
      ...this.sections.map((section) => section.element),
      !leads && this.routeSlot,
      entry.assumed.length > 0 &&
        html("details", { class: "section", open: "" }, [
          html("summary", {}, ["Assumed"]),
          definitions(entry.assumed),
        ]),
      describeProvenance(report),
    ]);
    host.replaceChildren(
      html("h1", {}, [...headlineOf(entry), entry.name && html("small", {}, [entry.name])]),
      html("div", { class: "entry" }, [
        this.map && html("div", { class: "stage" }, [this.map.element, this.plotSlot]),
        panel,
      ]),
    );
    // The address names a step only once the reader has chosen one.
    this.started = false;
    this.start();
    this.started = true;
  }

  /**
   * @param {number} route The number of its section.
   * @param {number} step
   */
  goTo(route, step) {
    const steps = this.showRoute(route, step);
    if (this.map && steps[step]) this.map.showRooms([steps[step].room]);
  }

  /** The first view has all that the answer is about. */
  start() {
    const rows = this.lists.flatMap((section) => (section.aside ? [] : section.rows));
    const ownRoute = this.entry.sections.findIndex(
      ({ steps, aside }, index) =>
        steps.length > 0 && !aside && !rows.some((row) => row.route === index && row.at.length > 0),
    );
    const steps = this.showRoute(ownRoute, this.entry.verdict === "no" ? Infinity : 0);
    const rooms = [...steps, ...this.entry.reached, ...rows.flatMap(({ at }) => at)].map(
      ({ room }) => room,
    );
    this.mark();
    if (this.map && rooms.length > 0) this.map.showRooms(rooms);
    else if (this.map) this.map.showAll();
  }

  /**
   * Returns its steps.
   * @param {number} number Of the route's section; any other number takes the route away.
   * @param {number} first The step to show.
   */
  showRoute(number, first) {
    const { title, start, gauges, steps } = this.entry.sections[number] || NO_ROUTE;
    const shown = steps.map((own, index) => {
      const step = this.report.steps[own];
      const pages = step.stratId !== null && this.stratPages.get(step.room);
      return {
        ...step,
        page: pages ? [pages, step.from, step.to, step.stratId].join("/") : "",
        // Where it starts and where it ends are never beside the point.
        quiet: step.quiet && index > 0 && index < steps.length - 1,
      };
    });
    const route = { title, start, steps: shown };
    const plot =
      gauges.length > 0 && steps.length > 0
        ? new Plot(route, gauges, (step) => this.route && this.route.goNear(step))
        : null;
    this.route =
      route.steps.length === 0
        ? null
        : new RouteView(route, (index) => {
            if (this.map) this.map.showStep(index, route.steps[index]);
            if (plot) plot.showStep(index);
            if (this.started) writeAddress({ route: number, step: index });
          });
    this.plotSlot.replaceChildren(plot ? plot.element : "");
    this.routeSlot.replaceChildren(this.route ? this.route.element : "");
    if (this.map) this.map.setRoute(route.steps);
    if (this.route) this.route.go(first);
    return route.steps;
  }

  mark() {
    if (this.map) this.map.mark(this.sections.flatMap((section) => section.shown));
  }

  /** @param {Row} row */
  follow(row) {
    const ownsRoutes = this.sections.some(({ rows }) => rows.some((other) => other.route !== null));
    const steps = ownsRoutes ? this.showRoute(row.route === null ? -1 : row.route, Infinity) : [];
    if (!this.map) return;
    this.map.showRooms([...steps, ...row.at].map(({ room }) => room));
    if (row.at.length > 0) this.map.choose(row.at[0].room);
  }

  /** @param {number} room */
  visit(room) {
    if (this.route) this.route.visit(room);
    for (const section of this.sections)
      if (section.element.hasAttribute("open")) section.keepTo(room);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    return (
      (this.map !== null && this.map.press(event)) ||
      (this.route !== null && this.route.press(event))
    );
  }
}
