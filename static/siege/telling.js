/** A siege in words: what a round came to, how it ended, and each agent's fate. */

import { counted, decided, die, endOf, watching } from "../lead/parts.js";
import { blow, endingCard, leadMoved, result } from "../lead/telling.js";
import { h } from "../shared/dom.js";
import { whoIn } from "../shared/prompts/parts.js";

/** @typedef {import("../lead/parts.js").Table} Table */
/** @typedef {import("../lead/parts.js").Child} Child */
/** @typedef {import("../shared/wire.js").SiegeSection} Siege */
/** @typedef {import("../shared/wire.js").WholeSiegeSection} WholeSiege */

export const watchSiege = /** @type {import("../lead/parts.js").Watching<Siege>} */ (watching);

export const FATES = {
  escaped: "Escaped",
  hidden: "Hidden among the dead",
  captured: "Captured",
  turned: "Turned",
};

/** What the dice came to, or what they are waiting on. @param {Table} table @param {Siege} siege */
function outcome(table, siege) {
  if (!siege.latest) return null;
  const { result, took, moved, asset, hit, spotlight, offered } = siege.latest;
  if (took === "lead") return leadMoved(siege, moved);
  if (took === "asset") return ["Destroyed: ", h("bdi", { class: "name" }, asset), "."];
  if (hit && took) return [whoIn(table, siege, hit.character), ` takes ${blow(hit)}.`];
  if (!["choice", "consent"].includes(siege.phase)) return null;
  if (hit) return ["Will ", whoIn(table, siege, hit.character), ` take ${blow(hit)}?`];
  return [
    whoIn(table, siege, spotlight),
    result === "advantage"
      ? ` chooses: gain ${Math.abs(offered)} Lead, or destroy an asset.`
      : ` chooses: give up ${Math.abs(offered)} Lead, or take a hit.`,
  ];
}

/** @param {Siege} siege */
function ending(siege) {
  if (!siege.winner) return endingCard(siege, "The siege is lifted");
  const won = siege.winner === siege.agents_are;
  const titles =
    siege.agents_are === "defender"
      ? ["The agents fall", "The agents hold"]
      : ["The assault fails", "The agents break through"];
  const civilians = siege.civilians > 0 && `${counted(siege.civilians, "civilian")} dead or captured`;
  return endingCard(
    siege,
    titles[+won],
    won ? "No escape rolls are needed, and any prize is theirs." : civilians,
  );
}

/** One agent's aftermath. @param {Table} table @param {Siege} siege @param {Siege["aftermath"][number]} ordeal @param {Child} [choice] */
export function ordeal(table, siege, { character, fate, die: face, amount, track }, choice) {
  const known = fate === "dead" ? "Dead" : fate && FATES[fate];
  return h(
    "li",
    { class: ["ordeal", fate] },
    whoIn(table, siege, character),
    face && amount && track && h("span", { class: "toll" }, die(face), ` ${blow({ amount, track })}`),
    choice || h("span", { class: "fate" }, known ?? (face ? "Rolling to get away" : "Bracing…")),
  );
}

/** @type {import("../lead/parts.js").Telling} */
export const telling = {
  stage: (siege) => (siege.round ? `Round ${siege.round}` : decided(siege) ? "The end" : "The muster"),
  terms: (/** @type {Siege} */ { dawn }) => (dawn ? [`Dawn after round ${dawn}`] : []),
  aim: (siege) =>
    siege.agents_are === "defender"
      ? `You defend: get the Lead to ${endOf(siege, "defender")}`
      : "You attack: get the Lead to 0",
  verdict: (table, /** @type {Siege} */ siege) => result(siege, outcome(table, siege)),
  ending,
  civilians: "Each gives 1. If the siege is lost, so are they.",
  fates: (table, /** @type {Siege} */ siege) =>
    h(
      "ul",
      { class: "plain ordeals" },
      siege.aftermath.map((one) => ordeal(table, siege, one)),
    ),
};
