/** The dialog that brings in a roster, and hands out the template and the export. */

import { button, h, live, toast } from "../../shared/dom.js";
import { command, hint, panel, row, waiting } from "../controls.js";
import { download } from "../download.js";
import { guard } from "../unsaved.js";
import { Batch } from "./batch.js";
import { Comparison } from "./comparison.js";
import { chooser, fileList, several, takeDrops } from "./files.js";
import { preview } from "./preview.js";
import { lastImport } from "./undo.js";

/** @typedef {import("../../shared/view.js").NarratorTable} Table */

/** @param {Table} table */
export const exportButton = (table) =>
  command("Export this roster", () => download(table, "roster.csv", `roster-${table.code}.csv`));

/** @param {Table} table */
export function openImport(table) {
  const batch = new Batch(table);
  const closing = new AbortController();
  const comparison = new Comparison(table, batch, closing.signal);
  const box = panel(
    table,
    "Import a roster",
    chooser(batch),
    h(
      "div",
      { class: "row roster-downloads" },
      h(
        "a",
        {
          class: "button",
          href: `/api/roster-template.csv?edition=${table.get("table").rules.edition}`,
          download: true,
        },
        "Spreadsheet template",
      ),
      exportButton(table),
    ),
    lastImport(table),
    fileList(batch),
    preview(batch, comparison),
    footer(batch, comparison, () => box.close()),
  );
  box.classList.add("wide");
  box.addEventListener("close", () => closing.abort());
  guard(box, () => batch.chosenByHand);
  takeDrops(box, batch);
}

/** @param {Batch} batch @param {Comparison} comparison @param {() => void} close */
function footer(batch, comparison, close) {
  const refusal = h("p", { class: "error", role: "alert" });
  const wait = waiting();
  let sending = false;
  async function send() {
    if (sending || comparison.busy) return;
    sending = true;
    refusal.textContent = "";
    state.refresh();
    const { same } = select();
    const outcome = await wait.during(comparison.carryOut());
    if ("refusal" in outcome) refusal.textContent = refused(outcome);
    else {
      toast(
        `Imported: ${outcome.added} added, ${outcome.updated - same} updated. Undo import is under Characters.`,
      );
      close();
    }
    sending = false;
    state.refresh();
  }
  const met = () =>
    batch.ticked.flatMap(({ id }) => comparison.matches.get(id) ?? []).filter((one) => one.character);
  const select = () => ({
    found: batch.entries.length,
    ticked: batch.ticked.length,
    known: met().length,
    same: met().filter((one) => !one.differences.length).length,
    doing: sending ? "Importing…" : comparison.busy && "Reading…",
    trouble: comparison.trouble,
  });
  const state = live(comparison, select, ({ found, ticked, known, same, doing, trouble }) => {
    if (!found)
      return hint(
        "Nothing changes until you have seen the preview, and then only what the file holds: a blank cell keeps the table's value, and “none” clears it. Contact details and notes are never kept.",
      );
    if (trouble) {
      const why = h(
        "p",
        { class: "error grow", role: "alert" },
        `Could not compare with the table. ${trouble}`,
      );
      return row(
        why,
        button("Try again", () => comparison.again()),
      );
    }
    const plan = `${ticked - known} new, ${known - same} to update, ${same ? `${same} unchanged, ` : ""}${found - ticked} left out`;
    return row(
      h("p", { class: "muted small grow" }, doing || plan),
      button(`Import ${several(ticked, "character")}`, send, {
        class: "primary",
        disabled: !ticked || !!doing,
      }),
    );
  });
  return h("div", { class: "roster-footer" }, refusal, wait.el, state);
}

/** @param {{added: number, updated: number, refusal: Error & {code?: string}}} outcome */
function refused({ added, updated, refusal }) {
  const cause =
    refusal.code === "stale"
      ? "The table changed just now, and so has the preview. Check it, and import again."
      : refusal.message;
  return added + updated
    ? `The import stopped after ${several(added + updated, "character")}. ${cause}`
    : cause;
}
