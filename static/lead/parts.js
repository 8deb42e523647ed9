/** What every Thrilling scene's screens are built from: the two sides, dice, sums and the Lead's gauge. */

import { h, live } from "../shared/dom.js";

/** @typedef {import("../shared/table.js").Table} Table */
/** @typedef {import("../shared/dom.js").Child} Child */
/** @typedef {import("../shared/wire.js").Scenes["siege" | "contest"]} Thriller */
/** @typedef {import("../shared/wire.js").WholeScenes["siege" | "contest"]} WholeThriller */

/**
 * What a kind of Thrilling scene says in its own words. Each method may take that kind's own section.
 * @typedef {{
 *   stage(scene: Thriller): string,
 *   terms(scene: Thriller): string[],
 *   aim(scene: Thriller): string,
 *   verdict(table: Table, scene: Thriller): Child,
 *   ending(scene: Thriller): Child,
 *   waiting?(scene: Thriller, side: string): string | undefined,
 *   civilians?: string,
 *   fates?(table: Table, scene: Thriller): Child,
 * }} Telling
 */

/**
 * `watching`, for a screen that knows which kind of scene it has.
 * @template Scene
 * @typedef {<T>(table: Table, id: string, select: (scene: Scene) => T, render: (value: T, scene: Scene) => Child) => HTMLElement & {refresh: () => void}} Watching
 */

/** Which of nine places hold a pip. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];
const MOST_MERLONS = 20;

/** A phone has only the outline of a scene that it is not in. @param {Table} table @param {string | null | undefined} id @returns {Thriller | undefined} */
export function thriller(table, id) {
  const scene = table.get(`scene/${id}`);
  return scene && "sides" in scene ? scene : undefined;
}

/** @param {Table} table @param {string} agent */
export const abilitiesOf = (table, agent) => table.get(`character/${agent}`)?.ability_choices ?? [];

/** `live`, for a scene that may be closed at any moment. @type {Watching<Thriller>} */
export const watching = (table, id, select, render) => {
  const held = () => {
    const scene = thriller(table, id);
    return scene && { value: select(scene), departed: scene.departed }; // `whoIn` goes by the latter
  };
  return live(table, held, (now) => {
    const scene = thriller(table, id);
    return now && scene && render(now.value, scene);
  });
};

/** @param {Thriller} scene */
export const enemySide = ({ sides, agents_are }) => sides[+(agents_are === sides[0])];
/** @param {Thriller} scene @param {string} side */
export const sideName = (scene, side) => (side === scene.agents_are ? "The agents" : scene.enemy);
/** A side's name, in the middle of a sentence. @param {Thriller} scene @param {string} side */
export const inSentence = (scene, side) => sideName(scene, side).replace(/^The /, "the ");
/** Where a side wants the Lead. @param {Thriller} scene @param {string} side */
export const endOf = (scene, side) => (side === scene.sides[0] ? 0 : scene.goal);
/** The class that gives a side its colour. @param {Thriller} scene @param {string} side */
export const colours = (scene, side) => (side === scene.agents_are ? "of-agents" : "of-enemy");
/** @param {Thriller} scene */
export const decided = (scene) => scene.reason !== null;
/** @param {number} number */
export const plain = (number) => String(number).replace("-", "−");
/** @param {number} number */
export const signed = (number) => (number > 0 ? `+${number}` : plain(number));
/** @param {number} number @param {string} noun */
export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** A face of a d6, or with no number a die that is still to be rolled. @param {number} [face] */
export function die(face) {
  const pips = [...PIPS[face ?? 0]].map((place) =>
    h("i", { style: { "grid-area": `${Math.floor(+place / 3) + 1} / ${(+place % 3) + 1}` } }),
  );
  const label = face ? `Die: ${face}` : "Die: not yet rolled";
  return h("span", { class: ["die", !face && "unrolled"], role: "img", "aria-label": label }, pips);
}

/** One side's die + spend − Difficulty. @param {import("../shared/wire.js").Roll} roll */
export function sum(roll) {
  /** @param {Child} value @param {string} label */
  const term = (value, label) => h("span", { class: "term" }, h("b", value), h("small", label));
  return h(
    "p",
    { class: ["sum", roll.margin >= 0 ? "success" : "failure"] },
    die(roll.die),
    " + ",
    term(roll.spend, "spend"),
    " − ",
    term(roll.difficulty, "Difficulty"),
    " = ",
    term(signed(roll.margin), roll.margin >= 0 ? "Success" : "Failure"),
  );
}

/** Both sides' sums, once they are revealed. @param {Thriller} scene */
export function sums(scene) {
  const rolls = scene.latest?.rolls;
  if (!rolls) return null;
  /** @param {string} side */
  const line = (side) =>
    h("div", { class: colours(scene, side) }, h("bdi", sideName(scene, side)), sum(rolls[side]));
  return h("div", { class: "sums" }, scene.sides.map(line));
}

/** The Lead as a wall with a shield on it. The shield is never redrawn, so that it can slide. @param {Table} table @param {string} id */
export function gauge(table, id) {
  const shield = h("div", { class: "shield" });
  const meter = h("div", { class: "gauge", role: "meter", "aria-label": "Lead", "aria-valuemin": 0 });
  const wall = watching(
    table,
    id,
    (scene) => [scene.goal, scene.lead, scene.phase === "choice" ? (scene.latest?.offered ?? 0) : 0],
    ([goal, lead, offered], scene) => {
      meter.classList.toggle("turned", !endOf(scene, scene.agents_are));
      meter.setAttribute("aria-valuemax", String(goal));
      meter.setAttribute("aria-valuenow", String(lead));
      const steps = Math.min(goal, MOST_MERLONS);
      meter.style.setProperty("--steps", String(steps));
      meter.style.setProperty("--share", String(lead / goal));
      shield.textContent = String(lead);
      const bound = Math.max(0, Math.min(goal, lead + offered));
      // Twenty numbers of two digits or more would run together on a phone.
      const every = goal > steps && goal % steps === 0 ? 5 : 1;
      const merlons = Array.from({ length: steps + 1 }, (_, step) => {
        const value = (step * goal) / steps;
        const atStake = value !== lead && (value - lead) * (value - bound) <= 0;
        const style = { "--along": `${(100 * step) / steps}%` };
        return h(
          "span",
          { class: atStake && "at-stake", style },
          Number.isInteger(value) && step % every === 0 && value,
        );
      });
      return h("div", { class: "wall" }, merlons);
    },
  );
  meter.append(wall, shield);
  return meter;
}

/** Agents who spend their own abilities have a pool only once something is put in it. @param {Thriller} scene @param {string} side */
const hasPool = ({ pools, pool_only, agents_are }, side) =>
  side in pools && (pools[side] > 0 || side !== agents_are || pool_only);

/** The gauge with a side named at each end, for small screens. @param {Table} table @param {string} id */
export function smallTrack(table, id) {
  const ends = watching(
    table,
    id,
    (scene) => [scene.enemy, scene.pools],
    (_, scene) =>
      scene.sides.map((side) =>
        h(
          "p",
          { class: colours(scene, side) },
          h("bdi", sideName(scene, side)),
          hasPool(scene, side) && h("span", { class: "pool" }, "pool ", h("b", scene.pools[side])),
        ),
      ),
  );
  return h(
    "div",
    { class: ["small-track", thriller(table, id)?.kind] },
    gauge(table, id),
    h("div", { class: "ends" }, ends),
  );
}
