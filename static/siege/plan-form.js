/** A siege's plan as a form, and as a file. */

import { saveJson } from "../lead/desk/files.js";
import { diceChoice, prose } from "../lead/desk/inputs.js";
import { cardRow } from "../lead/desk/rulings.js";
import { fold, hint } from "../narrate/controls.js";
import { across, choice, number, readAll, rows, text, tick } from "../narrate/inputs.js";
import { h } from "../shared/dom.js";

/** @typedef {import("../shared/wire.js").PlanInput} Plan */

/** @type {[string, string][]} */
const KINDS = [
  ["mook", "Mooks (1 each)"],
  ["leader", "Leaders, elites (2)"],
  ["supernatural", "Supernatural"],
  ["equipment", "Equipment (0)"],
];

/** Names change neither the total nor the odds, and may not be typed yet. @param {Plan} plan */
export const unnamed = ({ forces }) =>
  forces.map((force) => ({ ...force, name: "?", count: force.count ?? 0 }));

/** What can still be changed once a siege is open. @param {Plan} plan */
export function storyInputs(plan) {
  const attacker = text("If the attackers win", plan.victory?.attacker, { maxlength: 2000 });
  const defender = text("If the defenders win", plan.victory?.defender, { maxlength: 2000 });
  const enemy = text("The enemy’s name", plan.enemy ?? "", { placeholder: "The enemy" });
  for (const one of [attacker, defender]) one.el.classList.add("broad");
  return {
    enemy: { el: enemy.el, read: () => enemy.read() || "The enemy" },
    setting: prose("The setting, for all to read", plan.setting ?? ""),
    victory: { el: across(attacker, defender), read: () => readAll({ attacker, defender }) },
    notes: prose("Your notes, for Narrators only", plan.notes ?? ""),
    dice: diceChoice(plan.dice ?? undefined),
    cherry: tick("The enemy has a cherry", plan.cherry ?? false, "A rating of 8 or more"),
    dawn: number("Dawn after round", plan.dawn, { min: 1, placeholder: "None" }),
  };
}

/** @param {Partial<Plan["forces"][number]>} force */
function forceRow(force) {
  const kind = choice("Kind", KINDS, force.kind);
  const aberrance = number("Aberrance", force.aberrance ?? 8);
  const asset = tick("Asset", force.asset ?? kind.read() !== "mook");
  const supernatural = () => kind.read() === "supernatural";
  aberrance.el.hidden = !supernatural();
  kind.el.onchange = () => {
    aberrance.el.hidden = !supernatural();
    Object.assign(asset.el.querySelector("input") ?? {}, { checked: kind.read() !== "mook" });
  };
  return {
    name: text("Force", force.name, { required: true }),
    kind,
    count: number("How many", force.count ?? 1, { required: true }),
    aberrance: { el: aberrance.el, read: () => (supernatural() ? aberrance.read() : undefined) },
    asset,
  };
}

/** What the form suggests: attackers can often just withdraw. @param {Plan["agents_are"]} side */
const usualToll = (side) => (side === "attacker" ? "ask" : "always");

/** @param {import("../lead/parts.js").Table} table @param {Plan} plan @returns {import("../narrate/inputs.js").Input<Plan>} */
export function planForm(table, plan) {
  const is = {
    name: text("Name of the siege", plan.name, { required: true }),
    ...storyInputs(plan),
    forces: rows("force", [...plan.forces], forceRow),
    pool: number("Or overwrite that total", plan.pool),
    agents_are: choice(
      "The agents",
      [
        ["defender", "Defend"],
        ["attacker", "Attack"],
      ],
      plan.agents_are,
    ),
    lead: number("Lead starts at", plan.lead ?? 5, { min: 1, required: true }),
    goal: number("Goal", plan.goal ?? 10, { min: 2, required: true }),
    dust: tick("Dust", plan.dust ?? false, "Investigative points count half"),
    toll: choice(
      "Beaten agents take damage",
      [
        ["always", "Always"],
        ["ask", "If I say so"],
      ],
      plan.toll ?? usualToll(plan.agents_are),
    ),
    moments: rows(
      "Thrilling moment",
      /** @type {import("../shared/wire.js").SiegeCard[]} */ (plan.moments ?? []),
      (card) =>
        cardRow(card, [
          ["attacker", "Attacker’s pool"],
          ["defender", "Defender’s pool"],
        ]),
    ),
  };
  let tollChosen = is.toll.read() !== usualToll(plan.agents_are);
  is.toll.el.onchange = () => {
    tollChosen = true;
  };
  is.agents_are.el.onchange = () => tollChosen || is.toll.write(usualToll(is.agents_are.read()));
  const sum = h("b");
  const el = h(
    "div",
    { class: "stack plan" },
    across(is.name, is.enemy),
    is.setting.el,
    is.victory.el,
    h(
      "div",
      { class: "forces stack" },
      h("h3", { class: "total" }, h("span", { role: "status" }, "The forces add up to ", sum)),
      is.forces.el,
      is.pool.el,
    ),
    h("h3", "The contest"),
    across(is.agents_are, is.dice, is.lead, is.goal, is.dawn, is.toll, is.dust, is.cherry),
    fold(
      "Notes and Thrilling moments",
      is.notes.el,
      hint("Cards of your own, to play beside the usual six."),
      is.moments.el,
    ),
  );
  let counted = "";
  async function count() {
    const forces = unnamed(readAll(is));
    const asked = JSON.stringify(forces);
    if (asked === counted) return;
    counted = asked;
    const checked = await table.send("siege.check", { name: "?", forces }).catch(() => null);
    if (asked === counted) sum.replaceChildren(String(checked?.pool ?? "…"));
  }
  for (const type of ["input", "change", "click"]) el.addEventListener(type, count);
  count();
  return { el, read: () => readAll(is) };
}

/** @param {Plan} plan */
export const savePlan = (plan) => saveJson(plan, plan.name, "siege");
