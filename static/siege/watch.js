/** The Lead track, for the big screen. It draws from the view alone, so a latecomer sees the same. */

import { h, keyed } from "../shared/dom.js";
import { who } from "../shared/prompts/parts.js";
import { chart, course } from "./chart.js";
import {
  colours,
  counted,
  dawnWords,
  decided,
  die,
  gauge,
  roundName,
  SIDES,
  sideName,
  sum,
  sums,
  useStyles,
  watching,
} from "./parts.js";
import { caption, ending, momentCard, ordeal, preparation, verdict } from "./telling.js";

/** @typedef {import("./parts.js").Table} Table */
/** @typedef {import("./parts.js").Siege} Siege */
/** @typedef {import("./parts.js").Side} Side */

useStyles("watch", "acts", "upright");

const PREPARATIONS_SHOWN = 6;
const COINS_SHOWN = 24;

/** @param {Table} table @param {string} id */
export function leadTrack(table, id) {
  const screen = h("div", { class: "lead-track" });
  /** @type {Record<string, () => Element>} */
  const acts = {
    muster: () => muster(table, id),
    round: () => round(table, id),
    moment: () =>
      watching(
        table,
        id,
        (siege) => siege.moment,
        (_, siege) => momentCard(siege),
      ),
    end: () => end(table, id),
  };
  function act() {
    const siege = table.get(`scene/${id}`);
    if (!siege) return [];
    return [decided(siege) ? "end" : siege.moment ? "moment" : siege.round ? "round" : "muster"];
  }
  screen.append(
    // The light of each side spreads as the Lead comes its way.
    watching(
      table,
      id,
      (siege) => (siege.winner ? SIDES.indexOf(siege.winner) : siege.lead / siege.goal),
      (share, siege) => {
        screen.style.setProperty("--share", String(share));
        screen.classList.toggle("turned", siege.agents_are === "attacker");
        return null;
      },
    ),
    h(
      "div",
      { class: "prizes" },
      watching(
        table,
        id,
        (siege) => [siege.victory, siege.enemy, roundName(siege), siege.dawn, siege.winner],
        (_, siege) => prizes(siege),
      ),
    ),
    gauge(table, id),
    fitted(
      h(
        "div",
        { class: "act" },
        keyed(table, act, (name) => acts[name]()),
      ),
    ),
    tallies(table, id),
  );
  return screen;
}

/** Nobody can scroll a TV, so what does not fit is made smaller. @param {HTMLElement} act */
function fitted(act) {
  function fit() {
    const content = /** @type {HTMLElement | null} */ (act.querySelector(":not(lay-live)"));
    for (let size = 1; size > 0.5; size -= 0.04) {
      act.style.setProperty("font-size", `${size}em`);
      if (!content || content.offsetHeight <= act.clientHeight) return;
    }
  }
  new MutationObserver(fit).observe(act, { childList: true, subtree: true });
  new ResizeObserver(fit).observe(act);
  return act;
}

/** @param {Siege} siege */
function prizes(siege) {
  const [attacker, defender] = SIDES.map((side) =>
    h(
      "div",
      { class: ["prize", side, colours(siege, side), siege.winner && siege.winner !== side && "forfeit"] },
      h("h2", { dir: "auto" }, sideName(siege, side)),
      h("p", h("bdi", siege.victory[side] || `Victory at ${side === "attacker" ? 0 : siege.goal}`)),
    ),
  );
  return [
    attacker,
    h("div", { class: "clock" }, h("h2", roundName(siege)), h("p", dawnWords(siege))),
    defender,
  ];
}

/** @param {Table} table @param {string} id */
function muster(table, id) {
  const scene = watching(
    table,
    id,
    (siege) => [siege.setting, siege.caption, siege.preparations.length - PREPARATIONS_SHOWN],
    ([setting, said, earlier], siege) => [
      said
        ? caption(table, siege)
        : h("p", { class: "tale", dir: "auto" }, setting || "The agents make ready."),
      !siege.preparations.length && h("p", { class: "muted" }, "Agents: what do you bring?"),
      earlier > 0 && h("p", { class: "muted" }, `And ${counted(earlier, "earlier preparation")}`),
    ],
  );
  const list = watching(
    table,
    id,
    (siege) => siege.preparations.slice(-PREPARATIONS_SHOWN),
    (/** @type {any[]} */ offers) =>
      h(
        "ul",
        { class: "plain preparations", "aria-label": "Preparations" },
        offers.map((offer) => preparation(table, offer)),
      ),
  );
  return h("div", { class: "mustering" }, h("div", { class: "setting" }, scene), list);
}

