/** The Director's desk for one siege. With it and a pair of dice, no phone is needed. */

import { connected } from "../narrate/cast/cast.js";
import { command, fold, hint, row } from "../narrate/controls.js";
import { button, field, h, keyed } from "../shared/dom.js";
import { promptCard } from "../shared/prompts/index.js";
import { toggle, who } from "../shared/prompts/parts.js";
import { offerForm } from "./forms.js";
import { CONDITIONS, nextRound } from "./next-round.js";
import { dawnWords, decided, plain, roundName, smallTrack, sums, useStyles, watching } from "./parts.js";
import { savePlan } from "./plan-form.js";
import { beginSiege, prepareSiege } from "./prepare.js";
import { deck, openAdjust, openCaption, openDeck, openEdit, openEnd, openMoment } from "./rulings.js";
import { caption, copyBack, ending, FATES, momentCard, ordeal, preparation, verdict } from "./telling.js";

export { prepareSiege };

/** @typedef {import("./parts.js").Table} Table */
/** @typedef {import("./parts.js").Siege} Siege */

useStyles("desk");

const SETTLING = 300;

/** Each block is made once and left alone, so that nothing being typed is disturbed. @type {Record<string, (table: Table, id: string) => Element>} */
const BLOCKS = { prepared, muster, latest, questions, dry, next: nextRound, end, tools, records };

/** @param {Table} table @param {string} id */
export function siegeDesk(table, id) {
  function shown() {
    const siege = table.get(`scene/${id}`);
    if (!siege) return [];
    if (siege.prepared) return ["prepared", "records"];
    if (decided(siege)) return ["end", "questions", "records"];
    const next = siege.phase === "idle" ? ["dry", `next ${siege.round}`] : [];
    return ["latest", "questions", ...(siege.round ? [] : ["muster"]), ...next, "tools", "records"];
  }
  return h(
    "div",
    { class: "siege desk stack" },
    watching(
      table,
      id,
      (siege) =>
        [
          siege.prepared ? "Hidden from the players" : roundName(siege),
          dawnWords(siege),
          siege.dust && "Dust",
        ]
          .filter(Boolean)
          .join(" · "),
      (words) => h("p", { class: "eyebrow" }, words),
    ),
    smallTrack(table, id),
    keyed(table, shown, (key) => BLOCKS[key.split(" ")[0]](table, id)),
  );
}

/** @param {Table} table @param {string} id */
function prepared(table, id) {
  return row(
    button("Open the siege", () => beginSiege(table, id), { class: "primary" }),
    button("Change it, or see the odds", () => prepareSiege(table, id)),
  );
}

/** The Director's own questions, and those of agents who have no phone here. @param {Table} table @param {string} id */
function questions(table, id) {
  const mine = () =>
    table
      .sections("prompt")
      .filter((one) => one.scene === id && !one.answered && !connected(table).has(one.character))
      .map((one) => one.id);
  /** @param {string} key */
  function card(key) {
    const prompt = { ...table.get(`prompt/${key}`), id: key };
    return h(
      "section",
      { class: "card" },
      prompt.character && h("p", { class: "eyebrow" }, "For ", h("bdi", table.name(prompt.character))),
      promptCard(table, prompt, { byHand: prompt.kind === "roll" }),
    );
  }
  const cards = keyed(table, mine, card);
  const host = h("div", { class: "questions" }, cards);
  // The next offer slides under the finger, where the second half of a double tap would approve it.
  new MutationObserver(() => {
    host.classList.add("shifting");
    setTimeout(() => host.classList.remove("shifting"), SETTLING);
  }).observe(cards, { childList: true });
  return host;
}

/** @param {Table} table @param {string} id */
function muster(table, id) {
  const agent = h("select", { onchange: () => offer.refresh() });
  const names = watching(
    table,
    id,
    (siege) => siege.rotation.map((/** @type {string} */ one) => [one, table.name(one)]),
    (/** @type {string[][]} */ agents) => {
      const chosen = agent.value;
      agent.replaceChildren(
        ...agents.map(([value, name]) => h("option", { value, selected: value === chosen }, name)),
      );
      return field("Agent", agent);
    },
  );
  const offer = offerForm(table, id, () => agent.value);
  return h(
    "div",
    watching(
      table,
      id,
      (siege) => siege.preparations,
      (_, siege) =>
        siege.preparations.length
          ? preparations(table, id, siege)
          : hint("Agents now offer points for their pool, from their phones or through you."),
    ),
    fold("Make an offer for an agent", names, offer),
  );
}

/** @param {Table} table @param {string} scene @param {Siege} siege */
function preparations(table, scene, siege) {
  /** @param {any} offer */
  const takeBack = (offer) =>
    !siege.round &&
    command("Take back", () => table.act("siege.withdraw", { scene, offer: offer.id }), {
      class: "quiet",
      wary: true,
    });
  return h(
    "ul",
    { class: "plain preparations", "aria-label": "Preparations" },
    siege.preparations.map((/** @type {any} */ one) => preparation(table, one, takeBack(one))),
  );
}

