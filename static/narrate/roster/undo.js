/** The latest import, and taking it back. */

import { h, live, toast } from "../../shared/dom.js";
import { named } from "../../shared/prompts/parts.js";
import { ask, chip, command, hint } from "../controls.js";
import { premise } from "../premise.js";
import { previewed } from "../previewed.js";

/** @typedef {import("../../shared/view.js").NarratorTable} Table */
/** @typedef {{name: string, differences: string[], removed: boolean}} Undone */

/** A line that stays for as long as there is an import to undo. @param {Table} table */
export function lastImport(table) {
  return live(
    table,
    () => table.get("import"),
    (last) =>
      last &&
      h(
        "div",
        { class: "row roster-last" },
        h("p", { class: "grow small" }, `The last import added ${last.added} and updated ${last.updated}.`),
        command("Undo import", () => confirmUndo(table, last.id)),
      ),
  );
}

/** @param {Table} table @param {string} id */
async function confirmUndo(table, id) {
  const preview = await previewed(
    table,
    () => table.sections("character").map((one) => [one.sheet, one.full, one.alias, one.hidden, one.scene]),
    () => table.send("roster.undo.preview", { import: id }),
    () => table.act("roster.undo.preview", { import: id }),
  );
  if (!preview) return;
  const select = () =>
    table.get("import")?.id === id
      ? preview.refused || { touched: preview.now.characters }
      : "This import can no longer be undone.";
  ask(
    table,
    "Undo the import",
    "Undo import",
    () => table.send("roster.undo", { import: id }).then(() => toast("The import is undone.")),
    premise(table, select, ({ touched }) => [
      hint("Whoever it added leaves. For the others, what play or an edit has changed since stays."),
      touched.length
        ? h("div", { class: "roster-list" }, touched.map(undone))
        : h("p", "No sheet would change."),
    ]).el,
    preview.el,
  );
}

/** @param {Undone} character */
function undone({ name, differences, removed }) {
  return h(
    "div",
    { class: "roster-entry" },
    h("span", { class: "row" }, named(name), removed && chip("Leaves the table", "bad")),
    differences.map((difference) => h("span", { class: "difference small" }, difference)),
  );
}
