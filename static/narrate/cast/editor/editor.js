/** The whole sheet as a form. It follows the table, and sends only what was changed, so play can go on. */

import { h, live } from "../../../shared/dom.js";
import { allows } from "../../../shared/edition.js";
import { ask, fold, hint } from "../../controls.js";
import { text, tick } from "../../inputs.js";
import { guard } from "../../unsaved.js";
import { Editing } from "./editing.js";
import { harm } from "./harm.js";
import { foldedPool, poolFields } from "./pools.js";
import { powers } from "./powers.js";
import { track } from "./track.js";
import { negativeTraits } from "./traits.js";
import { vampire } from "./vampire.js";
import { weapons } from "./weapons.js";

/** @param {Editing} editing */
function sieges(editing) {
  const pools = editing.claim((pool) => pool.of_agents);
  const titled = (/** @type {import("../../../shared/pools.js").Pool} */ pool) => [
    pool.shape === "named" && h("h3", { class: "eyebrow" }, pool.label),
    poolFields(editing, pool),
  ];
  return fold("For sieges", h("div", { class: "pools" }, pools.map(titled)));
}

const OVERTAKEN = "Play or another Narrator has changed what is outlined. Save puts yours in its place.";

/** Each makes one fold, and may claim pools for it. Those that none claims are drawn above the folds. */
const TOPICS = [vampire, weapons, harm, negativeTraits, powers, track, sieges];

/** @param {import("../../../shared/view.js").NarratorTable} table @param {string} character */
export function openEditor(table, character) {
  const editing = new Editing(table, character);
  const { bids } = allows(table);
  const topics = TOPICS.map((topic) => topic(editing));
  const lists = editing.claim((pool) => pool.shape === "named");
  const traits = editing.claim((pool) => pool.shape === "traits");
  const numbers = editing.claim(() => true);
  const note = text("Note for the log");
  const send = async () => {
    if (editing.changed())
      await table.send("character.edit", { character, ...editing.edit(), note: note.read() });
  };
  const box = ask(
    table,
    `Edit ${table.name(character)}`,
    "Save",
    send,
    h(
      "div",
      { class: "inputs" },
      editing.plain("name", text("Name", "", { required: true })),
      editing.plain("npc", tick("NPC")),
      editing.plain("vampire", tick("Vampire", false, bids ? "Halves bashing" : "")),
    ),
    hint(
      "A refresh goes back to the Rating. Now is what is left tonight.",
      bids && " Type Traits as a count, or as adjectives: Quick x2, Tough.",
    ),
    h(
      "div",
      { class: "pools" },
      [...traits, ...numbers].map((pool) => poolFields(editing, pool)),
    ),
    h(
      "div",
      lists.map((pool) => foldedPool(editing, pool)),
      topics,
    ),
    note.el,
    live(
      table,
      () => [table.get(`character/${character}`), table.get("table").rules],
      ([still]) => {
        editing.follow();
        return (
          !still &&
          h("p", { class: "error", role: "alert" }, "This character has been removed from the table.")
        );
      },
    ),
  );
  box.classList.add("editor");
  box.querySelector(".send")?.prepend(h("p", { class: "heed overtaking", role: "status" }, OVERTAKEN));
  for (const type of ["input", "click", "focusout"]) box.addEventListener(type, () => editing.follow());
  guard(box, () => editing.changed() || note.read() !== "");
}
