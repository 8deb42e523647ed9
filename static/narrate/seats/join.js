/** Join cards on screen, one character at a time. */

import { button, h, keyed, live } from "../../shared/dom.js";
import { named } from "../../shared/prompts/parts.js";
import { cast, chips, reach } from "../cast/cast.js";
import { ask, hint, panel } from "../controls.js";
import { linkBox } from "./link.js";
import { reachHelp } from "./reach.js";
import { followTokens } from "./tokens.js";

/** @typedef {import("../../shared/view.js").NarratorTable} Table */

/** @param {Table} table */
export const printLink = (table) =>
  h("a", { class: "button", href: `/cards#${table.token}`, target: "_blank" }, "Print cards");

/** @param {Table} table @param {string} [first] */
export function openJoinCards(table, first) {
  const ids = cast(table)
    .filter((one) => !one.sheet.npc || one.id === first)
    .map((one) => one.id);
  let place = Math.max(ids.indexOf(first ?? ""), 0);
  const shown = keyed(
    table,
    () => ids.slice(place, place + 1),
    (id) => joinCard(table, id),
  );
  const counter = h("span", { class: "muted" });
  /** @param {number} by */
  const turn = (by) => {
    place = (place + by + ids.length) % ids.length;
    counter.textContent = `${place + 1} of ${ids.length}`;
    shown.refresh();
  };
  turn(0);
  panel(
    table,
    "Join cards",
    shown,
    ids.length > 1 &&
      h(
        "div",
        { class: "row spread" },
        button("Previous", () => turn(-1)),
        counter,
        button("Next", () => turn(1), { class: "primary" }),
      ),
    hint("Whoever scans a card plays that character, so show each to its player alone."),
    reachHelp(table),
  );
}

/** @param {Table} table @param {string} id */
function joinCard(table, id) {
  const link = h("div", { class: "link-slot" });
  let shown = "";
  /** @param {Map<string, string>} tokens */
  function show(tokens) {
    const token = tokens.get(id) ?? "";
    // Another player's seating must not blank a QR code that is being scanned.
    if (token && token === shown) return;
    shown = token;
    link.replaceChildren(
      token ? linkBox(table, "play", token) : hint("This character has no card any more."),
    );
  }
  const state = live(
    table,
    () => reach(table, id),
    (tag) => chips([tag]),
  );
  return h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "row spread", role: "status" },
      h("h3", { class: "card-name" }, named(table.name(id))),
      state,
    ),
    link,
    h(
      "a",
      { class: "button quiet", href: `/cards?character=${id}#${table.token}`, target: "_blank" },
      "Print this card",
    ),
    followTokens(table, show, id),
  );
}

/** @param {Table} table @param {string} character */
export function openReseat(table, character) {
  const send = async () => {
    await table.send("character.reseat", { character });
    openJoinCards(table, character);
  };
  const about = hint(
    "Their old phone and printed card stop working at once. You get a new card to show or print.",
  );
  ask(table, `Replace the card of ${table.name(character)}?`, "Make a new card", send, about);
}
