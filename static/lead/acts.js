/** The middle of the big screen: the muster, a round, and the ending. */

import { h } from "../shared/dom.js";
import { named, whoIn } from "../shared/prompts/parts.js";
import { colours, counted, die, sum, sums, thriller, watching } from "./parts.js";
import { caption, endedByDice, momentCard, preparation } from "./telling.js";

/** @typedef {import("./parts.js").Table} Table */
/** @typedef {import("./parts.js").Thriller} Thriller */
/** @typedef {import("./parts.js").Telling} Telling */

const PREPARATIONS_SHOWN = 6;

/** @param {Table} table @param {string} id */
export function muster(table, id) {
  const scene = watching(
    table,
    id,
    ({ setting, caption, preparations }) => ({
      setting,
      said: caption,
      earlier: preparations.length - PREPARATIONS_SHOWN,
    }),
    ({ setting, said, earlier }, scene) => [
      said
        ? caption(table, scene)
        : h("p", { class: "tale", dir: "auto" }, setting || "The agents make ready."),
      !scene.preparations.length &&
        scene.offers.length > 1 &&
        h("p", { class: "muted" }, "Agents: what do you bring?"),
      earlier > 0 && h("p", { class: "muted" }, `And ${counted(earlier, "earlier preparation")}`),
    ],
  );
  const list = watching(
    table,
    id,
    (scene) => scene.preparations.slice(-PREPARATIONS_SHOWN),
    (offers, scene) =>
      h(
        "ul",
        { class: "plain preparations", "aria-label": "Preparations" },
        offers.map((offer) => preparation(table, scene, offer)),
      ),
  );
  return h("div", { class: "mustering" }, h("div", { class: "setting" }, scene), list);
}

/** @param {Table} table @param {string} id @param {Telling} telling */
export function round(table, id, telling) {
  const sides = thriller(table, id)?.sides ?? [];
  /** @param {Thriller} scene @param {string} side */
  const doing = (scene, side) => telling.waiting?.(scene, side) ?? waitingWords(table, id, scene, side);
  /** @param {string} side */
  const camp = (side) =>
    watching(
      table,
      id,
      (scene) => [scene.round, scene.latest?.rolls ?? [scene.latest, doing(scene, side)]],
      (_, scene) => hand(table, scene, side, doing(scene, side)),
    );
  const words = watching(
    table,
    id,
    (scene) => [scene.latest, scene.phase, scene.caption],
    (_, scene) => [
      telling.verdict(table, scene) ??
        (scene.latest &&
          h("p", { class: "result" }, whoIn(table, scene, scene.latest.spotlight), " has the spotlight.")),
      caption(table, scene),
    ],
  );
  return h(
    "div",
    { class: "fighting" },
    h("div", { class: "camps" }, sides.map(camp)),
    h("div", { class: "words" }, words),
  );
}

/** @param {Table} table @param {string} id @param {Thriller} scene @param {string} side */
function waitingWords(table, id, scene, side) {
  const awaited = table.get(`awaited/${id}`);
  const ours = side === scene.agents_are;
  if (ours ? awaited?.characters.length : awaited?.narrators)
    return scene.phase === "roll" ? "Rolling…" : "Choosing a spend…";
  return ours && scene.phase === "spend" && scene.latest && !scene.latest.asked
    ? "Nothing left to spend"
    : "✓ Locked in";
}

/** @param {Table} table @param {Thriller} scene @param {string} side @param {string} doing until the dice show */
function hand(table, scene, side, doing) {
  if (!scene.latest) return null;
  const { spotlight, action, ability, difficulty, wounds, rolls } = scene.latest;
  const ours = side === scene.agents_are;
  const waiting = () =>
    h(
      "div",
      { class: "sum waiting" },
      die(),
      h(
        "div",
        h("strong", doing),
        h(
          "p",
          ours && ability && [h("bdi", ability), " · "],
          `Difficulty ${difficulty[side]}`,
          ours && wounds > 0 && ` (+${wounds} for wounds)`,
        ),
      ),
    );
  return h(
    "div",
    { class: ["camp", colours(scene, side)] },
    h(
      "p",
      { class: "deed" },
      ours ? whoIn(table, scene, spotlight) : named(scene.enemy),
      " ",
      h("bdi", action[side]),
    ),
    rolls ? sum(rolls[side]) : waiting(),
  );
}

/** @param {Table} table @param {string} id */
export const moment = (table, id) =>
  h(
    "div",
    { class: "interlude" },
    card(table, id),
    watching(
      table,
      id,
      (scene) => scene.caption,
      (_, scene) => caption(table, scene),
    ),
  );

/** @param {Table} table @param {string} id */
const card = (table, id) =>
  watching(
    table,
    id,
    (scene) => scene.moment,
    (_, scene) => momentCard(scene),
  );

/** @param {Table} table @param {string} id @param {Telling} telling */
export function end(table, id, telling) {
  const title = watching(
    table,
    id,
    (scene) => scene.winner,
    (_, scene) => telling.ending(scene),
  );
  const details = watching(
    table,
    id,
    (scene) => scene,
    (scene) => [
      endedByDice(scene) && !scene.moment && sums(scene),
      telling.fates?.(table, scene),
      caption(table, scene),
    ],
  );
  return h("div", { class: "finale" }, card(table, id), h("div", { class: "curtain" }, title, details));
}
