/** Blood and powers outside a pick, a tap each, for a player or for a Narrator (V2, V5, V6, V10, V11). */

import { button, field, h, live, toast } from "../shared/dom.js";
import { underWay } from "../shared/under-way.js";
import { powerName } from "./prompts/spends.js";

/** @typedef {import("../shared/table.js").Table} Table */
/** @typedef {import("../shared/wire.js").WholeCharacterSection} Character */
/** @typedef {{words: string, price: string, run: () => unknown, off?: boolean, on?: boolean}} Gift */

/** The second half of a double tap must not spend on whatever has taken the first one's place. */
const SETTLING = 400;

/** @param {Table} table @param {string} id */
const characterAt = (table, id) => /** @type {Character | undefined} */ (table.get(`character/${id}`));

/** @param {Table} table @param {string} character @param {() => unknown} look @param {(power: string) => void} mask @returns {Gift[]} */
function offered(table, character, look, mask) {
  const one = characterAt(table, character);
  if (!one?.sheet) return [];
  const { blood, powers = [], conditions = [], orders, hidden } = one;
  /** @param {"boost" | "heal" | "aggravated"} on */
  const spend = (on) => () => table.act("blood.spend", { character, on });
  /** @param {Gift} gift @param {"busy" | "revealed" | null} [by] @returns {Gift} */
  function timed(gift, by = "revealed") {
    const binds = by === "busy" || table.seat?.role === "player";
    const shut = by && binds && underWay(table, character).some((scene) => scene[by]);
    return shut ? { ...gift, price: "After this turn", off: true } : gift;
  }
  const lasting = conditions.filter(({ own, until }) => own && until !== "turn");
  /** @param {{name: string}} condition */
  const ending = ({ name }) => ({
    words: name,
    price: "On: tap to end",
    on: true,
    run: () => table.act("condition.lift", { character, name }),
  });
  /** @type {(Gift | false | undefined)[]} */
  const all = [
    blood && timed({ words: "Boost", price: "1 Blood", run: spend("boost"), off: !blood.boost }),
    blood && timed({ words: "Heal", price: "1 Blood", run: spend("heal"), off: !blood.heal }),
    blood?.aggravated &&
      timed({ words: "Heal aggravated", price: blood.mending ?? "", run: spend("aggravated") }),
    hidden &&
      timed({
        words: "Step out",
        price: "You are hidden",
        run: () => table.act("hiding.end", { character }),
      }),
    powers.some(({ looks }) => looks) &&
      timed({
        words: "Look",
        price: table.get("table").edition.allows.bids ? "Bids a Mental Trait" : "Once a turn",
        run: look,
        off: one.looked && Boolean(one.scene) && table.seat?.role === "player",
      }),
    one.order_choices.includes("lethal") &&
      timed({
        words: "Lethal blows",
        price: orders.lethal ? "On" : "Off",
        on: orders.lethal,
        run: () => table.act("orders.set", { character, lethal: !orders.lethal }),
      }),
    ...powers.map(({ name, cost, discipline, alias, usable, shut_by = null }) => {
      const on = lasting.find((one) => one.cause === name);
      const run = () => (alias ? mask(name) : table.act("power.use", { character, power: name }));
      return on
        ? ending(on)
        : usable && timed({ words: name, price: cost || discipline || "", run }, shut_by);
    }),
    ...lasting.filter((one) => !powers.some(({ name }) => name === one.cause)).map(ending),
  ];
  return /** @type {Gift[]} */ (all.filter(Boolean));
}

/** @param {Table} table @param {string} character @param {() => unknown} look */
export function gifts(table, character, look) {
  let masking = "";
  let sending = false;
  let settling = 0;
  const lastMark = () => characterAt(table, character)?.marks?.at(-1);

  /** @param {string} power */
  function mask(power) {
    masking = masking === power ? "" : power;
    form.refresh();
    form.querySelector("input")?.focus();
  }

  /** One at a time, so that tapping again on a slow line does not spend twice. @param {() => unknown} run */
  async function once(run) {
    if (sending) return;
    sending = true;
    settle();
    const before = lastMark();
    await run();
    const mark = lastMark();
    if (mark && mark.id !== before?.id) toast(`${table.name(character)}: ${mark.text}.`);
    sending = false;
    settle();
  }

  function settle() {
    grid.setAttribute("aria-busy", "true");
    clearTimeout(settling);
    settling = setTimeout(() => grid.setAttribute("aria-busy", String(sending)), SETTLING);
  }

  /** @param {Gift} gift */
  const tap = ({ words, price, run, off, on }) =>
    button([powerName(words), " ", h("small", price)], () => once(run), {
      class: "option",
      disabled: off,
      "aria-pressed": on,
      "data-key": words,
    });

  const grid = live(
    table,
    () => offered(table, character, look, mask),
    (all) => {
      queueMicrotask(settle);
      return (
        all.length > 0 &&
        h("div", { class: "extras gifts", role: "group", "aria-label": "Use now" }, all.map(tap))
      );
    },
  );

  /** @param {string} power */
  function aliasForm(power) {
    const name = h("input", { value: characterAt(table, character)?.alias, maxlength: 200, dir: "auto" });
    /** @param {Event} event */
    function onsubmit(event) {
      event.preventDefault();
      const alias = name.value.trim() || null;
      once(async () => (await table.act("power.use", { character, power, alias })) && mask(power));
    }
    return h(
      "form",
      { class: "masking", onsubmit },
      field("The name that others see. Leave it empty for your own", name),
      h("button", { class: "primary" }, "Wear it"),
    );
  }
  const form = live(
    table,
    () => masking,
    (power) => power && aliasForm(power),
  );
  return [grid, form];
}
