/** Drawing a knot: its hub, the ring around them, and their signs. Names stand outside, clear of the arrows. */

import { h } from "../../shared/dom.js";
import { named } from "../../shared/prompts/parts.js";
import { sign, titled } from "../../shared/signs.js";
import { arrow } from "./arrows.js";
import { figure, label, medal, nameOf, note } from "./figure.js";
import { facing } from "./knots.js";

/** @typedef {import("./figure.js").Canvas} Canvas */
/** @typedef {import("./knots.js").Clash} Clash */
/** @typedef {"won" | "lost" | "even" | "open"} Fortune */

/** How each result reads under the attacker's name, and under the defender's. */
const VERDICTS = {
  attacker: ["Wins", "Loses"],
  defender: ["Loses", "Wins"],
  draw: ["Draws", "Draws"],
  relented: ["Unopposed", "Relents"],
  void: ["No contest", "No contest"],
};
/** How far, in ems, the ends of a wing curve in toward the hub. */
const CURVE = 1.5;

/** @param {Clash} clash @param {string} id */
const signOf = (clash, id) => clash.pairing?.signs?.[Number(id === clash.defender)];

/** @param {Clash[]} clashes @param {string} id */
const blowsTo = (clashes, id) =>
  clashes.flatMap((one) => one.pairing?.blows ?? []).filter((one) => one === id).length;

/** @param {Clash} clash @param {string} id @returns {Fortune} */
function fortune({ pairing, attacker, defender }, id) {
  if (!pairing?.result) return "open";
  const winner = { attacker, relented: attacker, defender, draw: "", void: "" }[pairing.result];
  return winner ? (winner === id ? "won" : "lost") : "even";
}

/** @param {Clash} clash */
const keptOut = ({ pairing, group }) => !pairing && group.step !== "waiting";

/** @param {Clash} clash */
const throwing = ({ pairing }) => Boolean(pairing && (pairing.signs || !pairing.result));

/** A sign lies face down until it is thrown, and turns over again for a retest. @param {Canvas} canvas @param {string} id @param {string} key @param {string | undefined} thrown @param {Fortune} how */
function card({ moments, news }, id, key, thrown, how) {
  if (!thrown) return h("span", { class: "throw unturned" });
  const throws = news.filter((item) => item.kind === "thrown" && item.signs[id]).length;
  return moments.mark(
    `sign ${id} ${key} ${thrown} ${throws}`,
    h("span", { class: ["throw", how] }, sign(thrown)),
  );
}

/** @param {Clash} clash @param {string} id @param {string | false | undefined} against the other's sign, if it needs saying */
function verdict(clash, id, against) {
  const result = clash.pairing?.result;
  return [
    result && note(`verdict ${fortune(clash, id)}`, VERDICTS[result][Number(id === clash.defender)]),
    clash.pairing?.exceptional && fortune(clash, id) === "won" && note("exceptional", "Exceptional"),
    against && note("plain", `against ${titled(against)}`),
    keptOut(clash) && note("plain", "No throw"),
  ];
}

/** What the clash is about, where it is more than a plain attack. @param {Clash} clash */
const aim = ({ group, pairing }) => [
  group.daring
    ? note("plain", "Dares to attack")
    : group.category !== "physical" && note("plain", titled(group.category)),
  pairing?.power && note("gift", pairing.power),
  pairing?.intent && h("q", { dir: "auto" }, pairing.intent),
];

/** @param {Canvas} canvas @param {Clash} clash @param {string} hub @param {boolean} mixed the hub has thrown several signs */
function spoke(canvas, clash, hub, mixed) {
  const id = facing(clash, hub);
  const blows = blowsTo([clash], id);
  const [attacker, defender] = [clash.attacker, clash.defender].map((one) => nameOf(canvas, one));
  const flight = arrow({
    inward: clash.defender === hub || Boolean(clash.mutual),
    outward: clash.attacker === hub || Boolean(clash.mutual),
    tone: keptOut(clash) ? "idle" : clash.mutual ? "open" : fortune(clash, clash.attacker),
    words: clash.mutual
      ? `${attacker} and ${defender} point at each other`
      : `${attacker} points at ${defender}`,
  });
  return h(
    "div",
    { class: ["spoke", fortune(clash, id)] },
    label(canvas, id, blows, verdict(clash, id, mixed && signOf(clash, hub)), aim(clash)),
    medal(canvas, id, blows),
    throwing(clash) && card(canvas, id, hub, signOf(clash, id), fortune(clash, id)),
    canvas.moments.mark(`arrow ${[id, hub].sort()} ${clash.group.count}`, flight),
  );
}

