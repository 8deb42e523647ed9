/** A character's sheet, to read. */

import { h } from "./dom.js";
import { titled } from "./signs.js";

export const CATEGORIES = ["physical", "social", "mental"];

/** @param {number} number */
export const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);

/** "Quick ×2, Tough". @param {string[]} traits */
export function tally(traits) {
  return [...new Set(traits)]
    .map((name) => {
      const held = traits.filter((trait) => trait === name).length;
      return held > 1 ? `${name} ×${held}` : name;
    })
    .join(", ");
}

/** A row of the sheet. Traits given as a count all bear the category's name. @param {string[]} traits @param {string} category */
function traitsRow(traits, category) {
  const name = titled(category);
  if (traits.some((trait) => trait !== name)) return [`${name} ${traits.length}`, tally(traits)];
  return [name, `${traits.length || "No"} Trait${traits.length === 1 ? "" : "s"}`];
}

/** @param {{name: string, bonus: number, damage: number, kind: string}} weapon */
export const weaponText = ({ name, bonus, damage, kind }) => `${name} (${signed(bonus)}, ${damage} ${kind})`;

/** @param {Record<string, number>} [named] */
const levels = (named) =>
  Object.entries(named ?? {})
    .map(([name, level]) => `${name} ${level}`)
    .join(", ");

/** A box for each wound that the character can take, and the level in words. @param {any} character @param {string[]} [tableTrack] */
export function healthTrack({ sheet, level, down }, tableTrack) {
  /** @type {string[]} */
  const track = sheet.track ?? tableTrack ?? [];
  const end = track.indexOf("incapacitated");
  const boxes = Array.from({ length: end < 0 ? track.length : end }, (_, place) =>
    h("i", { class: place < sheet.wounds && "taken" }),
  );
  const wounds = sheet.wounds ? `, ${sheet.wounds} wound${sheet.wounds > 1 ? "s" : ""}` : "";
  return h(
    "span",
    { class: "health" },
    h("span", { "aria-hidden": "true" }, boxes),
    down ? "Down" : titled(level ?? ""),
    wounds,
  );
}

/** @param {any} character a `character/ID` section that has its `sheet` @param {string[]} [tableTrack] */
export function sheetView(character, tableTrack) {
  const { sheet } = character;
  const powers = [
    sheet.vampire && "Vampire",
    sheet.actions !== 1 && `${sheet.actions} actions`,
    ...sheet.powers.map((/** @type {string} */ power) => titled(power.replace("_", " "))),
    ...sheet.modifiers.map((/** @type {any} */ one) =>
      `${one.name} ${signed(one.bonus)} ${one.category ?? ""}`.trim(),
    ),
  ];
  const rows = [
    ["Wounds", healthTrack(character, tableTrack)],
    ...CATEGORIES.map((category) => traitsRow(sheet.traits[category], category)),
    ["Negative", tally(CATEGORIES.flatMap((category) => sheet.negative[category]))],
    ["Abilities", levels(sheet.abilities)],
    [
      "Willpower",
      `${sheet.willpower}${sheet.permanent_willpower == null ? "" : ` of ${sheet.permanent_willpower}`}`,
    ],
    ["Counters", levels(sheet.counters)],
    ["In hand", sheet.weapon ? weaponText(sheet.weapon) : "Bare hands"],
    ["Powers", powers.filter(Boolean).join(", ")],
    ["Free retests", levels(sheet.free_retests)],
    ["In sieges", levels({ Health: sheet.health, Stability: sheet.stability, ...sheet.investigative })],
  ];
  return h(
    "dl",
    { class: "sheet" },
    rows.map(([label, value]) => value && [h("dt", label), h("dd", value)]),
  );
}
