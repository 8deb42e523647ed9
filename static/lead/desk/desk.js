/** The Director's desk for one Thrilling scene. With it and a pair of dice, no phone is needed. */

import { command, fold, hint } from "../../narrate/controls.js";
import { openClose } from "../../narrate/scenes/staging.js";
import { button, field, h, keyed } from "../../shared/dom.js";
import { who } from "../../shared/prompts/parts.js";
import { offerForm } from "../forms.js";
import { decided, smallTrack, sums } from "../parts.js";
import { caption, endedByDice, momentCard, preparation } from "../telling.js";
import { watchWhole, whole } from "./inputs.js";
import { nextRound } from "./next-round.js";
import { questions } from "./questions.js";
import { openAdjust, openCaption, openDeck, openEnd, openMoment } from "./rulings.js";
import { sequels, sheetsToCopy } from "./sequels.js";
import { team } from "./team.js";
import { openTestCall } from "./testing.js";

/** @typedef {import("../../shared/view.js").NarratorTable} Table */
/** @typedef {import("../parts.js").Child} Child */
/** @typedef {import("./rulings.js").Thriller} Thriller */

/**
 * What a kind of Thrilling scene brings to the desk. Each method may take that kind's own section.
 * @typedef {{
 *   telling: import("../parts.js").Telling,
 *   defeat: string,
 *   deck(scene: Thriller): import("./rulings.js").Card[],
 *   edit(table: Table, scene: Thriller): void,
 *   records?(table: Table, id: string): Element,
 *   prepared?(table: Table, id: string): Element,
 *   fates?(table: Table, id: string): Element,
 * }} Directing
 */

/** What every such kind hands in to the control view. @type {Pick<import("../../narrate/kinds.js").DeskKind, "asked" | "moves">} */
export const leadDesk = {
  asked: { spend: "to spend", roll: "to roll", approve: "to agree" },
  moves: (table, id) => [
    whole(table, id)?.phase === "ended" && {
      words: "Close the scene",
      open: () => openClose(table, id),
      late: true,
    },
  ],
};

/** @param {Table} table @param {string} id @param {Child} pace who is awaited, and the ways to go on without them @param {Directing} own */
export function desk(table, id, pace, own) {
  /** A button that acts on the scene as it is at the tap. @param {Child} words @param {(scene: Thriller) => unknown} open @param {object} [props] */
  function tool(words, open, props) {
    const run = () => {
      const scene = whole(table, id);
      return scene && open({ ...scene, id });
    };
    return button(words, run, { ...props });
  }
  /** Each block is made once and left alone, so that nothing being typed is disturbed. @type {Record<string, (scene: Thriller) => Child>} */
  const blocks = {
    prepared: () => own.prepared?.(table, id),
    latest: () => latest(table, id, own),
    questions: () => questions(table, id),
    muster: () => muster(table, id, own),
    dry: () => dry(table, id, own),
    next: (scene) => nextRound(table, id, scene),
    end: () => [
      watchWhole(
        table,
        id,
        (scene) => [scene.winner, scene.caption],
        (_, scene) => [own.telling.ending(scene), endedByDice(scene) && sums(scene), caption(table, scene)],
      ),
      tool("Write a last caption", (scene) => openCaption(table, scene), { class: "quiet" }),
      own.fates?.(table, id),
    ],
    after: () => [sequels(table, id), sheetsToCopy(table, () => agentsOf(table, id))],
    tools: () =>
      h(
        "div",
        { class: "controls" },
        tool("Caption", (scene) => openCaption(table, scene)),
        tool("Adjust", (scene) => openAdjust(table, scene)),
        tool("Thrilling moment", (scene) => openDeck(table, scene, own.deck(scene))),
        tool("Call a test", (scene) => openTestCall(table, { only: scene.characters, dice: scene.dice })),
        tool("Change", (scene) => own.edit(table, scene), {
          "aria-label": `Change the ${whole(table, id)?.kind}`,
        }),
        tool("End early", (scene) => openEnd(table, scene, own.defeat)),
      ),
    team: () => team(table, id),
    records: () => own.records?.(table, id),
  };
  function shown() {
    const scene = whole(table, id);
    if (!scene) return [];
    if (scene.prepared) return ["prepared"];
    if (decided(scene)) return ["questions", "end", ...(scene.busy ? [] : ["after"])];
    const next = scene.busy ? [] : ["dry", `next ${scene.round}`];
    return ["latest", "questions", ...(scene.offers.length ? ["muster"] : []), ...next];
  }
  function atHand() {
    const scene = whole(table, id);
    if (!scene) return [];
    return scene.prepared || decided(scene) ? ["records"] : ["tools", "team", "records"];
  }
  /** @param {string} key */
  function block(key) {
    const scene = whole(table, id);
    return h("div", { class: "block" }, scene && blocks[key.split(" ")[0]]({ ...scene, id }));
  }
  return h(
    "div",
    { class: "thriller desk stack" },
    watchWhole(
      table,
      id,
      (scene) => [
        scene.prepared ? "Hidden from the players" : own.telling.stage(scene),
        ...own.telling.terms(scene),
      ],
      (words) => h("p", { class: "eyebrow" }, words.join(" · ")),
    ),
    smallTrack(table, id),
    keyed(table, shown, block),
    pace,
    keyed(table, atHand, block),
  );
}

