/** A Thrilling scene on an agent's phone. The questions themselves are asked below it, by the page. */

import { button, h, keyed } from "../shared/dom.js";
import { nightOver } from "../shared/night.js";
import { who } from "../shared/prompts/parts.js";
import { load, save } from "../shared/storage.js";
import { ownList } from "./copy-back.js";
import { attemptForm, captionForm, kindOf, offerForm } from "./forms.js";
import {
  abilitiesOf,
  colours,
  decided,
  endOf,
  plain,
  sideName,
  smallTrack,
  sums,
  thriller,
  watching,
} from "./parts.js";
import { CONDITIONS, caption, endedByDice, momentCard, offered, preparation } from "./telling.js";

/** @typedef {import("./parts.js").Table} Table */
/** @typedef {import("./parts.js").Thriller} Thriller */
/** @typedef {import("./parts.js").Telling} Telling */

const PUT_AWAY = "sieges put away";
/** @type {string[]} */
let putAway = load(PUT_AWAY) ?? [];

/** @param {Table} table */
const ended = (table) =>
  table.sections("scene").filter(({ id }) => {
    const scene = thriller(table, id);
    return scene?.phase === "ended" && scene.characters.includes(table.seat?.character ?? "");
  });

/** A scene frees its agents as it ends, but the last stays on their phones until they put it away or the night ends. @param {Table} table */
export function lingering(table) {
  if (nightOver(table)) return undefined;
  const scenes = ended(table).filter(({ id }) => !putAway.includes(id));
  const heard = table.news.filter((item) => scenes.some(({ id }) => id === item.scene));
  const last = heard.filter((item) => item.kind.endsWith("_ended")).at(-1)?.scene;
  return scenes.find(({ id }) => id === last) ?? scenes.at(-1);
}

/** @param {string} title @param {Element} body */
const folded = (title, body) => h("details", h("summary", title), body);

/**
 * @param {Table} table @param {string} id @param {Telling} telling
 * @param {Element} [moves] what else the spotlight agent can do before spending
 */
export function agentsPanel(table, id, telling, moves) {
  const me = table.seat?.character ?? "";
  /** @template T @param {(scene: Thriller) => T} select @param {(scene: Thriller) => import("./parts.js").Child} draw */
  const following = (select, draw) => watching(table, id, select, (_, scene) => draw(scene));
  /** Each block is made once and left alone, so that nothing being typed is disturbed. @type {Record<string, () => Element>} */
  const blocks = {
    stakes: () =>
      following(
        ({ setting, victory }) => [setting, victory],
        (scene) => stakes(scene, telling),
      ),
    muster: () =>
      h(
        "section",
        { class: "card stack" },
        h("h3", "What do you bring?"),
        offerForm(table, id, () => me, telling),
      ),
    offer: () =>
      folded(
        "Spend an Investigative point",
        offerForm(table, id, () => me, telling),
      ),
    waiting: () => waiting(table, id, me),
    mustered: () =>
      following(
        (scene) => scene.preparations,
        (scene) =>
          h(
            "ul",
            { class: "plain preparations", "aria-label": "Preparations" },
            [...scene.preparations].reverse().map((offer) => preparation(table, scene, offer)),
          ),
      ),
    round: () =>
      following(
        (scene) => [scene.latest, scene.phase],
        (scene) =>
          scene.latest?.rolls ? [sums(scene), telling.verdict(table, scene)] : round(table, scene, me),
      ),
    attempt: () => folded("Say what you try", attemptForm(table, id, me)),
    moves: () => moves ?? h("span", { hidden: true }),
    say: () => captionForm(table, id),
    next: () => h("p", { class: "muted center" }, "The Director starts the next round."),
    end: () =>
      following(
        (scene) => scene,
        (scene) => [telling.ending(scene), telling.fates?.(table, scene)],
      ),
    list: () => ownList(table, me, () => putAllAway(table)),
    last: () => following(endedByDice, (scene) => endedByDice(scene) && sums(scene)),
    caption: () =>
      following(
        (scene) => scene.caption,
        (scene) => caption(table, scene),
      ),
    condition: () =>
      following(
        () => table.get(`character/${me}`),
        () => condition(table, me),
      ),
  };
  function shown() {
    const scene = thriller(table, id);
    if (!scene) return [];
    if (decided(scene)) return ["end", ...(scene.busy ? [] : ["list"]), "last", "caption"];
    const offer = scene.offers.length ? ["waiting", scene.pool_only ? "muster" : "offer"] : [];
    if (!scene.round) return ["stakes", "caption", ...offer, "attempt", "mustered", "condition"];
    if (!scene.busy) return ["round", "caption", "say", "condition", "attempt", ...offer, "next"];
    const choosing = scene.phase === "spend" && scene.latest?.spotlight === me && !lockedIn(table, id);
    return [...(choosing ? ["attempt", "moves"] : []), "round", "caption", "condition"];
  }
  return h(
    "div",
    { class: "thriller stack" },
    watching(
      table,
      id,
      (scene) => [telling.stage(scene), ...telling.terms(scene), scene.name].join(" · "),
      (words) => h("p", { class: "eyebrow where", dir: "auto" }, words),
    ),
    smallTrack(table, id),
    following((scene) => scene.moment, momentCard),
    keyed(table, shown, (name) => blocks[name]()),
  );
}

