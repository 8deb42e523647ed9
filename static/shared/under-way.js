/** The scenes in mid-turn that involve a character: their own, and any challenge or test beside it. */

/** @param {import("./table.js").Table} table @param {string} character */
export function underWay(table, character) {
  const own = table.get(`character/${character}`)?.scene;
  return table
    .sections("scene")
    .filter((one) => one.busy && (one.id === own || one.characters.includes(character)));
}
