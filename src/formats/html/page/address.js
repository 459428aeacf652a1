// The answer and the step in hand, in the page's address, so that a link can lead to them.

/** Each counts from 0, and is null where the address does not give it. */
export function readAddress() {
  const parts = new URLSearchParams(location.hash.slice(1));
  const numberOf = (/** @type {string} */ name) =>
    /^[1-9]\d*$/.test(parts.get(name) || "") ? Number(parts.get(name)) - 1 : null;
  return { answer: numberOf("answer"), route: numberOf("route"), step: numberOf("step") };
}

/** @param {Record<string, number | null>} changes */
export function addressWith(changes) {
  const parts = Object.entries({ ...readAddress(), ...changes }).flatMap(([name, number]) =>
    number === null ? [] : [`${name}=${number + 1}`],
  );
  return `#${parts.join("&")}`;
}

/** @param {Record<string, number | null>} changes */
export function writeAddress(changes) {
  history.replaceState(null, "", addressWith(changes));
}
