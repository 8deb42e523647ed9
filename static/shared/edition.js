/** What the table's edition allows, and what it calls things. No page asks which edition it is. */

import { field, h, toast } from "./dom.js";

/** @typedef {import("./wire.js").EditionView} Edition */

/** @param {import("./table.js").Table} table @returns {Edition} */
export const editionOf = (table) => table.get("table").edition;

/** @param {import("./table.js").Table} table */
export const allows = (table) => editionOf(table).allows;

/** @param {Edition} edition @param {import("./wire.js").WholeCharacterSection["level"]} level */
export const levelWord = ({ words: { levels } }, level) => levels[level] ?? levels.wounded ?? "";

/** @param {Edition} edition @param {import("./wire.js").Weapon["kind"]} kind */
export const kindWord = ({ words: { damage } }, kind) => damage[kind] ?? damage.lethal ?? "";

/** The kinds of damage that there are, each with its word. @param {Edition} edition */
export const kindsOfDamage = ({ words }) =>
  /** @type {[import("./wire.js").Weapon["kind"], string][]} */ (Object.entries(words.damage));

/**
 * The skill that goes into a pool. Nothing, if there is none to name.
 * @param {readonly string[]} skills @param {string} chosen @param {(skill: string) => void} choose
 * @param {Record<string, number>} [levels]
 */
export function skillPicker(skills, chosen, choose, levels = {}) {
  const select = h(
    "select",
    { name: "skill", onchange: () => choose(select.value) },
    h("option", { value: "" }, "None"),
    skills.map((one) => h("option", { value: one, selected: one === chosen }, one, " ", levels[one])),
  );
  return skills.length > 0 && field("Skill", select);
}

/** The chosen skill or, with a word, none. @param {string} skill @param {readonly string[]} skills */
export function stillOffered(skill, skills) {
  if (!skill || skills.includes(skill)) return skill;
  toast(`${skill} is no longer on offer.`);
  return "";
}