/** @param {Table} table @param {string} id */
function round(table, id) {
  /** @param {Side} side */
  const camp = (side) =>
    watching(
      table,
      id,
      (siege) => [siege.round, siege.latest?.rolls ?? waitingWords(table, id, siege, side)],
      (_, siege) => siege.latest && hand(table, id, siege, side),
    );
  const words = watching(
    table,
    id,
    (siege) => [siege.latest, siege.phase, siege.caption],
    ([latest], siege) => [
      verdict(table, siege) ??
        (latest && h("p", { class: "result" }, who(table, latest.spotlight), " has the spotlight.")),
      caption(table, siege),
    ],
  );
  return h(
    "div",
    { class: "fighting" },
    h("div", { class: "camps" }, SIDES.map(camp)),
    h("div", { class: "words" }, words),
  );
}

/** @param {Table} table @param {string} id @param {Siege} siege @param {Side} side */
function waitingWords(table, id, siege, side) {
  const awaited = table.get(`awaited/${id}`);
  const ours = side === siege.agents_are;
  if (ours ? awaited?.characters.length : awaited?.narrators)
    return siege.phase === "roll" ? "Rolling…" : "Choosing a spend…";
  return ours && siege.phase === "spend" && !siege.pools[side] ? "Nothing left to spend" : "✓ Locked in";
}

/** @param {Table} table @param {string} id @param {Siege} siege @param {Side} side */
function hand(table, id, siege, side) {
  const { spotlight, action, difficulty, wounds, rolls } = siege.latest;
  const ours = side === siege.agents_are;
  const waiting = () =>
    h(
      "div",
      { class: "sum waiting" },
      die(),
      h(
        "div",
        h("strong", waitingWords(table, id, siege, side)),
        h("p", `Difficulty ${difficulty[side]}`, ours && wounds > 0 && ` (+${wounds} for wounds)`),
      ),
    );
  return h(
    "div",
    { class: ["camp", colours(siege, side)] },
    h(
      "p",
      { class: "deed" },
      h("bdi", { class: "name" }, ours ? table.name(spotlight) : siege.enemy),
      " ",
      h("bdi", action[side]),
    ),
    rolls ? sum(rolls[side]) : waiting(),
  );
}

/** @param {Table} table @param {string} id */
function end(table, id) {
  const details = watching(
    table,
    id,
    (siege) => [siege.aftermath, siege.caption],
    ([aftermath], siege) => [
      aftermath.some((/** @type {any} */ one) => one.die) || !siege.latest?.took ? null : sums(siege),
      h(
        "ul",
        { class: "plain ordeals" },
        aftermath.map((/** @type {any} */ one) => ordeal(table, one)),
      ),
      caption(table, siege),
    ],
  );
  return h(
    "div",
    { class: "curtain" },
    watching(
      table,
      id,
      (siege) => siege.winner,
      (_, siege) => ending(siege),
    ),
    details,
  );
}

/** @param {Table} table @param {string} id */
function tallies(table, id) {
  /** @param {string} title @param {Element} body */
  const tally = (title, body) => h("section", { class: "tally" }, h("h3", { class: "eyebrow" }, title), body);
  const pool = watching(
    table,
    id,
    (siege) => [siege.pools[siege.agents_are], siege.civilians],
    ([points, civilians]) =>
      h(
        "div",
        { class: "purse" },
        h("b", points),
        h(
          "div",
          h(
            "p",
            { class: "coins" },
            Array.from({ length: Math.min(points, COINS_SHOWN) }, () => h("i")),
          ),
          civilians > 0 && h("p", { class: "muted" }, counted(civilians, "civilian")),
        ),
      ),
  );
  const fallen = watching(
    table,
    id,
    (siege) => siege.destroyed,
    (/** @type {{name: string, count: number}[]} */ forces) =>
      h(
        "p",
        { class: "fallen" },
        forces.map(({ name, count }) => h("span", h("s", { dir: "auto" }, name), count > 1 && ` ×${count}`)),
        !forces.length && h("span", { class: "muted" }, "None"),
      ),
  );
  return h(
    "div",
    { class: "tallies" },
    tally("Assets destroyed", fallen),
    tally(
      "The Lead, round by round",
      watching(table, id, course, (leads, siege) => chart(leads, siege.goal)),
    ),
    tally("The agents’ pool", pool),
  );
}
