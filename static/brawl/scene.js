/** A brawl's section, and the names of its parts. */

/** @typedef {import("../shared/wire.js").Scenes["brawl"]} Brawl */
/** @typedef {import("../shared/wire.js").WholeScenes["brawl"]} WholeBrawl */
/** @typedef {Brawl["groups"][number]} Group */
/** @typedef {Group["pairings"][number]} Pairing */
/** @typedef {NonNullable<Brawl["test"]>} Test */

/** @param {import("../shared/table.js").Table} table @param {string} id */
export const brawlAt = (table, id) => /** @type {Brawl} */ (table.get(`scene/${id}`));

/** Its characters, and those who fought in its latest turn but have left since. @param {Brawl | undefined} scene */
export function everyoneIn(scene) {
  const fought = scene?.groups?.flatMap((group) => [...group.attackers, ...group.defenders]) ?? [];
  return [
    ...new Set([...(scene?.characters ?? []), ...fought, ...(scene?.test ? [scene.test.character] : [])]),
  ];
}

/** @param {import("../shared/view.js").NarratorTable} table @param {string} id */
export const wholeBrawlAt = (table, id) => /** @type {WholeBrawl} */ (table.get(`scene/${id}`));
