/** A character's sheet, to read. */

import { h } from "./dom.js";
import { editionOf, kindWord, levelWord } from "./edition.js";
import { categoryOf, gauges, poolsShown, ratingText } from "./pools.js";
import { conditionLine, powerList } from "./powers.js";
import { titled } from "./signs.js";

/** @typedef {import("./wire.js").WholeCharacterSection} Character */
/** @typedef {import("./edition.js").Edition} Edition */

/** @type {import("./view.js").Category[]} */
export const CATEGORIES = ["physical", "social", "mental"];

const KINDS_OF_DAMAGE = /** @type {const} */ (["bashing", "lethal", "aggravated"]);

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

/** "1 Trait", "No Traits". @param {number} count */
export const traitCount = (count) => (count === 1 ? "1 Trait" : `${count || "No"} Traits`);

/** Traits given as a count all bear their category's name. @param {string[]} traits @param {string} category */
export const unnamed = (traits, category) => traits.every((trait) => trait === titled(category));

/** Each of the others takes out one of its name. @param {string[]} traits @param {string[]} others */
export function without(traits, others) {
  const left = [...others];
  return traits.filter((trait) => !left.includes(trait) || !left.splice(left.indexOf(trait), 1));
}

/** "3", or "2 of 3" where the two differ. @param {import("./pools.js").Gauge} gauge */
const reading = (gauge) =>
  gauge.now === gauge.rating ? `${gauge.now}` : `${gauge.now} ${ratingText(gauge)}`;

/** A list that breaks only between its entries. @param {string[]} entries */
const listed = (entries) =>
  entries.length > 0 &&
  entries.map((entry, place) => [
    h("bdi", { class: "level" }, entry, place < entries.length - 1 && ","),
    " ",
  ]);

/** "1 bashing, 2 lethal". @param {Edition} edition @param {import("./wire.js").Damage} damage */
function byKind(edition, damage) {
  /** @type {Map<string, number>} */
  const wounds = new Map();
  for (const kind of KINDS_OF_DAMAGE.filter((kind) => damage[kind]))
    wounds.set(kindWord(edition, kind), (wounds.get(kindWord(edition, kind)) ?? 0) + damage[kind]);
  return [...wounds].map(([word, count]) => `${count} ${word}`).join(", ");
}

/** @param {Edition} edition @param {import("./pools.js").Pool} pool @param {Character} character @returns {import("./dom.js").Child[]} */
function poolRow(edition, pool, character) {
  const all = gauges(pool, character);
  if (pool.shape === "named") return [pool.label, listed(all.map((one) => `${one.label} ${reading(one)}`))];
  if (pool.field === "wounds")
    return [
      pool.label,
      [
        healthTrack(edition, character),
        h("div", { class: "muted" }, byKind(edition, character.sheet.damage)),
        character.reminder && h("div", { class: "muted" }, character.reminder),
      ],
    ];
  if (pool.shape !== "traits" || pool.fixed) return [pool.label, reading(all[0])];
  const [held, rated] = [character.sheet, character.full].map((one) => one.traits[categoryOf(pool)]);
  if (unnamed([...held, ...rated], pool.id))
    return [pool.label, held.length === rated.length ? traitCount(held.length) : reading(all[0])];
  const [lost, gained] = [without(rated, held), without(held, rated)];
  const aside = (/** @type {string} */ words) => h("div", { class: "muted" }, words);
  return [
    `${pool.label} ${reading(all[0])}`,
    [
      tally(held),
      lost.length > 0 && aside(`Lost: ${tally(lost)}`),
      gained.length > 0 && aside(`Temporary: ${tally(gained)}`),
    ],
  ];
}

/** "Pistol (+2, 2 lethal, ranged)". @param {Edition} edition @param {import("./wire.js").Weapon} weapon */
export function weaponText(edition, { name, bonus, damage, kind, ranged, staking }) {
  const facts = [
    signed(bonus),
    `${ranged ? Math.max(damage, edition.least_shot) : damage} ${kindWord(edition, kind)}`,
    ranged && "ranged",
    staking && "staking",
  ];
  return `${name} (${facts.filter(Boolean).join(", ")})`;
}

/** Whether a sheet is for sieges, contests and tests alone. @param {Character["sheet"] | undefined} sheet */
export const onlyAnAgent = (sheet) =>
  sheet !== undefined &&
  CATEGORIES.every((one) => !sheet.traits[one].length) &&
  Object.keys({ ...sheet.general, ...sheet.investigative }).length > 0;

/** @param {Character["sheet"]} sheet */
export const vitals = ({ health, stability }) =>
  `Health\u00a0${health} · Stability\u00a0${stability}`.replaceAll("-", "−");

/** A box for each wound that the character can take, and the level in words. @param {Edition} edition @param {Character} character */
export function healthTrack(edition, { sheet, track, level, down }) {
  const end = edition.allows.boxes ? -1 : track.indexOf("incapacitated");
  const boxes = Array.from({ length: end < 0 ? track.length : end }, (_, place) =>
    h("i", { class: place < sheet.wounds && "taken" }),
  );
  const wounds = sheet.wounds ? `, ${sheet.wounds} wound${sheet.wounds > 1 ? "s" : ""}` : "";
  return h(
    "span",
    { class: "health" },
    h("span", { "aria-hidden": "true" }, boxes),
    down ? "Down" : levelWord(edition, level),
    wounds,
  );
}

/** "Celerity 3, Potence 1". @param {Record<string, number>} levels */
const levelList = (levels) => listed(Object.entries(levels).map((entry) => entry.join(" ")));

/** @param {import("./table.js").Table} table @param {Character} character */
export function sheetView(table, character) {
  const { sheet, blood, conditions = [], powers = [] } = character;
  const pools = poolsShown(table, character);
  const edition = editionOf(table);
  const { allows } = edition;
  const fights = pools.some((pool) => pool.shape === "traits");
  const gifts = [
    sheet.vampire && !sheet.generation && "Vampire",
    sheet.actions !== 1 && `${sheet.actions} actions`,
    ...(allows.bomb ? sheet.powers : []).map((power) => titled(power.replace("_", " "))),
    ...sheet.known,
    ...sheet.modifiers.map((one) => `${one.name} ${signed(one.bonus)} ${one.category ?? ""}`.trim()),
  ];
  const limit = blood && h("div", { class: "muted" }, `Spends up to ${blood.per_turn} Blood a turn`);
  const rows = [
    ["Conditions", conditions.length > 0 && conditions.map(conditionLine)],
    ...(fights ? (character.test_pools ?? []) : []).map(({ label, total, sum }) => [
      label,
      [h("b", total), " ", h("small", { class: "muted", dir: "auto" }, sum)],
    ]),
    ...pools.map((pool) => poolRow(edition, pool, character)),
    ["Negative", allows.bids && tally(CATEGORIES.flatMap((category) => sheet.negative[category]))],
    ["In hand", sheet.weapon ? weaponText(edition, sheet.weapon) : fights && "Bare hands"],
    ["Generation", sheet.generation && [sheet.generation, limit]],
    ["Blood", character.bloodless && "None can be spent: the sheet has no counter called Blood."],
    ["Disciplines", levelList(sheet.disciplines)],
    [allows.focuses ? "Focuses, powers" : "Powers", gifts.filter(Boolean).join(", ")],
    ["Virtues", allows.virtues && levelList(sheet.virtues)],
  ];
  return [
    h(
      "dl",
      { class: "sheet" },
      rows.map(([label, value]) => value && [h("dt", label), h("dd", value)]),
    ),
    powers.length > 0 && powerList(powers),
  ];
}
