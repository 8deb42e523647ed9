/** The book of powers: finding an entry, and the table's own as a file (V1). */

import { button, h, toast } from "../../shared/dom.js";
import { named } from "../../shared/prompts/parts.js";
import { matches } from "../../shared/search.js";
import { cast } from "../cast/cast.js";
import { searchBox } from "../cast/search.js";
import { chip, command, hint, panel, row } from "../controls.js";
import { saveFile } from "../download.js";
import { openEntry, WHEN } from "./entry.js";
import { withBook } from "./reading.js";

/** @typedef {import("../../shared/view.js").NarratorTable} Table */
/** @typedef {import("./reading.js").Book} Book */
/** @typedef {import("../../shared/wire.js").Power} Power */

const LARGEST = 500_000;

/** The names on sheets that the book lacks. @param {import("../../shared/view.js").Character[]} characters */
export const lacking = (characters) => [
  ...new Set(characters.flatMap(({ powers = [] }) => powers.flatMap((one) => (one.unknown ? one.name : [])))),
];

/** @param {Table} table @param {Book} book @param {string} name */
export const defineButton = (table, book, name) =>
  button(h("span", "Define ", h("bdi", name)), () => openEntry(table, book, { name, when: "challenge" }));

/** @param {Table} table */
export function openBook(table) {
  const search = searchBox(() => entries.refresh());
  search.setAttribute("aria-label", "Find a power");
  search.placeholder = "Find a power";
  const entries = withBook(
    table,
    () => ({ sought: search.value, unknown: lacking(cast(table)) }),
    (book, { sought, unknown }) => listing(table, book, sought, unknown),
  );
  const { controls, problem } = files(table);
  const write = withBook(
    table,
    () => null,
    (book) => button("New power", () => openEntry(table, book), { class: "primary" }),
  );
  panel(table, "The book of powers", row(write, controls), problem, search, entries).classList.add("wide");
}

/** @param {Table} table @param {Book} book @param {string} sought @param {string[]} unknown */
function listing(table, book, sought, unknown) {
  const found = book.powers.filter((one) => matches(`${one.name} ${one.discipline ?? ""}`, sought));
  const missing = unknown.filter((name) => matches(name, sought));
  /** @param {Power} power */
  const tile = (power) =>
    button(
      [
        named(power.name),
        h(
          "span",
          { class: "tags" },
          power.discipline && chip(h("bdi", `${power.discipline} ${power.level ?? ""}`)),
          chip(WHEN[power.when]),
        ),
      ],
      () => openEntry(table, book, power),
      { class: "tile", "data-key": power.name },
    );
  /** @param {string} title @param {Power[]} powers */
  const shelf = (title, powers) =>
    powers.length > 0 && [
      h("h3", { class: "eyebrow" }, title),
      h("div", { class: "tiles" }, powers.map(tile)),
    ];
  const own = found.filter((one) => book.own.includes(one.name));
  return [
    missing.length > 0 &&
      h(
        "details",
        { class: "fold", open: Boolean(sought) || missing.length < 5, "data-key": "unknown" },
        h("summary", `On sheets, but not in the book: ${missing.length}`),
        row(missing.map((name) => defineButton(table, book, name))),
      ),
    shelf("This table’s own", own),
    shelf(
      "From the edition",
      found.filter((one) => !own.includes(one)),
    ),
    !found.length && !missing.length && hint("No power has that name."),
  ];
}

/** @param {Table} table */
function files(table) {
  const problem = h("p", { class: "error", role: "alert", dir: "auto" });
  const file = h("input", { type: "file", hidden: true, "aria-label": "A saved book of powers" });
  async function save() {
    const saved = await table.act("book.save");
    if (saved) saveFile(new Blob([saved.file], { type: "application/json" }), "layon.powers.json");
  }
  /** @param {File} chosen */
  async function load(chosen) {
    if (chosen.size > LARGEST) throw new Error(`“${chosen.name}” is too large to be a saved book of powers.`);
    const { powers } = await table.send("book.load", { file: await chosen.text() });
    toast(powers === 1 ? "Loaded 1 power." : `Loaded ${powers} powers.`);
  }
  file.onchange = async () => {
    const [chosen] = file.files ?? [];
    problem.textContent = "";
    if (chosen) await load(chosen).catch((error) => problem.replaceChildren(error.message));
    file.value = "";
  };
  const controls = [
    command("Save as a file", save, { class: "quiet" }),
    button("Load a file", () => file.click(), { class: "quiet" }),
    file,
  ];
  return { controls, problem };
}