/** @param {Table} table @param {string} id */
const lockedIn = (table, id) => table.sections("prompt").some((one) => one.scene === id && one.answered);

/** @param {Table} table */
function putAllAway(table) {
  putAway = [...new Set([...putAway, ...ended(table).map(({ id }) => id)])].slice(-200);
  save(PUT_AWAY, putAway);
  table.dispatchEvent(new Event("change"));
}

/** @param {Table} table @param {string} me */
function condition(table, me) {
  const { sheet, distress = [] } = table.get(`character/${me}`) ?? {};
  /** @param {string} words @param {"hurt" | "shaken"} low */
  const chip = (words, low) =>
    h(
      "span",
      { class: ["chip", distress.includes(low) && "bad"] },
      words,
      distress.includes(low) && `: ${CONDITIONS[low]}`,
    );
  const pools = abilitiesOf(table, me).filter(({ name, usual }) => usual && sheet && name in sheet.general);
  return (
    sheet &&
    h(
      "p",
      { class: "row" },
      pools.map(({ name, left }) => h("span", { class: "chip" }, h("bdi", name), ` ${left}`)),
      chip(`Health ${plain(sheet.health)}`, "hurt"),
      chip(`Stability ${plain(sheet.stability)}`, "shaken"),
      distress.includes("out") && h("span", { class: "chip bad" }, "You are out of action"),
    )
  );
}

/** @param {Thriller} scene @param {Telling} telling */
function stakes(scene, telling) {
  return h(
    "details",
    { class: "stakes" },
    h("summary", telling.aim(scene)),
    h("p", { dir: "auto" }, scene.setting),
    scene.sides.map((side) =>
      h(
        "p",
        { class: colours(scene, side) },
        h("b", `At ${endOf(scene, side)}: `),
        h("bdi", scene.victory[side] || (side === scene.agents_are ? "You win" : "You lose")),
      ),
    ),
  );
}

/** My own offers that the Director has yet to approve, and the last that was declined. @param {Table} table @param {string} id @param {string} me */
function waiting(table, id, me) {
  /** Only my own news says that one was declined. */
  const heard = () =>
    table.news.flatMap((item) =>
      item.scene === id && "offer" in item && item.offer.character === me
        ? [{ kind: item.kind, offer: item.offer }]
        : [],
    );
  /** @param {import("../shared/wire.js").OfferView} offer */
  function line(offer) {
    const words = offered(offer);
    const withdraw = () => table.act(`${kindOf(table, id)}.withdraw`, { scene: id, offer: offer.id });
    return h(
      "li",
      { class: "preparation" },
      h("p", "Offered: ", h("bdi", { class: "gives" }, words)),
      button("Take back", withdraw, { class: "quiet" }),
    );
  }
  return watching(
    table,
    id,
    () => ({
      pending: table.get(`character/${me}`)?.waiting_offers ?? [],
      last: heard()
        .filter((item) => item.kind !== "mustered")
        .at(-1),
    }),
    ({ pending, last }) => [
      last?.kind === "declined" &&
        h("p", { class: "error" }, `Your offer of ${offered(last.offer)} was declined.`),
      h("ul", { class: "plain preparations", "aria-label": "Your offers" }, pending.map(line)),
    ],
  );
}

/** @param {Table} table @param {Thriller} scene @param {string} me */
function round(table, scene, me) {
  if (!scene.latest) return null;
  const { spotlight, action, difficulty, wounds } = scene.latest;
  /** @param {string} side */
  const attempt = (side) =>
    h(
      "p",
      { class: ["attempt", colours(scene, side)] },
      h("b", h("bdi", sideName(scene, side))),
      h(
        "span",
        { class: "muted" },
        ` at Difficulty ${difficulty[side]}`,
        side === scene.agents_are && wounds > 0 && ` (+${wounds} for wounds)`,
      ),
      action[side] && h("q", { dir: "auto" }, action[side]),
    );
  return [
    h("h3", spotlight === me ? "You have" : [who(table, spotlight), " has"], " the spotlight"),
    scene.sides.map(attempt),
  ];
}