/** @param {string} side @param {HTMLElement[]} spokes */
function wing(side, spokes) {
  const middle = (spokes.length - 1) / 2;
  for (const [place, one] of spokes.entries()) {
    const out = middle ? (place - middle) / Math.max(middle, 1) : 0;
    one.style.setProperty("--reach", `${CURVE * (1 - out ** 2)}em`);
  }
  return spokes.length > 0 && h("div", { class: ["wing", side] }, spokes);
}

/** @param {Canvas} canvas @param {Clash[]} ring @param {string} hub */
function hubCards(canvas, ring, hub) {
  const clashes = ring.filter(throwing);
  const signs = [...new Set(clashes.map((one) => signOf(one, hub)))];
  return signs
    .filter((thrown) => thrown || signs.length === 1)
    .map((thrown) => {
      const [how, other] = new Set(
        clashes.filter((one) => signOf(one, hub) === thrown).map((one) => fortune(one, hub)),
      );
      return card(canvas, hub, "hub", thrown, other ? "open" : how);
    });
}

/** @param {Canvas} canvas @param {import("./knots.js").Knot} knot */
export function knot(canvas, { hub, ring, fringe }) {
  const cards = hubCards(canvas, ring, hub);
  const spokes = ring.map((clash) => spoke(canvas, clash, hub, cards.length > 1));
  const half = Math.ceil(spokes.length / 2);
  const blows = blowsTo(ring, hub);
  const duel = ring.length === 1;
  const live = ring.some(({ group }) => group.step !== "waiting" && group.step !== "done");
  /** @param {string} words @param {Clash[]} clashes */
  const outside = (words, clashes) =>
    clashes.length > 0 &&
    h(
      "ul",
      { class: "plain bench" },
      h("li", { class: "eyebrow" }, words),
      clashes.map((one) => figure(canvas, one.attacker, "")),
    );
  return h(
    "section",
    {
      class: [
        "knot",
        duel ? "duel" : ring.length === 2 ? "between" : "mob",
        live && "live",
        fringe.length > 6 && "thronged",
      ],
    },
    h(
      "div",
      { class: "ring" },
      wing("left", spokes.slice(0, half)),
      h(
        "div",
        { class: "hub" },
        h("div", { class: "hand" }, cards),
        medal(canvas, hub, blows),
        label(canvas, hub, blows, duel && ring[0].pairing && verdict(ring[0], hub, false)),
      ),
      wing("right", spokes.slice(half)),
    ),
    outside(
      "Closing in",
      fringe.filter((one) => !keptOut(one)),
    ),
    outside("Did not get in", fringe.filter(keptOut)),
  );
}

/** A test is a duel with the Narrator. @param {Canvas} canvas @param {import("../scene.js").Test} test */
export function trial(canvas, { character, signs, passed }) {
  /** @type {Fortune[]} */
  const [theirs, narrators] = passed === null ? ["open", "open"] : passed ? ["won", "lost"] : ["lost", "won"];
  const result = passed !== null && note(`verdict ${theirs}`, passed ? "Passed" : "Failed");
  return h(
    "section",
    { class: "knot duel" },
    h(
      "div",
      { class: "ring" },
      h(
        "div",
        { class: ["spoke", theirs] },
        label(canvas, character, 0, result),
        medal(canvas, character),
        card(canvas, character, "test", signs?.[0] ?? undefined, theirs),
      ),
      h(
        "div",
        { class: "hub" },
        h("div", { class: "hand" }, card(canvas, character, "narrator", signs?.[1], narrators)),
        h("span", { class: "medal", "aria-hidden": "true" }, h("span", { class: "body narrator" })),
        h("div", { class: "label" }, named("The Narrator")),
      ),
    ),
  );
}
