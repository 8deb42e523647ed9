/** The Characters tab: adding them, and finding one among hundreds. */

import { button, h, live } from "../../shared/dom.js";
import { pictured } from "../../shared/portrait.js";
import { named } from "../../shared/prompts/parts.js";
import { CATEGORIES, onlyAnAgent, vitals } from "../../shared/sheet.js";
import { titled } from "../../shared/signs.js";
import { openBook } from "../book/book.js";
import { row } from "../controls.js";
import { openImport } from "../roster/import.js";
import { lastImport } from "../roster/undo.js";
import { cast, chips, tags } from "./cast.js";
import { openCharacter } from "./desk.js";
import { quickAdd } from "./quick-add.js";
import { searchable } from "./search.js";
import { stockButton } from "./stock.js";

/** @typedef {import("../../shared/view.js").NarratorTable} Table */

/** @param {Table} table */
export function charactersTab(table) {
  const { search, list, rest } = searchable(
    table,
    () => cast(table),
    (id) => characterTile(table, id),
    "No characters yet. Type one in above, or import a roster.",
  );
  // On a phone the form would push a cast that is already there out of sight.
  const adding = h(
    "details",
    { class: "card adding", open: !cast(table).length || matchMedia("(min-width: 48rem)").matches },
    h("summary", "Add characters"),
    quickAdd(table),
  );
  return h(
    "div",
    { class: "stack" },
    adding,
    row(
      search,
      button("Import a roster", () => openImport(table)),
      stockButton(table),
      button("Book of powers", () => openBook(table)),
    ),
    lastImport(table),
    h("div", { class: "tiles" }, list),
    rest,
  );
}

/** A character at a glance. A tap opens their desk. @param {Table} table @param {string} id */
export function characterTile(table, id) {
  const select = () => {
    const sheet = table.get(`character/${id}`)?.sheet;
    return {
      name: table.name(id),
      agent: sheet && onlyAnAgent(sheet) && vitals(sheet),
      counts: CATEGORIES.map((one) => sheet?.traits[one].length),
      tags: tags(table, id),
    };
  };
  const inside = live(table, select, ({ name, agent, counts, tags }) => [
    h(
      "span",
      { class: "tile-head" },
      pictured(table, id, named(name)),
      !agent && h("span", { class: "counts", title: CATEGORIES.map(titled).join(" · ") }, counts.join(" · ")),
    ),
    agent && h("small", { class: "muted" }, agent),
    h("span", { class: "tags" }, chips(tags)),
  ]);
  return button(inside, () => openCharacter(table, id), { class: "tile" });
}
