/** Small changes to a sheet in play, a tap each, and taking them back. */

import { h, live } from "../../shared/dom.js";
import { editionOf, levelWord } from "../../shared/edition.js";
import { atLimit, gauges, markOf, poolsShown, ratingText } from "../../shared/pools.js";
import { weaponText } from "../../shared/sheet.js";
import { titled } from "../../shared/signs.js";
import { command, hint, row } from "../controls.js";
import { choice } from "../inputs.js";

/** @typedef {import("../../shared/view.js").NarratorTable} Table */
/** @typedef {import("../../shared/wire.js").WholeCharacterSection} Character */

/** @param {Table} table @param {string} character */
export function tallies(table, character) {
  /** @param {import("../../shared/pools.js").Gauge} gauge @param {Character} one */
  function stepper(gauge, one) {
    /** @param {string} sign @param {number} by @param {string} words */
    const step = (sign, by, words) =>
      command(sign, () => table.act("sheet.mark", { character, ...markOf(gauge, by) }), {
        "aria-label": `${gauge.label}: ${words}`,
        disabled: atLimit(gauge, by, one, true),
      });
    const state = gauge.pool.field === "wounds" && h("small", levelWord(editionOf(table), one.level));
    return h(
      "div",
      { class: "mark", role: "group", "aria-label": gauge.label },
      h("span", { class: "grow" }, h("bdi", gauge.label), state),
      step("−", -1, "one less"),
      h("span", { class: "reading" }, h("b", gauge.now), " ", h("small", ratingText(gauge))),
      step("+", 1, "one more"),
    );
  }
  /** @param {Character} one */
  function draw(one) {
    const pools = poolsShown(table, one).map((pool) => ({ pool, all: gauges(pool, one) }));
    const numbers = pools.filter(({ pool }) => pool.shape !== "named");
    // A long list would push Blood out of sight.
    const lists = pools
      .filter(({ pool, all }) => pool.shape === "named" && !pool.fixed && all.length > 0)
      .sort((a, b) => a.all.length - b.all.length);
    return h(
      "div",
      { class: "marks" },
      [...numbers, ...lists].map(({ pool, all }) => [
        pool.shape === "named" && h("h3", { class: "eyebrow" }, pool.label),
        all.map((gauge) => stepper(gauge, one)),
      ]),
    );
  }
  return live(
    table,
    () => table.get(`character/${character}`),
    (one) => one && draw(one),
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
    () => ({ held: sheet()?.weapon?.name, weapons: sheet()?.weapons ?? [] }),
    ({ held, weapons }) => {
      if (!weapons.length) return null;
      /** @type {[string, string][]} */
      const carried = weapons.map((one) => [one.name, weaponText(editionOf(table), one)]);
      const weapon = choice("Weapon in hand", [["", "Bare hands"], ...carried], held);
      weapon.el.onchange = () => table.act("weapon.wield", { character, weapon: weapon.read() || null });
      return weapon.el;
    },
  );
}

/** @param {Table} table @param {string} character */
export function willpower(table, character) {
  /** @param {Character["spends"][number]} spend */
  const offer = (spend) =>
    command(spend.category ? `Restore ${titled(spend.category)}` : "Set wounds aside", () =>
      table.act("willpower.spend", { character, ...spend }),
    );
  const allowed = () => {
    const one = table.get(`character/${character}`);
    return { spends: one?.spends ?? [], busy: table.get(`scene/${one?.scene}`)?.busy };
  };
  return [
    hint("One point, between turns."),
    live(table, allowed, ({ spends, busy }) =>
      busy
        ? hint("Their scene is in mid-turn.")
        : spends.length
          ? row(spends.map(offer))
          : hint("There is no Willpower left, or nothing to spend it on."),
    ),
  ];
}
