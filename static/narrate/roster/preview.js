/** The characters found in the files: who is new, what would change, and who is here tonight. */

import { button, h, live } from "../../shared/dom.js";
import { named } from "../../shared/prompts/parts.js";
import { CATEGORIES, weaponText } from "../../shared/sheet.js";
import { titled } from "../../shared/signs.js";
import { searchable } from "../cast/search.js";
import { chip, row } from "../controls.js";
import { choice } from "../inputs.js";

/** @typedef {import("./batch.js").Batch} Batch */
/** @typedef {import("./batch.js").Entry} Entry */
/** @typedef {import("./comparison.js").Comparison} Comparison */

/** @type {[import("./comparison.js").Whose, string][]} */
const WHOSE = [
  ["table", "Keep the table's"],
  ["file", "Take the file's"],
  ["most", "Take the more spent"],
];

/** @param {Batch} batch @param {Comparison} comparison */
export function preview(batch, comparison) {
  const { search, list, rest, found } = searchable(
    batch,
    () => batch.entries,
    (id) =>
      entryView(batch, comparison, /** @type {Entry} */ (batch.entries.find((entry) => entry.id === id))),
  );
  const tickFound = (/** @type {boolean} */ on) => batch.tick(found(), on);
  const whose = choice("Current values of those already at the table", WHOSE, comparison.spent);
  whose.el.onchange = () => comparison.keep(whose.read());
  const all = h(
    "section",
    { class: "stack", "aria-label": "Preview" },
    whose.el,
    h("h3", "Who is here tonight?"),
    row(
      search,
      button("All", () => tickFound(true), { class: "quiet" }),
      button("None", () => tickFound(false), { class: "quiet" }),
    ),
    h("div", { class: "roster-list" }, list),
    rest,
  );
  all.hidden = true;
  comparison.addEventListener("change", () => {
    whose.el.hidden = ![...comparison.matches.values()].some((match) => match.character);
    all.hidden = !batch.entries.length;
  });
  return all;
}

/** @param {Batch} batch @param {Comparison} comparison @param {Entry} entry */
function entryView(batch, comparison, entry) {
  const box = h("input", { type: "checkbox", onchange: () => batch.tick([entry], box.checked) });
  // The box is kept and set, not drawn again, so that the keyboard stays on it.
  const ticked = live(
    batch,
    () => entry.ticked,
    (now) => void Object.assign(box, { checked: now }),
  );
  const about = live(
    comparison,
    () => ({ match: entry.ticked ? comparison.matches.get(entry.id) : undefined, namesake: entry.namesake }),
    ({ match, namesake }) => [
      h(
        "span",
        { class: "row" },
        named(entry.name),
        match && standing(match),
        namesake && chip(h("span", "Same name as another, from ", h("bdi", entry.source.file.name)), "bad"),
      ),
      h("span", { class: "muted small" }, summary(batch.edition, entry.sheet)),
      match?.differences.map((difference) => h("span", { class: "difference small" }, difference)),
    ],
  );
  return h("label", { class: "check" }, box, ticked, h("span", { class: "roster-entry" }, about));
}

/** @param {import("./comparison.js").Match} match */
function standing({ character, differences }) {
  if (!character) return chip("New", "good");
  return differences.length ? chip("Changed", "warn") : chip("No change");
}

/** @param {string} label @param {number | undefined} now @param {number | undefined} rating */
const rated = (label, now, rating) =>
  rating === undefined || rating === now ? `${label} ${now}` : `${label} ${now} of ${rating}`;

/** Enough to see that the file was read rightly, and nothing that it does not hold. @param {import("../../shared/edition.js").Edition} edition @param {Entry["sheet"]} sheet */
function summary(edition, sheet) {
  /** @param {string} path @param {string} label @param {(sheet: Partial<import("./batch.js").Sheet>) => number | undefined} count */
  const figure = (path, label, count) => {
    if (!sheet.holds?.some((held) => held.replace(/^current\./, "") === path)) return "";
    return rated(label, count(sheet), count(sheet.full ?? {}));
  };
  const levels = /** @type {const} */ (["abilities", "investigative", "general"]).flatMap((pool) =>
    Object.entries(sheet[pool] ?? {}).map(([name, now]) => rated(name, now, sheet.full?.[pool]?.[name])),
  );
  return [
    CATEGORIES.map((one) => figure(`traits.${one}`, titled(one), (of) => of.traits?.[one]?.length))
      .filter(Boolean)
      .join(", "),
    .../** @type {const} */ (["willpower", "health", "stability"]).map((field) =>
      figure(field, titled(field), (of) => of[field]),
    ),
    ...Object.keys(sheet.counters).map((name) =>
      figure(`counters.${name}`, name, (of) => of.counters?.[name]),
    ),
    levels.length > 4 ? `${levels.length} ${edition.words.abilities}` : levels.join(", "),
    sheet.generation && `Generation ${sheet.generation}`,
    Object.entries(sheet.disciplines ?? {})
      .map((level) => level.join(" "))
      .join(", "),
    sheet.known?.length > 3 ? `${sheet.known.length} other powers` : sheet.known?.join(", "),
    sheet.armor > 0 && figure("armor", "Armour", (of) => of.armor),
    ...sheet.powers.map((power) => titled(power.replace("_", " "))),
    sheet.weapon && weaponText(edition, sheet.weapon),
    sheet.vampire && "Vampire",
    sheet.npc && "NPC",
    sheet.alias && `Known as ${sheet.alias}`,
    sheet.hidden && "Hidden",
    sheet.automatic && "Automatic",
  ]
    .filter(Boolean)
    .join(" · ");
}