/** @param {Table} table @param {string} id */
function latest(table, id) {
  return watching(
    table,
    id,
    (siege) => [siege.latest, siege.caption, siege.moment],
    ([latest], siege) => [
      latest &&
        !latest.rolls &&
        h("p", { class: "result" }, who(table, latest.spotlight), " has the spotlight."),
      sums(siege),
      verdict(table, siege),
      caption(table, siege),
      momentCard(siege),
      siege.moment &&
        button("Take the card down", () => table.act("siege.moment.clear", { scene: id }), {
          class: "quiet",
        }),
    ],
  );
}

/** When the agents have nothing left to spend, the story needs another push. @param {Table} table @param {string} id */
function dry(table, id) {
  return watching(
    table,
    id,
    (siege) => siege.round > 0 && !siege.pools[siege.agents_are] && !siege.moment,
    (empty, siege) => {
      const played = table.news
        .filter((item) => item.scene === id && item.kind === "moment")
        .map((item) => item.title);
      const unplayed = deck(siege).filter((card) => !played.includes(card.title));
      const card = unplayed[siege.round % unplayed.length] ?? {};
      const play = button(card.title ?? "Write one", () => openMoment(table, id, card));
      return (
        empty &&
        h(
          "div",
          { class: "row spread dry" },
          h("p", "The agents’ pool is dry. Time for a Thrilling moment?"),
          play,
        )
      );
    },
  );
}

/** @param {Table} table @param {string} id */
function tools(table, id) {
  return h(
    "div",
    { class: "controls" },
    button("Caption", () => openCaption(table, id)),
    button("Adjust", () => openAdjust(table, id)),
    button("Thrilling moment", () => openDeck(table, id)),
    button("Change", () => openEdit(table, id), { "aria-label": "Change the siege" }),
    button("End early", () => openEnd(table, id)),
  );
}

/** @param {Table} table @param {string} scene */
function end(table, scene) {
  /** @param {any} one */
  function fates({ character, die, fate }) {
    if (!die || fate === "dead") return null;
    const choices = Object.entries(FATES).map(([name, words]) =>
      toggle(
        words.split(" ")[0],
        name === fate,
        () => table.act("siege.fate", { scene, character, fate: name }),
        `${character} ${name}`,
      ),
    );
    return h(
      "div",
      { class: "segments", role: "group", "aria-label": `Fate of ${table.name(character)}` },
      choices,
    );
  }
  /** @param {Siege} siege @returns {string[]} */
  const changed = (siege) =>
    [...new Set([...siege.characters, ...Object.keys(siege.copy_back)])].filter((id) =>
      table.get(`character/${id}`),
    );
  return watching(
    table,
    scene,
    (siege) => [
      siege.aftermath,
      siege.phase,
      siege.caption,
      changed(siege).map((id) => table.get(`character/${id}`)),
    ],
    ([aftermath], siege) => [
      ending(siege),
      caption(table, siege),
      button("Write a last caption", () => openCaption(table, scene), { class: "quiet" }),
      aftermath.length > 0 && hint("Survivors roll at the table to get away. Record what becomes of each."),
      h(
        "ul",
        { class: "plain ordeals" },
        aftermath.map((/** @type {any} */ one) => ordeal(table, one, fates(one))),
      ),
      siege.phase === "ended" &&
        h(
          "section",
          { class: "stack", "aria-label": "To copy back" },
          h("h3", "Copy back to the paper sheets"),
          h(
            "div",
            { class: "sheets" },
            changed(siege).map((id) => h("div", who(table, id), copyBack(table, siege, id))),
          ),
        ),
    ],
  );
}

/** What the Director looks up now and then. @param {Table} table @param {string} id */
function records(table, id) {
  /** @param {Siege} siege */
  const forces = ({ plan, losses }) =>
    plan.forces.map((/** @type {any} */ force, /** @type {number} */ place) =>
      h(
        "li",
        h("bdi", force.name),
        h("b", losses[place] ? `${force.count - losses[place]} of ${force.count}` : force.count),
      ),
    );
  /** @param {Siege} siege @returns {string[][]} */
  const team = (siege) =>
    siege.characters.map((/** @type {string} */ one) => {
      const { health = 0, stability = 0 } = table.get(`character/${one}`)?.sheet ?? {};
      const conditions = (siege.conditions[one] ?? []).map((/** @type {string} */ name) => CONDITIONS[name]);
      return [
        table.name(one),
        [`Health ${plain(health)}`, `Stability ${plain(stability)}`, ...conditions].join(" · "),
      ];
    });
  const save = button("Save the siege to a file", () => savePlan(table.get(`scene/${id}`).plan));
  return fold(
    "Forces, agents and notes",
    watching(
      table,
      id,
      (siege) => [siege.plan, siege.losses, team(siege), siege.round > 0],
      (_, siege) => [
        siege.plan.notes && h("p", { class: "tale", dir: "auto" }, siege.plan.notes),
        h(
          "ul",
          { class: "copy-back plain" },
          forces(siege),
          team(siege).map(([name, state]) => h("li", h("bdi", { class: "name" }, name), state)),
        ),
        siege.round > 0 && preparations(table, id, siege),
      ],
    ),
    row(save),
  );
}
