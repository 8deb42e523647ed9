/** What is going on around me when nothing is being asked: waiting, a scene, or between scenes. */

import { button, h, keyed, live } from "../shared/dom.js";
import { nightOver } from "../shared/night.js";
import { who, whoAll } from "../shared/prompts/parts.js";
import { endedSiege, siegePanel } from "../siege/play.js";
import { aboutMe, me, myScene } from "./me.js";
import { newsList, outcome } from "./outcome.js";

/** @typedef {import("../shared/table.js").Table} Table */
/** @typedef {import("../shared/dom.js").Child} Child */

/** @param {Child} title @param {Child} words @param {...Child} children */
const notice = (title, words, ...children) =>
  h("div", { class: "notice stack" }, h("h2", title), h("p", { class: "muted" }, words), children);

/** @param {Table} table @param {() => void} challenge opens the form for a private challenge */
export function story(table, challenge) {
  const place = () => {
    const scene = myScene(table) ?? endedSiege(table);
    if (!me(table)) return table.seat ? ["waiting"] : [];
    // A siege's panel stays: it has what to copy back to the paper sheet.
    if (scene?.kind === "brawl" && scene.phase === "idle" && nightOver(table)) return [];
    return [scene ? `${scene.kind} ${scene.id}` : "outside"];
  };
  /** @param {string} key */
  const draw = (key) => {
    const [kind, id] = key.split(" ");
    if (kind === "siege") return siegePanel(table, id);
    return kind === "waiting"
      ? waiting(table)
      : kind === "outside"
        ? outside(table, challenge)
        : brawl(table, id);
  };
  return h(
    "section",
    { class: "story", tabindex: 0, "aria-label": "What is happening" },
    live(
      table,
      () => [me(table)?.down, me(table)?.on_break],
      () => condition(table),
    ),
    live(
      table,
      () => table.sections("call").find((call) => call.reason === "narrator")?.id,
      (call) => call && calling(table, call),
    ),
    live(
      table,
      () => Boolean(me(table)) && nightOver(table),
      (over) => over && notice(over, "Your Traits and Abilities are back. Keep your card for next time."),
    ),
    keyed(table, place, draw),
  );
}

/** @param {Table} table */
function condition(table) {
  if (me(table)?.on_break) {
    const back = button("I’m back", () => table.act("break", { on: false }), { class: "primary big" });
    return notice(
      "You are on a break",
      "From the next turn on, you are asked nothing and cannot be targeted.",
      back,
    );
  }
  return (
    me(table)?.down &&
    notice(
      "You are down",
      "You take no part in challenges until you are healed. A Narrator says what becomes of you.",
    )
  );
}

/** @param {Table} table @param {string} call */
function calling(table, call) {
  return h(
    "div",
    { class: "card row calling" },
    h("p", { class: "grow" }, "The Narrators have your call."),
    button("Never mind", () => table.act("call.clear", { call }), { class: "quiet" }),
  );
}

/** @param {Table} table */
function waiting(table) {
  return live(
    table,
    () => [table.get("table").name, table.seat?.name],
    ([place, name]) =>
      notice(
        "You’re in",
        [
          "Welcome to ",
          h("bdi", place),
          ". Tell a Narrator that ",
          h("bdi", name),
          " is waiting for a character. It will appear here.",
        ],
        h("img", { class: "candle", src: "/static/icon.svg", alt: "" }),
      ),
  );
}

/** @param {Table} table @param {string} id */
function brawl(table, id) {
  return live(
    table,
    () => [table.get(`scene/${id}`), table.news.at(-1)?.seq],
    ([scene]) => {
      if (!scene) return null;
      const others = scene.characters.filter((/** @type {string} */ one) => one !== me(table)?.id);
      const resting = scene.phase === "idle" && !me(table)?.down && !me(table)?.on_break;
      const fought = scene.groups.length || scene.test;
      const withdraw = () => table.act("challenge.withdraw", { scene: id });
      return [
        h(
          "p",
          { class: "eyebrow where" },
          scene.fleeting
            ? scene.test
              ? "A test"
              : "A private challenge"
            : [scene.turn > 0 && `Turn ${scene.turn} · `, h("bdi", scene.name)],
        ),
        scene.challenge?.challenger === me(table)?.id &&
          notice(
            ["You challenge ", who(table, scene.challenge.target)],
            "Your sign is locked in.",
            button("Withdraw the challenge", withdraw),
          ),
        scene.phase !== "pointing" && outcome(table, id),
        resting &&
          !fought &&
          notice(scene.turn ? "Between turns" : "The scene is set", [
            others.length > 0 && ["You are here with ", whoAll(table, others), ". "],
            "The Narrator starts the turn.",
          ]),
        resting && fought && h("p", { class: "muted center" }, "The Narrator starts the next turn."),
      ];
    },
  );
}

/** @param {Table} table @param {() => void} challenge */
function outside(table, challenge) {
  const free = () => !me(table)?.down && !me(table)?.on_break;
  const mine = () =>
    table.news.filter((item) => aboutMe(table, item) || table.get(`scene/${item.scene}`)?.private);
  return h(
    "div",
    { class: "outside stack" },
    live(
      table,
      () => !nightOver(table) && mine().slice(-4),
      (latest) => {
        if (!latest) return null;
        const scene = latest.at(-1)?.scene;
        const ended = table.get(`scene/${scene}`);
        if (scene && ended?.fleeting && (ended.groups.length || ended.test)) return outcome(table, scene);
        return [
          free() &&
            notice(
              "The night is yours",
              "You are in no scene. A Narrator may bring you into one, or you can challenge someone yourself.",
            ),
          newsList(latest),
        ];
      },
    ),
    live(
      table,
      free,
      (able) =>
        able &&
        h("div", { class: "thumb stack" }, button("Challenge someone", challenge, { class: "primary big" })),
    ),
  );
}
