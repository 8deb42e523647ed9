/** Typing in characters: a name and three counts, Enter, next. */

import { h } from "../../shared/dom.js";
import { CATEGORIES } from "../../shared/sheet.js";
import { titled } from "../../shared/signs.js";
import { number, text, tick } from "../inputs.js";

const USUAL_COUNTS = [7, 5, 3];

/** @param {import("../../shared/table.js").Table} table */
export function quickAdd(table) {
  const name = text("Name", "", { required: true, enterkeyhint: "enter", autocapitalize: "words" });
  const box = /** @type {HTMLInputElement} */ (name.el.querySelector("input"));
  /** @param {FocusEvent} event */
  const onfocus = (event) => /** @type {HTMLInputElement} */ (event.target).select();
  const counts = CATEGORIES.map((one, place) => number(titled(one), USUAL_COUNTS[place], { onfocus }));
  const npc = tick("NPC");
  const said = h("p", { class: "muted small", role: "status" }, "Enter adds one and is ready for the next.");

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const traits = Object.fromEntries(CATEGORIES.map((one, place) => [one, counts[place].read() ?? 0]));
    const sheet = { name: name.read(), traits, npc: npc.read() };
    // The next name can be typed while this one is still on its way.
    box.value = "";
    box.focus();
    if (!sheet.name) return;
    said.replaceChildren("Adding ", h("bdi", sheet.name), "…");
    const added = await table.act("character.add", { sheet });
    said.replaceChildren(added ? "Added " : "Could not add ", h("bdi", sheet.name), ".");
    if (!added) box.value ||= sheet.name;
  }
  return h(
    "form",
    { class: "quick-add", "aria-label": "Add a character", onsubmit },
    name.el,
    counts.map((count) => count.el),
    npc.el,
    h("button", { type: "submit" }, "Add"),
    said,
  );
}
