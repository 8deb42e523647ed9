/** The latest turn's throws: mine, and everyone else's a tap away. My account says what they came to. */

import { me } from "../../play/me.js";
import { h } from "../../shared/dom.js";
import { bout, testBout } from "../bout.js";
import { brawlAt } from "../scene.js";

/** @typedef {import("../../shared/table.js").Table} Table */
/** @typedef {import("../scene.js").Pairing} Pairing */

/** @param {Pairing} pairing @param {string} id */
function verdict({ attacker, defender, result }, id) {
  if (!result) return "against";
  if (result === "draw") return "A draw";
  if (result === "void") return "Void";
  const attacking = attacker === id;
  if (!attacking && defender !== id) return result === "defender" ? "loses to" : "beats";
  if (result === "relented") return attacking ? "They relent" : "You relent";
  return (result === "attacker") === attacking ? "You win" : "You lose";
}

/** @param {Table} table @param {import("../scene.js").Brawl} scene @param {Pairing[]} pairings @param {string} self */
const bouts = (table, scene, pairings, self) =>
  h(
    "div",
    { class: "card bouts upright" },
    pairings.map((one) => [
      bout(table, scene, one, verdict(one, self)),
      one.intent && h("p", { class: "muted center intent" }, h("q", { dir: "auto" }, one.intent)),
    ]),
  );

/** @param {Table} table @param {string} id the scene's */
export function outcome(table, id) {
  const scene = brawlAt(table, id);
  const { groups, other_groups: unseen = 0, test, busy, follow_ups } = scene;
  const self = me(table)?.id ?? "";
  const pairings = groups.flatMap((group) => group.pairings);
  const mine = pairings.filter((one) => one.attacker === self || one.defender === self);
  const others = pairings.filter((one) => !mine.includes(one));
  const queued = groups.some(
    (group) => group.step === "waiting" && [...group.attackers, ...group.defenders].includes(self),
  );
  return [
    test && h("div", { class: "card" }, testBout(table, scene, test)),
    mine.length > 0 && bouts(table, scene, mine, self),
    queued
      ? (pairings.length > 0 || unseen > 0) &&
        !mine.some((one) => !one.result) &&
        h("p", { class: "muted center" }, "Your fight waits for another to finish.")
      : busy &&
        (groups.length > 0 || unseen > 0) &&
        !mine.length &&
        h(
          "p",
          { class: "muted center" },
          `You are in no fight ${follow_ups ? "in this follow-up" : "this turn"}.`,
        ),
    others.length > 0 &&
      h(
        "details",
        h("summary", unseen ? "The rest of your fight" : "The other throws"),
        bouts(table, scene, others, self),
      ),
  ];
}
