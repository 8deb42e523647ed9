/** The latest turn: who met whom, with what signs, and how it came out. */

import { chip, hint } from "../../narrate/controls.js";
import { button, h, live } from "../../shared/dom.js";
import { who, whoAll } from "../../shared/prompts/parts.js";
import { sign, titled } from "../../shared/signs.js";
import { everyoneIn, wholeBrawlAt } from "../scene.js";
import { openOverrule, openSwap, outcome } from "./rulings.js";

/** @typedef {import("../../shared/view.js").NarratorTable} Table */
/** @typedef {import("../scene.js").Pairing} Pairing */
/** @typedef {import("../scene.js").Group} Group */
/** @typedef {import("../scene.js").Test} Test */

/** @param {Table} table @param {string} scene */
export function turnGroups(table, scene) {
  const select = () => {
    const section = wholeBrawlAt(table, scene);
    const { groups = [], earlier = [], test, challenge, can_overrule } = section ?? {};
    return {
      groups,
      earlier,
      test,
      challenge,
      can_overrule,
      names: everyoneIn(section).map((id) => table.name(id)),
    };
  };
  return live(table, select, ({ groups, earlier, test, challenge }) => [
    challenge && h("p", who(table, challenge.challenger), " challenges ", who(table, challenge.target), "."),
    test && testResult(table, test),
    counts(table, scene, [...earlier, ...groups]),
  ]);
}

/** The latest count comes first. @param {Table} table @param {string} scene @param {Group[]} groups */
function counts(table, scene, groups) {
  const numbers = [...new Set(groups.map((group) => group.count ?? 0))].sort((a, b) => b - a);
  return numbers.map((number) => {
    const boxes = groups
      .filter((one) => (one.count ?? 0) === number)
      .map((one) => groupBox(table, scene, one));
    if (!numbers[0]) return boxes;
    const title = number ? `Follow-up ${number}` : "The first count";
    return h("section", { class: "stack", "aria-label": title }, h("h3", { class: "eyebrow" }, title), boxes);
  });
}

/** @param {Table} table @param {string} scene @param {Group} group */
function groupBox(table, scene, group) {
  const { category, sweep, step, attackers, defenders, pairings, swap, daring } = group;
  const title = daring
    ? ["For leave to attack ", whoAll(table, defenders)]
    : sweep
      ? ["Sweep by ", whoAll(table, attackers)]
      : [attackers.length > 1 ? "Mob on " : "Duel with ", whoAll(table, defenders)];
  const out = attackers.filter((id) => !pairings.some((pairing) => pairing.attacker === id));
  return h(
    "div",
    { class: "group" },
    h(
      "div",
      { class: "row" },
      h("h3", { class: "grow" }, title),
      chip(titled(category)),
      step !== "done" && chip(titled(step), "warn"),
    ),
    pairings.map((pairing) => pairingLine(table, scene, pairing, group)),
    out.length > 0 &&
      h(
        "div",
        { class: "row spread" },
        hint(step === "waiting" ? "Waiting to go in: " : "Did not go in: ", whoAll(table, out, 12)),
        swap && button("Swap", () => openSwap(table, scene, swap)),
      ),
  );
}

/** @param {Table} table @param {string} scene @param {Pairing} pairing @param {Group} group */
function pairingLine(table, scene, pairing, group) {
  const { attacker, defender, signs, result, blows, intent, power, exceptional } = pairing;
  /** @param {string} id @param {string | undefined} thrown @param {boolean} won */
  const side = (id, thrown, won) =>
    h("div", { class: ["fighter", won && "victor"] }, who(table, id), thrown && sign(thrown));
  return h(
    "div",
    { class: "pairing" },
    side(attacker, signs?.[0], result === "attacker" || result === "relented"),
    h("span", { class: "muted small" }, "vs"),
    side(defender, signs?.[1], result === "defender"),
    h(
      "div",
      { class: "outcome" },
      h(
        "p",
        { class: "grow small" },
        power && [chip(h("bdi", power), "warn"), " "],
        result ? `${outcome(table, pairing, result)}. ` : "Not settled yet. ",
        exceptional && "Exceptional. ",
        blows.length > 0 && h("span", { class: "error" }, "Injured: ", whoAll(table, blows), ". "),
        intent && h("span", { class: "muted" }, "Intent: ", h("bdi", intent)),
      ),
      wholeBrawlAt(table, scene).can_overrule &&
        button("Overrule", () => openOverrule(table, scene, pairing, group), {
          class: "quiet small",
          "aria-label": `Overrule ${table.name(attacker)} against ${table.name(defender)}`,
        }),
    ),
  );
}

/** @param {Table} table @param {Test} test */
function testResult(table, { character, category, simple, signs, passed }) {
  return h(
    "div",
    { class: "group" },
    h(
      "div",
      { class: "row" },
      h("h3", { class: "grow" }, simple ? "Simple test" : `Static challenge (${titled(category)})`),
      passed != null && chip(passed ? "Passed" : "Failed", passed ? "good" : "bad"),
    ),
    h(
      "div",
      { class: "pairing" },
      h(
        "div",
        { class: ["fighter", passed && "victor"] },
        who(table, character),
        signs?.[0] && sign(signs[0]),
      ),
      h("span", { class: "muted small" }, "vs"),
      h("div", { class: "fighter" }, h("span", { class: "name" }, "Narrator"), signs?.[1] && sign(signs[1])),
    ),
  );
}
