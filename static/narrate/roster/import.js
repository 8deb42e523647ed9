/** The dialog that brings in a roster, and hands out the template and the export. */

import { button, h, live, toast } from "../../shared/dom.js";
import { command, hint, panel, row } from "../controls.js";
import { download } from "../download.js";
import { Batch } from "./batch.js";
import { chooser, fileList, several, takeDrops } from "./files.js";
import { preview } from "./preview.js";

/** @typedef {import("../../shared/table.js").Table} Table */

/** @param {Table} table */
export function openImport(table) {
  const batch = new Batch(table);
  const box = panel(
    table,
    "Import a roster",
    chooser(batch),
    h(
      "div",
      { class: "row roster-downloads" },
      h("a", { class: "button", href: "/api/roster-template.csv", download: true }, "Spreadsheet template"),
      command("Export this roster", () => download(table, "roster.csv", `roster-${table.code}.csv`)),
    ),
    fileList(batch),
    preview(batch),
    footer(table, batch, () => box.close()),
  );
  box.classList.add("wide");
  takeDrops(box, batch);
}

/** @param {Table} table @param {Batch} batch @param {() => void} close */
function footer(table, batch, close) {
  const refusal = h("p", { class: "error", role: "alert" });
  let sending = false;
  async function send() {
    if (sending || batch.busy) return;
    sending = true;
    refusal.textContent = "";
    state.refresh();
    try {
      const { added, updated } = await table.send("roster.import", {
        sheets: batch.ticked.map((one) => one.sheet),
      });
      toast(`Imported: ${added} added, ${updated} updated.`);
      close();
    } catch (error) {
      refusal.textContent = /** @type {Error} */ (error).message;
    }
    sending = false;
    state.refresh();
  }
  const select = () => ({
    found: batch.entries.length,
    ticked: batch.ticked.length,
    known: batch.ticked.filter((entry) => entry.match?.character).length,
    waiting: sending ? "Importing…" : batch.busy && "Reading…",
    trouble: batch.trouble,
  });
  const state = live(batch, select, ({ found, ticked, known, waiting, trouble }) => {
    if (!found)
      return hint(
        "Nothing changes until you have seen the preview. Contact details and notes are never kept.",
      );
    if (trouble) {
      const why = h(
        "p",
        { class: "error grow", role: "alert" },
        `Could not compare with the table. ${trouble}`,
      );
      return row(
        why,
        button("Try again", () => batch.compare()),
      );
    }
    const plan = `${ticked - known} new, ${known} to update, ${found - ticked} left out`;
    return row(
      h("p", { class: "muted small grow" }, waiting || plan),
      button(`Import ${several(ticked, "character")}`, send, {
        class: "primary",
        disabled: !ticked || !!waiting,
      }),
    );
  });
  return h("div", { class: "roster-footer" }, refusal, state);
}
