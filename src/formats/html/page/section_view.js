// A list or a table of an answer. A list of findings or places can be filtered.
import { button, html, makeCurrent } from "./dom.js";
import { groupBy } from "./geometry.js";
import { MARKS } from "./map_drawing.js";

/** Fewer rows than this need no search box. */
const FEWEST_SEARCHED = 8;

/** @param {string[][]} table */
function drawTable([columns, ...rows]) {
  return html("div", { class: "table" }, [
    html("table", {}, [
      html("thead", {}, [
        html(
          "tr",
          {},
          columns.map((name) => html("th", { scope: "col" }, [html("span", {}, [name])])),
        ),
      ]),
      html(
        "tbody",
        {},
        rows.map((cells) =>
          html(
            "tr",
            {},
            cells.map((cell) => html("td", {}, [cell])),
          ),
        ),
      ),
    ]),
  ]);
}

/** @param {Row} row */
function describeRow({ text, link, detail, mark, facets }) {
  return [
    mark && html("span", { class: `mark ${mark}`, "aria-hidden": "true" }, [MARKS[mark].sign]),
    html("span", { class: "words" }, [
      html("span", { class: "text" }, [link && html("i", { class: "link" }, [`${link} `]), text]),
      detail && html("span", { class: "detail" }, [detail]),
      html("span", { class: "tags" }, [
        facets
          .map(([name, value]) => (/^\d+$/.test(value) ? `${name} ${value}` : value))
          .join(" · "),
      ]),
    ]),
  ];
}

/** @type {(row: Row, room: number) => boolean} */
const isIn = (row, room) => row.at.some((position) => position.room === room);

export class SectionView {
  /**
   * @param {Section} section
   * @param {(row: Row) => void} onRow
   * @param {() => void} onFilter
   */
  constructor({ title, rows, table, aside }, onRow, onFilter) {
    this.rows = rows;
    this.onFilter = onFilter;
    /** The rows that pass the filters. */
    this.shown = rows;
    /**
     * Only this room's rows are shown.
     * @type {number | null}
     */
    this.room = null;

    const list = html("ul", { class: "rows" });
    this.items = rows.map((row) => {
      const parts = describeRow(row);
      const leads = row.at.length > 0 || row.route !== null;
      const item = html("li", {}, [
        !leads
          ? html("div", { class: "row" }, parts)
          : button({ class: "row" }, parts, () => {
              makeCurrent(list, item);
              onRow(row);
            }),
        // Outside the button, so that it can be selected and copied.
        row.source && html("code", { class: "source" }, [row.source]),
      ]);
      return list.appendChild(item);
    });

    this.search = html("input", {
      type: "search",
      placeholder: "Search",
      "aria-label": `Search ${title}`,
    });
    this.menus = [
      ...groupBy(
        rows.flatMap((row) => row.facets),
        ([name]) => name,
      ),
    ].flatMap(([name, facets]) => {
      const values = [...groupBy(facets, ([, value]) => value)];
      const options = values.map(([value, all]) =>
        html("option", { value }, [`${value} (${all.length})`]),
      );
      return values.length > 1
        ? [
            html("select", { name, "aria-label": name }, [
              html("option", {}, [`any ${name}`]),
              ...options,
            ]),
          ]
        : [];
    });
    this.roomFilter = button({ hidden: "" }, ["One room only ✕"], () => this.keepTo(null));
    this.tally = html("span", { class: "tally", "aria-live": "polite" });
    this.filterable = this.menus.length > 0 || rows.length >= FEWEST_SEARCHED || table.length > 0;
    const filters = html("div", { class: "filters" }, [
      this.search,
      ...this.menus,
      this.roomFilter,
      this.tally,
    ]);
    filters.addEventListener("input", () => this.filter());

    this.table = table.length > 0 ? drawTable(table) : null;
    if (rows.length === 0 && table.length === 0) {
      this.element = html("p", { class: "sentence" }, [title]);
      return;
    }
    this.element = html("details", aside ? { class: "section" } : { class: "section", open: "" }, [
      html("summary", {}, [title]),
      this.filterable && filters,
      this.table,
      list,
    ]);
  }

  /** @param {number | null} room */
  keepTo(room) {
    if (!this.filterable || this.rows.every((row) => row.at.length === 0)) return;
    this.room = room;
    this.roomFilter.hidden = room === null;
    this.filter();
  }

  /** @param {Row} row */
  passes(row) {
    const words = [row.text, row.detail, row.source, ...row.facets.map(([, value]) => value)]
      .join(" ")
      .toLowerCase();
    const hasChoiceOf = (/** @type {HTMLSelectElement} */ menu) =>
      menu.selectedIndex === 0 ||
      row.facets.some(([name, value]) => name === menu.name && value === menu.value);
    return (
      (this.room === null || isIn(row, this.room)) &&
      this.menus.every(hasChoiceOf) &&
      this.search.value
        .toLowerCase()
        .split(" ")
        .every((word) => words.includes(word))
    );
  }

  filter() {
    this.shown = this.rows.filter((row, index) => {
      this.items[index].hidden = !this.passes(row);
      return !this.items[index].hidden;
    });
    // The table has a line for each of the first rows.
    if (this.table)
      this.table
        .querySelectorAll("tbody tr")
        .forEach((line, index) => line.toggleAttribute("hidden", this.items[index].hidden));
    this.tally.replaceChildren(`${this.shown.length} of ${this.rows.length}`);
    this.onFilter();
  }
}
