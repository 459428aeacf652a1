// Energy and ammo along a route, a small plot for each, with the tightest moment marked.
import { button, html, svg } from "./dom.js";
import { least } from "./geometry.js";

/**
 * The steps that leave less than there was, each with what is left and its share of the most so far.
 * @param {number[]} levels At the start, and after each step.
 * @param {number[]} gauges Those that the levels are of.
 */
function spendings(levels, gauges) {
  let most = 0;
  return levels.flatMap((level, at) => {
    most = Math.max(most, level);
    return at > 0 && level < levels[at - 1]
      ? [{ gauges, step: at - 1, level, share: level / most }]
      : [];
  });
}

/**
 * The step that leaves the least of all that is vital. If none of that is ever spent, it is the one
 * that leaves the smallest share of anything. Null if nothing is spent.
 * @param {number[][]} series The levels of each gauge.
 * @param {Gauge[]} gauges
 */
function tightestMoment(series, gauges) {
  const vital = [...gauges.keys()].filter(
    (gauge) => gauges[gauge].vital && series[gauge].some(Boolean),
  );
  const life = series[0].map((_, at) => vital.reduce((sum, gauge) => sum + series[gauge][at], 0));
  const dangers = spendings(life, vital);
  if (dangers.length > 0) return least(dangers, (moment) => moment.level);
  const others = series.flatMap((levels, gauge) => spendings(levels, [gauge]));
  return others.length > 0 ? least(others, (moment) => moment.share) : null;
}

export class Plot {
  /**
   * @param {ShownRoute} route
   * @param {Gauge[]} gauges
   * @param {(step: number) => void} onStep
   */
  constructor({ start, steps }, gauges, onStep) {
    this.steps = steps;
    const series = gauges.map((_, gauge) => [
      (start.length > 0 ? start : steps[0].levels)[gauge],
      ...steps.map((step) => step.levels[gauge]),
    ]);
    const tightest = tightestMoment(series, gauges);
    this.cursor = html("div", { class: "cursor" });
    this.readings = gauges.map(() => html("b"));
    const shown = [...gauges.keys()].filter((gauge) => series[gauge].some((level) => level > 0));

    const tracks = html("div", { class: "tracks" }, [
      ...shown.map((gauge) => {
        const most = series[gauge].reduce((a, b) => Math.max(a, b));
        const line = series[gauge].map((level, at) => `V${most - level}H${at + 1}`).join("");
        const track = html("div", { class: "track" }, [
          svg("svg", { viewBox: `0 0 ${steps.length + 1} ${most}`, preserveAspectRatio: "none" }, [
            svg("path", { d: `M0,${most}${line}V${most}` }),
          ]),
          html("span", { class: "most" }, [String(most)]),
        ]);
        if (tightest && tightest.gauges[0] === gauge)
          track.append(this.placed(html("span", { class: "tightest-mark" }, ["▼"]), tightest.step));
        return track;
      }),
      this.cursor,
    ]);
    const seek = (/** @type {MouseEvent} */ event) => {
      const { left, width } = tracks.getBoundingClientRect();
      onStep(Math.floor(((event.clientX - left) / width) * (steps.length + 1)) - 1);
    };
    tracks.addEventListener("click", seek);
    // A finger that moves is scrolling the page.
    tracks.addEventListener("pointermove", (event) => {
      if (event.buttons === 1 && event.pointerType !== "touch") seek(event);
    });

    /** @type {(moment: {gauges: number[], step: number}) => string} */
    const describe = ({ gauges: own, step }) => {
      const left = own.map((gauge) => `${gauges[gauge].name} ${steps[step].levels[gauge]}`);
      return `${left.join(", ")}, at step ${step + 1} in ${steps[step].roomName}`;
    };
    this.element = html(
      "div",
      { class: "plot" },
      shown.length === 0
        ? []
        : [
            html(
              "div",
              { class: "readings" },
              shown.map((gauge) => html("div", {}, [gauges[gauge].name, this.readings[gauge]])),
            ),
            tracks,
            tightest &&
              button({ class: "tightest" }, [`▼ Tightest moment: ${describe(tightest)}`], () =>
                onStep(tightest.step),
              ),
          ],
    );
  }

  /**
   * @param {HTMLElement} element
   * @param {number} step
   */
  placed(element, step) {
    element.style.left = `${(100 * (step + 1.5)) / (this.steps.length + 1)}%`;
    return element;
  }

  /** @param {number} step */
  showStep(step) {
    this.placed(this.cursor, step);
    this.readings.forEach((reading, gauge) =>
      reading.replaceChildren(String(this.steps[step].levels[gauge])),
    );
  }
}
