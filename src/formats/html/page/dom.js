// Builds elements. Strings only ever become text nodes, so nothing in the data is read as markup.

/** @typedef {Node | string | null | false} Child */
/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, children = []) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, children = []) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {Attributes} attributes
 * @param {Child[]} children
 * @param {() => void} act
 */
export function button(attributes, children, act) {
  const element = html("button", { type: "button", ...attributes }, children);
  element.addEventListener("click", act);
  return element;
}

/** @param {Labelled} pairs */
export function definitions(pairs) {
  return html(
    "dl",
    {},
    pairs.flatMap(([label, text]) => [html("dt", {}, [label]), html("dd", {}, [text])]),
  );
}

/**
 * Makes the element the only current one among those of its list.
 * @param {Element} list
 * @param {Element | undefined} element
 */
export function makeCurrent(list, element) {
  for (const old of list.querySelectorAll("[aria-current]")) old.removeAttribute("aria-current");
  if (element) element.setAttribute("aria-current", "true");
}
