// One route: the step in hand with all that is known of it, and the list of the others.
import { button, definitions, html, makeCurrent } from "./dom.js";

/** @param {ShownStep} step */
function describeStep(step) {
  /** @type {Labelled} */
  const facts = [
    ...step.modes,
    ["items", step.items.join(", ")],
    ["tricks", step.tricks.join(", ")],
    ["result", step.effects.join("; ")],
    ["source", step.source],
  ];
  return [
    html("h3", {}, [step.roomName]),
    html("p", { class: "way" }, [
      step.way,
      step.way && step.strat && ": ",
      html("b", { class: "strat" }, [step.strat]),
    ]),
    definitions(facts.filter(([, text]) => text)),
    html("p", { class: "note" }, [step.note]),
    step.page &&
      html("a", { href: step.page, target: "_blank", rel: "noreferrer" }, [
        "This strat on Map Rando, with videos",
      ]),
  ];
}

export class RouteView {
  /**
   * @param {ShownRoute} route It has at least one step.
   * @param {(index: number) => void} onStep
   */
  constructor({ title, steps }, onStep) {
    this.steps = steps;
    this.onStep = onStep;
    this.index = 0;
    this.counter = html("span", { class: "counter" });
    this.card = html("div", { class: "step-card", "aria-live": "polite" });
    /** @type {Map<number, HTMLElement>} */
    this.items = new Map();
    this.list = html(
      "ol",
      { class: "steps" },
      steps.flatMap((step, index) => [
        step.heading && html("li", { class: "visit" }, [step.heading]),
        !step.quiet && this.itemFor(step, index),
      ]),
    );
    const milestones = steps.flatMap((step, index) =>
      step.milestone ? [button({}, [step.milestone], () => this.go(index))] : [],
    );
    this.element = html("section", { class: "route-view" }, [
      html("h2", {}, [title]),
      html("div", { class: "stepper" }, [
        button({ "aria-label": "First step", title: "First step (Home)" }, ["«"], () => this.go(0)),
        button({ "aria-label": "Previous step", title: "Previous step (←)" }, ["‹"], () =>
          this.advance(-1),
        ),
        this.counter,
        button({ "aria-label": "Next step", title: "Next step (→)" }, ["›"], () => this.advance(1)),
        milestones.length > 0 &&
          button(
            { "aria-label": "Next pickup or boss", title: "Next pickup or boss (])" },
            ["★›"],
            () => this.advance(1, (step) => step.milestone !== ""),
          ),
        button({ "aria-label": "Last step", title: "Last step (End)" }, ["»"], () =>
          this.go(Infinity),
        ),
      ]),
      this.card,
      this.list,
      milestones.length > 0 &&
        html("details", { class: "milestones" }, [
          html("summary", {}, ["Go to a pickup or a boss"]),
          ...milestones,
        ]),
    ]);
  }

  /**
   * @param {Step} step
   * @param {number} index
   */
  itemFor(step, index) {
    const item = html("li", { class: "step" }, [
      html("span", { class: "number" }, [String(index + 1)]),
      ...step.modes
        .filter(([name]) => name === "age")
        .map(([, age]) => html("span", { class: "age" }, [age])),
      html("span", {}, [
        [step.way, step.strat || step.effects.join("; ")].filter(Boolean).join(": "),
        step.milestone && html("b", {}, [` ★ ${step.milestone}`]),
      ]),
    ]);
    item.addEventListener("click", () => this.go(index));
    this.items.set(index, item);
    return item;
  }

  /** @param {number} index */
  go(index) {
    this.index = Math.max(0, Math.min(this.steps.length - 1, index));
    this.counter.replaceChildren(`Step ${this.index + 1} of ${this.steps.length}`);
    this.card.replaceChildren(...describeStep(this.steps[this.index]).filter(Boolean));
    const item = this.items.get(this.listedNear(this.index));
    makeCurrent(this.list, item);
    // scrollIntoView would move the whole panel as well.
    if (item) this.list.scrollTop = item.offsetTop - this.list.clientHeight / 2;
    this.onStep(this.index);
  }

  /**
   * The step, or if that only passes a door, the last before it that the list has.
   * @param {number} index
   */
  listedNear(index) {
    let near = Math.max(0, Math.min(this.steps.length - 1, index));
    while (near > 0 && this.steps[near].quiet) --near;
    return near;
  }

  /** @param {number} index */
  goNear(index) {
    this.go(this.listedNear(index));
  }

  /**
   * To the nearest step in that direction that is wanted. Returns whether there is one.
   * @param {1 | -1} direction
   * @param {(step: Step) => boolean} wanted
   */
  advance(direction, wanted = (step) => !step.quiet) {
    let index = this.index + direction;
    while (this.steps[index] && !wanted(this.steps[index])) index += direction;
    if (this.steps[index]) this.go(index);
    return !!this.steps[index];
  }

  /**
   * To the next step in the room, starting over after the last.
   * @param {number} room
   */
  visit(room) {
    const isThere = (/** @type {Step} */ step) => step.room === room && !step.quiet;
    if (!this.advance(1, isThere) && this.steps.some(isThere))
      this.go(this.steps.findIndex(isThere));
  }

  /**
   * Returns whether the key means something to the route.
   * @param {KeyboardEvent} event
   */
  press({ key }) {
    if (key === "ArrowRight" || key === "ArrowLeft") this.advance(key === "ArrowRight" ? 1 : -1);
    else if (key === "]" || key === "[")
      this.advance(key === "]" ? 1 : -1, (step) => step.milestone !== "");
    else if (key === "Home" || key === "End") this.go(key === "End" ? Infinity : 0);
    else return false;
    return true;
  }
}
