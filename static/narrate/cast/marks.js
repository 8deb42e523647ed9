/** Small changes to a sheet in play, a tap each, and taking them back. */

import { h, live } from "../../shared/dom.js";
import { CATEGORIES } from "../../shared/sheet.js";
import { titled } from "../../shared/signs.js";
import { command, hint, row } from "../controls.js";
import { choice } from "../inputs.js";

/** @typedef {import("../../shared/table.js").Table} Table */

/** @param {Table} table @param {string} character */
export function tallies(table, character) {
  /** @param {string} label @param {number} amount @param {Record<string, string>} what @param {string} [state] */
  function tally(label, amount, what, state) {
    /** @param {string} sign @param {number} by @param {string} words */
    const step = (sign, by, words) =>
      command(sign, () => table.act("sheet.mark", { character, by, ...what }), {
        "aria-label": `${label}: ${words}`,
        disabled: amount + by < 0,
      });
    return h(
      "div",
      { class: "mark" },
      h("span", { class: "grow" }, h("bdi", label), state && h("small", state)),
      step("−", -1, "one less"),
      h("b", amount),
      step("+", 1, "one more"),
    );
  }
  /** @param {string} what @param {Record<string, number>} levels */
  const each = (what, levels) => Object.entries(levels).map(([name, n]) => tally(name, n, { what, name }));
  return live(
    table,
    () => table.get(`character/${character}`),
    (one) =>
      one &&
      h(
        "div",
        { class: "marks" },
        CATEGORIES.map((category) =>
          tally(titled(category), one.sheet.traits[category].length, { what: "trait", category }),
        ),
        tally("Wounds", one.sheet.wounds, { what: "wounds" }, titled(one.level)),
        tally("Willpower", one.sheet.willpower, { what: "willpower" }),
        each("counter", one.sheet.counters),
        each("ability", one.sheet.abilities),
      ),
  );
}

/** @param {Table} table @param {string} character */
export function recentMarks(table, character) {
  /** @param {{id: string, text: string}} mark */
  const line = ({ id, text }) =>
    h(
      "li",
      { class: "row" },
      h("span", { class: "grow", dir: "auto" }, text),
      command("Reverse", () => table.act("mark.reverse", { character, mark: id }), {
        "aria-label": `Reverse: ${text}`,
        wary: true,
      }),
    );
  return live(
    table,
    () => table.get(`character/${character}`)?.marks ?? [],
    (marks) =>
      marks.length > 0 && [
        h("h3", { class: "eyebrow" }, "Marked on the sheet"),
        h("ul", { class: "plain stack tight" }, [...marks].reverse().map(line)),
      ],
  );
}

/** @param {Table} table @param {string} character */
export function weaponInHand(table, character) {
  const sheet = () => table.get(`character/${character}`)?.sheet;
  return live(
    table,
    () => ({ held: sheet()?.weapon?.name, weapons: /** @type {any[]} */ (sheet()?.weapons ?? []) }),
    ({ held, weapons }) => {
      if (!weapons.length) return null;
      /** @type {[string, string][]} */
      const carried = weapons.map((one) => [one.name, `${one.name} (${one.damage} ${one.kind})`]);
      const weapon = choice("Weapon in hand", [["", "Bare hands"], ...carried], held);
      weapon.el.onchange = () => table.act("weapon.wield", { character, weapon: weapon.read() || null });
      return weapon.el;
    },
  );
}

/** @param {Table} table @param {string} character */
export function willpower(table, character) {
  /** @param {string} words @param {Record<string, string>} args */
  const spend = (words, args) => command(words, () => table.act("willpower.spend", { character, ...args }));
  return [
    hint("One point, between turns."),
    row(
      CATEGORIES.map((category) => spend(`Restore ${titled(category)}`, { on: "traits", category })),
      spend("Set wounds aside", { on: "wounds" }),
    ),
  ];
}
