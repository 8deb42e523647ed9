/** The characters found in the files: who is new, what would change, and who is here tonight. */

import { button, h, live } from "../../shared/dom.js";
import { CATEGORIES, weaponText } from "../../shared/sheet.js";
import { titled } from "../../shared/signs.js";
import { searchable } from "../cast/search.js";
import { chip, named, row } from "../controls.js";

/** @typedef {import("./batch.js").Batch} Batch */
/** @typedef {import("./batch.js").Entry} Entry */

/** @param {Batch} batch */
export function preview(batch) {
  const { search, list, rest, found } = searchable(
    batch,
    () => batch.entries,
    (id) => entryView(batch, /** @type {Entry} */ (batch.entries.find((entry) => entry.id === id))),
  );
  const tickFound = (/** @type {boolean} */ on) => batch.tick(/** @type {Entry[]} */ (found()), on);
  const all = h(
    "section",
    { class: "stack", "aria-label": "Preview" },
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
  batch.addEventListener("change", () => {
    all.hidden = !batch.entries.length;
  });
  return all;
}

/** @param {Batch} batch @param {Entry} entry */
function entryView(batch, entry) {
  const box = h("input", { type: "checkbox", onchange: () => batch.tick([entry], box.checked) });
  // The box is kept and set, not drawn again, so that the keyboard stays on it.
  const ticked = live(
    batch,
    () => entry.ticked,
    (now) => void Object.assign(box, { checked: now }),
  );
  const about = live(
    batch,
    () => ({ match: entry.match, namesake: entry.namesake }),
    ({ match, namesake }) => [
      h(
        "span",
        { class: "row" },
        named(entry.name),
        match && standing(match),
        namesake && chip(["Same name as another, from ", h("bdi", entry.source.file.name)], "bad"),
      ),
      h("span", { class: "muted small" }, summary(entry.sheet)),
      match?.differences.map((difference) => h("span", { class: "difference small" }, difference)),
    ],
  );
  return h("label", { class: "check" }, box, ticked, h("span", { class: "roster-entry" }, about));
}

/** @param {NonNullable<Entry["match"]>} match */
function standing({ character, differences }) {
  if (!character) return chip("New", "good");
  return differences.length ? chip("Changed", "warn") : chip("No change");
}

/** Enough to see that the file was read rightly. @param {any} sheet */
function summary(sheet) {
  const hasTraits = CATEGORIES.some((category) => sheet.traits[category].length);
  const levels = Object.entries({ ...sheet.abilities, ...sheet.investigative });
  const isAgent = Object.keys(sheet.investigative).length > 0 || sheet.health !== 6 || sheet.stability !== 6;
  return [
    hasTraits
      ? CATEGORIES.map((one) => `${titled(one)} ${sheet.traits[one].length}`).join(", ")
      : "No Traits",
    sheet.willpower > 0 && `Willpower ${sheet.willpower}`,
    isAgent && `Health ${sheet.health}, Stability ${sheet.stability}`,
    levels.length > 4 ? `${levels.length} Abilities` : levels.map((level) => level.join(" ")).join(", "),
    ...sheet.powers.map((/** @type {string} */ power) => titled(power.replace("_", " "))),
    sheet.weapon && `${weaponText(sheet.weapon)} in hand`,
    sheet.vampire && "Vampire",
    sheet.npc && "NPC",
  ]
    .filter(Boolean)
    .join(" · ");
}
