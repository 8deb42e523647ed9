/** A Thrilling scene in words: offers, captions, cards and how it ended. */

import { h } from "../shared/dom.js";
import { whoIn } from "../shared/prompts/parts.js";
import { titled } from "../shared/signs.js";
import { colours, counted, inSentence } from "./parts.js";

/** @typedef {import("./parts.js").Table} Table */
/** @typedef {import("./parts.js").Child} Child */
/** @typedef {import("./parts.js").Thriller} Thriller */

/** @type {Record<string, string>} */
const REASONS = {
  dawn: "Dawn breaks",
  fallen: "No agent is left in action",
  called: "The Director calls an end",
  escape: "A sudden escape",
};
/** @type {Record<string, string>} */
export const CONDITIONS = {
  hurt: "Hurt",
  shaken: "Shaken",
  out: "Out of action",
  break: "On a break",
  hidden: "Hidden",
};

/** "+1 for wounds", or nothing. @param {import("../shared/wire.js").Handicap} [handicap] */
export const handicapWords = ({ wounds, stragglers } = { wounds: 0, stragglers: 0 }) =>
  [wounds && `+${wounds} for wounds`, stragglers && `+${stragglers} for those who cannot pay`]
    .filter(Boolean)
    .join(", ");

/** Whether the last round's dice brought the end, and not the Director or a sudden escape. @param {Thriller} scene */
export const endedByDice = ({ latest, reason, trail, lead }) =>
  Boolean(latest?.took) &&
  reason !== "escape" &&
  reason !== "called" &&
  (trail.at(-1) ?? 0) + (latest?.moved ?? 0) === lead;

/** @param {{kind: string, points: number, ability?: string | null}} offer */
export function offered({ kind, points, ability }) {
  if (kind === "civilian") return counted(points, "civilian");
  if (kind === "ability") return ability ? `${points} ${ability}` : counted(points, "Investigative point");
  return `${points} from ${kind === "setting" ? "the setting" : "other help"}`;
}

/** @param {Table} table @param {Thriller} scene @param {import("../shared/wire.js").OfferView} offer @param {Child} [action] */
export function preparation(table, scene, offer, action) {
  return h(
    "li",
    { class: "preparation" },
    h(
      "div",
      h("p", whoIn(table, scene, offer.character), " ", h("bdi", { class: "gives" }, offered(offer))),
      h("p", { class: "why", dir: "auto" }, offer.why),
    ),
    action,
  );
}

/** @param {{amount: number, track: string}} hit */
export const blow = ({ amount, track }) => `${amount} to ${titled(track)}`;

/** @param {Table} table @param {Thriller} scene */
export function caption(table, scene) {
  const { caption } = scene;
  if (!caption) return null;
  const author = caption.character && h("cite", " — ", whoIn(table, scene, caption.character));
  return h("p", { class: "narration" }, h("q", { dir: "auto" }, caption.text), author);
}

/** @param {Thriller} scene */
export function momentCard({ moment }) {
  if (!moment) return null;
  return h(
    "div",
    { class: "moment" },
    h("p", { class: "eyebrow" }, "Thrilling moment"),
    h("h2", { dir: "auto" }, moment.title),
    h("p", { class: "tale", dir: "auto" }, moment.text),
    h("p", { class: "effects" }, moment.effects.map(titled).join(" · ")),
  );
}

/** Who succeeded, and what came of it. @param {Thriller} scene @param {Child} outcome */
export function result(scene, outcome) {
  const rolls = scene.latest?.rolls;
  if (!rolls) return null;
  const { result } = scene.latest ?? {};
  const alone = rolls[scene.agents_are].margin >= 0 ? "Only the agents succeed." : "Only the enemy succeeds.";
  const who = result === "both_fail" ? "Both fail." : result === "both_succeed" ? "Both succeed." : alone;
  return h("p", { class: "result" }, h("span", { class: "muted" }, who), " ", outcome);
}

/** @param {Thriller} scene @param {number} moved */
export const leadMoved = (scene, moved) =>
  moved
    ? `The Lead moves ${Math.abs(moved)} toward ${inSentence(scene, scene.sides[+(moved > 0)])}.`
    : "The Lead holds.";

/** @param {Thriller} scene @param {string} title @param {Child} [note] */
export function endingCard(scene, title, note) {
  return h(
    "div",
    { class: ["ending", scene.winner && colours(scene, scene.winner)] },
    h("p", { class: "eyebrow" }, REASONS[scene.reason ?? ""] ?? `The Lead reaches ${scene.lead}`),
    h("h2", title),
    scene.winner && h("p", { class: "tale", dir: "auto" }, scene.victory[scene.winner]),
    note && h("p", { class: "muted" }, note),
  );
}