/** Those who left early too. @param {Table} table @param {string} id */
function agentsOf(table, id) {
  const scene = whole(table, id);
  return scene ? [...new Set([...scene.characters, ...Object.keys(scene.copy_back)])] : [];
}

/** @param {Table} table @param {string} id @param {import("../parts.js").WholeThriller} scene */
export function preparations(table, id, scene, offers = scene.preparations) {
  /** @param {string} offer */
  const takeBack = (offer) =>
    scene.refundable.includes(offer) &&
    command("Take back", () => table.act(`${scene.kind}.withdraw`, { scene: id, offer }), {
      class: "quiet",
      wary: true,
    });
  return h(
    "ul",
    { class: "plain preparations", "aria-label": "Preparations" },
    offers.map((one) => preparation(table, scene, one, takeBack(one.id))),
  );
}

/** @param {Table} table @param {string} id @param {Directing} own */
function muster(table, id, { telling }) {
  const agent = h("select", { onchange: () => offer.refresh() });
  const names = watchWhole(
    table,
    id,
    (scene) => scene.rotation.map((one) => [one, table.name(one)]),
    (agents) => {
      const chosen = agent.value;
      agent.replaceChildren(
        ...agents.map(([value, name]) => h("option", { value, selected: value === chosen }, name)),
      );
      return field("Agent", agent);
    },
  );
  const offer = offerForm(table, id, () => agent.value, telling);
  const approved = watchWhole(
    table,
    id,
    (scene) => scene.preparations.filter((one) => scene.refundable.includes(one.id)),
    (offers, scene) =>
      offers.length
        ? preparations(table, id, scene, offers)
        : scene.pool_only &&
          hint("Agents now offer points for their pool, from their phones or through you."),
  );
  return h("div", approved, fold("Make an offer for an agent", names, offer));
}

/** @param {Table} table @param {string} id @param {Directing} own */
function latest(table, id, { telling }) {
  return watchWhole(
    table,
    id,
    (scene) => [scene.latest, scene.phase, scene.caption, scene.moment],
    (_, scene) => [
      scene.latest &&
        !scene.latest.rolls && [
          h("p", { class: "result" }, who(table, scene.latest.spotlight), " has the spotlight."),
          hint(
            h(
              "bdi",
              [scene.latest.ability, scene.latest.action[scene.agents_are]].filter(Boolean).join(": "),
            ),
          ),
        ],
      sums(scene),
      telling.verdict(table, scene),
      caption(table, scene),
      momentCard(scene),
      scene.moment &&
        button("Take the card down", () => table.act(`${scene.kind}.moment.clear`, { scene: id }), {
          class: "quiet",
        }),
    ],
  );
}

/** When the agents have nothing left to spend, the story needs another push. @param {Table} table @param {string} id @param {Directing} own */
function dry(table, id, own) {
  return watchWhole(
    table,
    id,
    (scene) => scene.round > 0 && Object.values(scene.outlooks).every((one) => !one.most) && !scene.moment,
    (empty, scene) => {
      const played = table.news.flatMap((item) =>
        item.scene === id && item.kind === "moment" ? [item.title] : [],
      );
      const unplayed = own.deck({ ...scene, id }).filter((card) => !played.includes(card.title ?? ""));
      const card = unplayed[scene.round % unplayed.length] ?? {};
      const play = button(card.title ?? "Write one", () => openMoment(table, { ...scene, id }, card));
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
