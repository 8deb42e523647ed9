/** A pairing or a test as everyone may see it. */

import { h } from "../shared/dom.js";
import { whoIn } from "../shared/prompts/parts.js";
import { sign } from "../shared/signs.js";

/** @typedef {import("../shared/table.js").Table} Table */
/** @typedef {Parameters<typeof whoIn>[1]} Scene */
/** @typedef {import("./scene.js").Pairing} Pairing */
/** @typedef {import("./scene.js").Test} Test */
/** @typedef {import("../shared/dom.js").Child} Child */

/** The news of a scene's latest turn, challenge or test. @param {Table} table @param {string} scene */
export function newsOfTurn(table, scene) {
  const news = table.news.filter((item) => item.scene === scene);
  const starts = news.map((item) => item.kind === "turn" || item.kind === "challenged");
  return news.slice(Math.max(starts.lastIndexOf(true), 0));
}

/** Signs turn over as the count lands, and lie still when they are merely drawn again. @param {Table} table @param {string} character */
function justThrew(table, character) {
  return table.news
    .slice(-200)
    .some((item) => item.kind === "thrown" && item.signs[character] && table.now() - item.reveal_at < 400);
}

/** @param {Child} name @param {string | null | undefined} thrown @param {{won: boolean, lost: boolean, turning: boolean, hurt?: boolean}} state */
function side(name, thrown, { won, lost, turning, hurt }) {
  return h(
    "div",
    { class: ["side", won && "won", lost && "lost"] },
    h("p", name, hurt && h("small", { class: "hurt" }, "injured")),
    h("div", { class: ["face", thrown ? turning && "turning" : "hidden-sign"] }, thrown && sign(thrown)),
  );
}

/** @param {Table} table @param {Scene} scene @param {Pairing} pairing @param {Child} verdict */
export function bout(table, scene, { attacker, defender, signs, result, blows, exceptional }, verdict) {
  const winner = { attacker, relented: attacker, defender }[/** @type {string} */ (result)];
  const [left, right] = [attacker, defender].map((id, place) =>
    side(
      [
        whoIn(table, scene, id),
        result === "relented" && place === 1 && h("small", { class: "relents" }, "relents"),
      ],
      signs?.[place],
      {
        won: winner === id,
        lost: Boolean(result) && winner !== id,
        turning: justThrew(table, id),
        hurt: blows.includes(id),
      },
    ),
  );
  return h(
    "div",
    { class: ["bout", result && !signs && "unthrown"] },
    left,
    h(
      "p",
      { class: "verdict" },
      verdict,
      exceptional && h("small", { class: "exceptional" }, " Exceptional"),
    ),
    right,
  );
}

/** @param {Table} table @param {Scene} scene @param {Test} test */
export function testBout(table, scene, { character, signs, passed }) {
  const turning = justThrew(table, character);
  return h(
    "div",
    { class: "bout" },
    side(whoIn(table, scene, character), signs?.[0], {
      won: passed === true,
      lost: passed === false,
      turning,
    }),
    h("p", { class: "verdict" }, passed == null ? "against" : passed ? "Passed" : "Failed"),
    side(h("span", { class: "name" }, "The Narrator"), signs?.[1], {
      won: passed === false,
      lost: passed === true,
      turning,
    }),
  );
}
