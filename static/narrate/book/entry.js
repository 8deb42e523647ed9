/** The form for one entry of the book. Its labels are the fields' names, since a refusal gives those. */

import { h, toast } from "../../shared/dom.js";
import { editionOf } from "../../shared/edition.js";
import { UNTIL } from "../../shared/powers.js";
import { CATEGORIES } from "../../shared/sheet.js";
import { titled } from "../../shared/signs.js";
import { ask, command, fold, hint } from "../controls.js";
import { across, choice, labelled, number, rows, text, tick, watchChanges } from "../inputs.js";
import { sameEdition } from "../premise.js";
import { guard } from "../unsaved.js";
import { effectRows, given, nameList, suggesting } from "./fields.js";

/** @typedef {import("../../shared/view.js").NarratorTable} Table */
/** @typedef {import("../../shared/wire.js").Power} Power */

export const WHEN = {
  challenge: "As a challenge",
  pick: "With a pick",
  between: "Between turns",
  always: "Always",
  hit: "On being hit",
};

const PAID_IN = ["Blood", "Willpower", "Permanent Willpower"];

/** @param {string[]} paidIn @param {string} noun @param {Record<string, number>} [cost] */
function price(paidIn, noun, cost = {}) {
  const list = rows(
    noun,
    Object.entries(cost).map(([name, amount]) => ({ name, amount })),
    ({ name = "Blood", amount = 1 }) => ({
      name: suggesting(text("Paid in", name, { required: true }), paidIn),
      amount: number("Amount", amount, { min: 1, max: 100, required: true }),
    }),
  );
  function read() {
    /** @type {Record<string, number>} */
    const total = {};
    for (const { name, amount } of list.read()) total[name] = (total[name] ?? 0) + amount;
    return total;
  }
  return { el: list.el, read };
}

/** @param {string} label @param {string} none @param {string | null} [value] */
const category = (label, none, value) => choice(label, [["", none], ...labelled(CATEGORIES)], value);

/** @param {string} words */
const heading = (words) => h("h3", { class: "eyebrow" }, words);

/** @param {Table} table @param {import("./reading.js").Book} book @param {Power} [power] */
export function openEntry(table, book, power = { name: "", when: "challenge" }) {
  const edition = editionOf(table);
  const { bids, skills } = edition.allows;
  const paidIn = [...PAID_IN, ...(bids ? CATEGORIES.map(titled) : [])];
  const conditions = book.conditions.map((one) => one.name);
  const ends = Object.entries(UNTIL).map(
    ([id, words]) => /** @type {[string, string]} */ ([id, titled(words)]),
  );
  const is = {
    name: text("Name", power.name, { required: true }),
    discipline: suggesting(text("Discipline", power.discipline ?? ""), book.disciplines),
    level: number("Level", power.level, { min: 1, max: 10 }),
    summary: text("Summary", power.summary, { placeholder: "One line, for the player’s phone" }),
    when: choice("When", Object.entries(WHEN), power.when),
    category: category("Category", "None", power.category),
    ability: text(skills ? "Skill in its pool" : "Ability that fits", power.ability ?? ""),
    cost: price(paidIn, "cost", power.cost),
    condition: suggesting(text("Condition that it lands", power.condition ?? ""), conditions),
    until: choice("Until", ends, power.until),
    effects: effectRows(edition, book, power.effects ?? []),
    each: price(paidIn, "cost of each step", power.each),
    most: number("Most steps", power.most, { min: 1, max: 100 }),
    half: category(bids ? "Or half the Traits of" : "Or half the attribute", "No category", power.half),
    given_by: nameList("Given by these counters or conditions", power.given_by),
    subtle: tick("Subtle", power.subtle, "The room never learns of it"),
    close: tick("Close", power.close, "It does nothing at range"),
    nightly: tick("Nightly", power.nightly, "Once a night"),
    broken_by_attack: tick("Broken by attack", power.broken_by_attack, "It ends when its user attacks"),
  };
  const challenge = {
    against: category("Against", "The same category", power.against),
    targets: number("Targets", power.targets ?? 1, { min: 1, max: 5, required: true }),
    static: tick("Static", power.static, "The server throws for the target"),
    elders_immune: tick("Elders immune", power.elders_immune, "It fails against a lower generation"),
    vampire_cost: price(paidIn, "cost against a vampire", power.vampire_cost),
  };
  const pick = {
    switch: text("Switch that it shares with others", power.switch ?? ""),
    delayed: tick("Delayed", power.delayed, "It lands at the turn’s end"),
  };
  /** @type {Record<string, {inputs: import("../inputs.js").Inputs, el: HTMLElement}>} */
  const onlyFor = {
    challenge: {
      inputs: challenge,
      el: h(
        "div",
        across(challenge.against, challenge.targets),
        across(challenge.static, challenge.elders_immune),
        challenge.vampire_cost.el,
      ),
    },
    pick: { inputs: pick, el: across(pick.switch, pick.delayed) },
  };
  is.when.el.onchange = showWhatApplies;
  showWhatApplies();

  function showWhatApplies() {
    for (const [when, { el }] of Object.entries(onlyFor)) el.hidden = when !== is.when.read();
  }

  const own = book.own.includes(power.name);
  const changed = watchChanges({ ...is, ...challenge, ...pick });
  async function send() {
    // Only what was changed here is laid over the book's entry, which another Narrator may have changed.
    const now = await table.send("book.get");
    const [earlier, latest] = [book, now].map(({ powers }) => powers.find((one) => one.name === power.name));
    if (earlier && !latest && !changed().name)
      throw new Error("Another Narrator has renamed or removed this. To keep yours too, give it a new name.");
    const fields = { ...(latest ?? power), ...changed() };
    for (const [when, { inputs }] of Object.entries(onlyFor))
      if (when !== fields.when) for (const name of Object.keys(inputs)) Reflect.deleteProperty(fields, name);
    const entry = /** @type {Power} */ ({ name: "", ...given(fields) });
    const was = now.own.includes(power.name) ? power.name : null;
    await table.send("book.put", { entry, was, new: !was });
    toast(`${entry.name} is in the book.`);
  }
  async function remove() {
    if (await table.act("book.remove", { name: power.name })) box.close();
  }
  const box = ask(
    table,
    power.name || "A new power",
    "Write it in the book",
    send,
    sameEdition(table),
    is.name.el,
    across(is.discipline, is.level),
    hint("Whoever has that level holds it, and so does anyone whose sheet names it."),
    is.summary.el,
    across(is.when, is.category, is.ability),
    heading("Cost"),
    is.cost.el,
    heading("What it does"),
    hint("A challenge acts on the target, and any other power on its user."),
    across(is.condition, is.until),
    is.effects.el,
    fold(
      "More",
      Object.values(onlyFor).map((one) => one.el),
      h(
        "div",
        { class: "picks settings" },
        [is.subtle, is.close, is.nightly, is.broken_by_attack].map((one) => one.el),
      ),
      is.given_by.el,
      heading("Steps, for a power that grows with what is paid"),
      is.each.el,
      across(is.most, is.half),
    ),
    own &&
      command(
        book.replaced.includes(power.name) ? "Go back to the edition’s" : "Take it out of the book",
        remove,
        {
          class: "danger",
        },
      ),
  );
  guard(box);
}
