/** One fighter: a face, what has befallen it, and the same in words. */

import { drawn } from "../../lead/chart.js";
import { h } from "../../shared/dom.js";
import { portrait } from "../../shared/portrait.js";
import { named } from "../../shared/prompts/parts.js";
import { titled } from "../../shared/signs.js";

/** @typedef {import("../../shared/dom.js").Child} Child */

/**
 * What every part of one drawing needs.
 * @typedef {object} Canvas
 * @property {import("../../shared/table.js").Table} table
 * @property {import("../scene.js").Brawl} scene
 * @property {import("../../shared/wire.js").News[]} news of this turn
 * @property {import("./moments.js").Moments} moments
 * @property {boolean} crowded
 */

const SPIKES = Array.from({ length: 36 }, (_, place) => {
  const [angle, reach] = [(place * Math.PI) / 18, place % 2 ? 53 : place % 4 ? 63 : 69];
  return `${(Math.cos(angle) * reach).toFixed(1)} ${(Math.sin(angle) * reach).toFixed(1)}`;
});
/** Drawn on a face of radius 50. */
const MARKS = {
  frenzy: `M${SPIKES.join(" ")}ZM0 -51a51 51 0 0 0 0 102a51 51 0 0 0 0 -102`,
  blow: "M60 -22Q30 6 -4 46Q36 14 60 -22ZM66 -4Q40 22 10 58Q47 29 66 -4ZM66 18Q50 36 30 62Q56 42 66 18Z",
  down: "M-47 -39l8 -8L0 -8l39 -39l8 8L8 0l39 39l-8 8L0 8l-39 39l-8 -8L-8 0Z",
  staked: "M-62 -50l13 -13L16 8L34 36L5 20Z",
};
/** An em holds about this much of a name. */
const LETTER = 0.64;

/** @param {keyof typeof MARKS} name */
const mark = (name) =>
  drawn(
    "svg",
    { class: `mark ${name}`, viewBox: "-70 -70 140 140", "aria-hidden": "true" },
    drawn("path", { d: MARKS[name] }),
  );

/** @param {Canvas} canvas @param {string} id */
export const nameOf = ({ table, scene }, id) => scene.departed?.[id] ?? table.name(id);

/** What becomes of someone who has left is not this scene's to show. @param {Canvas} canvas @param {string} id */
export function stateOf({ table, scene }, id) {
  const one = scene.departed?.[id] ? undefined : table.get(`character/${id}`);
  const conditions = (one?.conditions ?? []).map(({ name }) => name);
  return { down: one?.down, staked: conditions.includes("staked"), away: one?.on_break, conditions };
}

/** @param {Canvas} canvas @param {string} id @param {number} [blows] that they took here */
export function medal(canvas, id, blows = 0) {
  const { table, moments, crowded } = canvas;
  const { down, staked, away, conditions } = stateOf(canvas, id);
  const body = h(
    "span",
    { class: "body" },
    conditions.includes("frenzy") && mark("frenzy"),
    portrait(table, id, {
      knownAs: canvas.scene.departed?.[id],
      large: !crowded || innerHeight * devicePixelRatio > 1200,
    }),
    staked ? mark("staked") : down ? mark("down") : blows > 0 && mark("blow"),
  );
  if (blows) moments.mark(`blow ${id} ${blows}`, body);
  return h(
    "span",
    {
      class: [
        "medal",
        conditions.includes("frenzy") && "frenzied",
        (down || staked) && "felled",
        away && "away",
      ],
    },
    body,
  );
}

/** A word in a fighter's notes. @param {string} tone @param {Child} words */
export const note = (tone, words) => h("span", { class: `said ${tone}` }, words);

/** Their name, which is never cut, over what the room knows of them. @param {Canvas} canvas @param {string} id @param {number} blows @param {...Child} first */
export function label(canvas, id, blows, ...first) {
  const { down, away, conditions } = stateOf(canvas, id);
  const name = nameOf(canvas, id);
  const using = canvas.scene.using?.[id] ?? [];
  const longest = Math.max(...name.split(/[\s-]/).map((word) => word.length + 1));
  return h(
    "div",
    { class: "label", style: { "--word": `${Math.min(longest * LETTER, 16)}em` } },
    named(name),
    h(
      "p",
      { class: "notes" },
      first,
      blows > 0 && !down && note("harm", blows > 1 ? `Injured ×${blows}` : "Injured"),
      down && note("harm grave", "Down"),
      conditions.filter((one) => !using.includes(one)).map((one) => note("state", titled(one))),
      using.map((one) => note("gift", one)),
      away && note("plain", "On a break"),
    ),
  );
}

/** Someone who faces nobody just now. @param {Canvas} canvas @param {string} id @param {string} stance @param {...Child} notes */
export const figure = (canvas, id, stance, ...notes) =>
  h("li", { class: ["figure", stance] }, medal(canvas, id), label(canvas, id, 0, notes));
