// Reads the report that the page holds, lists its answers if there are many, and shows one.
import { readAddress, writeAddress } from "./address.js";
import { button, html, makeCurrent } from "./dom.js";
import { EntryView, headlineOf } from "./entry_view.js";

/** @type {Record<Entry["standing"], string>} */
const STANDINGS = {
  "bad input": "✕ bad input",
  failed: "✕ failed",
  unknown: "? unknown",
  answered: "✓",
};

/**
 * @param {Report} report
 * @param {(number: number) => void} show
 */
function listEntries({ summary, entries }, show) {
  const list = html("ul", { class: "rows" });
  for (const [number, entry] of entries.entries()) {
    const item = html("li", {}, [
      button(
        { class: "row" },
        [
          html("span", { class: entry.standing === "answered" ? "standing" : "standing wrong" }, [
            STANDINGS[entry.standing],
          ]),
          html(
            "span",
            { class: "words" },
            entry.name ? [entry.name] : [html("span", {}, headlineOf(entry))],
          ),
        ],
        () => show(number),
      ),
    ]);
    list.append(item);
  }
  return html("nav", { "aria-label": "Answers" }, [html("h2", {}, [summary]), list]);
}

function themeSwitch() {
  const root = document.documentElement;
  root.dataset.theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  return button(
    { class: "theme", "aria-label": "Light or dark", title: "Light or dark" },
    ["◐"],
    () => {
      root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark";
    },
  );
}

function start() {
  const holder = document.getElementById("report");
  /** @type {Report} */
  const report = JSON.parse((holder && holder.textContent) || "");
  const host = html("main");
  /** @type {EntryView | null} */
  let view = null;
  const showAddressed = () => {
    const { answer, route, step } = readAddress();
    const number = answer !== null && answer < report.entries.length ? answer : 0;
    for (const list of document.querySelectorAll("nav ul"))
      makeCurrent(list, list.children[number]);
    if (report.entries.length === 0) return;
    view = new EntryView(report, report.entries[number], host);
    if (route !== null) view.goTo(route, step || 0);
  };
  const show = (/** @type {number} */ answer) => {
    writeAddress({ answer, route: null, step: null });
    showAddressed();
  };
  document.body.append(report.summary && listEntries(report, show), host, themeSwitch());
  showAddressed();
  window.addEventListener("hashchange", showAddressed);
  document.title = `smtroid: ${report.summary || report.entries[0].statement}`;

  document.addEventListener("keydown", (event) => {
    const isTyped =
      event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement;
    if (isTyped || event.ctrlKey || event.metaKey || event.altKey) return;
    if (view && view.press(event)) event.preventDefault();
  });
}

// The page joins the modules in the order of their names, so not all have run yet.
document.addEventListener("DOMContentLoaded", start);
