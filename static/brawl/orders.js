/** Standing orders: what a player always or never wants asked (V13). */

import { field, h, live } from "../shared/dom.js";
import { allows } from "../shared/edition.js";
import { check } from "../shared/prompts/parts.js";

/** @typedef {import("../shared/view.js").Args<"orders.set">} Orders */

/** @type {Record<string, [string, Record<string, string>]>} */
const ASKED = {
  retests: ["After a lost throw", { ask: "Ask", fitting: "Retest with what fits", never: "Never retest" }],
  blocks: ["Against a retest", { ask: "Ask", fitting: "Block with what fits", never: "Never block" }],
  strike: [
    "After beating an attacker",
    { ask: "Ask", always: "Always strike back", never: "Never strike back" },
  ],
};

/** @type {Record<string, string>} */
const TICKED = {
  soak_trait: "Spend a Physical Trait on each test against a blow, so that a tie passes",
  spends: "On automatic, spend Blood, powers and retests",
};

/** @param {import("../shared/table.js").Table} table @param {string} character */
export function standingOrders(table, character) {
  let refusals = 0;
  /** @param {string} name @param {string | boolean} value */
  async function set(name, value) {
    if (await table.act("orders.set", /** @type {Orders} */ ({ character, [name]: value }))) return;
    refusals += 1;
    drawn.refresh();
  }
  function select() {
    const { orders, order_choices = [] } = table.get(`character/${character}`) ?? {};
    const choices = order_choices.filter((name) => name !== "spends" || table.seat?.role === "narrator");
    return { now: /** @type {Record<string, unknown>} */ ({ ...orders }), choices, refusals };
  }
  /** @param {string} name @param {unknown} value */
  function choice(name, value) {
    const [label, usual] = ASKED[name];
    const options =
      name === "retests" && !allows(table).bids ? { ...usual, fitting: "Take only a free overbid" } : usual;
    const input = h(
      "select",
      { "data-key": name, value, onchange: () => set(name, input.value) },
      Object.entries(options).map(([value, words]) => h("option", { value }, words)),
    );
    return field(label, input);
  }
  const drawn = live(table, select, ({ now, choices }) =>
    choices.map((name) =>
      name in ASKED
        ? choice(name, now[name])
        : TICKED[name] && check(TICKED[name], Boolean(now[name]), (on) => set(name, on)),
    ),
  );
  return h("div", { class: "stack" }, drawn);
}
