/** Private challenges and tests: a line each, since most need no Narrator. */

import { button, h, keyed, live } from "../../shared/dom.js";
import { CATEGORIES } from "../../shared/sheet.js";
import { cast, chips } from "../cast/cast.js";
import { pickOne } from "../cast/picker.js";
import { ask, hint, named, panel } from "../controls.js";
import { across, choice, labelled, readAll, text } from "../inputs.js";
import { showTab } from "../tabs.js";
import { awaitedIn, closeWhen } from "./awaited.js";
import { follow } from "./following.js";
import { outcome } from "./rulings.js";
import { sceneParts, sceneTags } from "./scene.js";

/** @typedef {import("../../shared/table.js").Table} Table */

/** @param {Table} table */
export function fleetingList(table) {
  /** Newest first. @param {boolean} over */
  function ids(over) {
    const scenes = table.sections("scene").filter((one) => one.fleeting && (one.phase === "ended") === over);
    const began = new Map(
      scenes.map(({ id }) => [id, table.news.find((item) => item.scene === id)?.seq ?? 0]),
    );
    return [...began].sort((a, b) => b[1] - a[1]).map(([id]) => id);
  }
  /** @param {boolean} over */
  const tiles = (over) =>
    h(
      "div",
      { class: "tiles" },
      keyed(
        table,
        () => ids(over),
        (id) => fleetingTile(table, id),
      ),
    );
  const count = live(table, () => ids(true).length, String);
  const ended = h("details", { class: "fold" }, h("summary", "Finished lately: ", count), tiles(true));
  const section = h(
    "section",
    { class: "stack tight" },
    h("h2", { class: "eyebrow" }, "Private challenges and tests"),
    tiles(false),
    ended,
  );
  const hiding = live(
    table,
    () => [ids(false).length, ids(true).length],
    ([running, over]) => {
      section.hidden = !running && !over;
      ended.hidden = !over;
      return null;
    },
  );
  return [section, hiding];
}

/** @param {Table} table @param {string} id */
function fleetingTile(table, id) {
  const select = () => {
    const scene = table.get(`scene/${id}`);
    return scene && { name: scene.name, tags: sceneTags(scene), state: stateOf(table, id) };
  };
  const inside = live(
    table,
    select,
    (now) => now && [named(now.name), h("span", { class: "tags" }, chips(now.tags), now.state)],
  );
  return button(inside, () => lookAt(table, id), { class: "tile" });
}

/** @param {Table} table @param {string} id */
function stateOf(table, id) {
  const { test, groups, phase } = table.get(`scene/${id}`);
  const pairing = groups[0]?.pairings[0];
  if (phase !== "ended")
    return `Waiting for ${awaitedIn(table, id)
      .map((one) => table.name(one))
      .join(" and ")}`;
  if (test) return test.passed ? "Passed" : "Failed";
  return pairing?.result ? outcome(table, pairing, pairing.result) : "No result";
}

/** Bring a scene into sight: on the board or, for a fleeting one, in a dialog. @param {Table} table @param {string} id */
export function lookAt(table, id) {
  const scene = () => table.get(`scene/${id}`);
  if (!table.latest[`scene/${id}`]?.fleeting) {
    follow(table, id);
    return showTab("Scenes");
  }
  const parts = live(
    table,
    () => Boolean(scene()),
    (there) => there && sceneParts(table, id),
  );
  const box = panel(table, table.latest[`scene/${id}`].test ? "A test" : "A private challenge", parts);
  closeWhen(table, box, () => !table.latest[`scene/${id}`]);
}

/** @param {Table} table @param {string} character @param {(scene: string) => void} then */
export function openChallenge(table, character, then) {
  const others = cast(table).filter((one) => one.id !== character && !one.hidden);
  const bomb = table.get(`character/${character}`).sheet.powers.includes("bomb") ? ["bomb"] : [];
  const is = {
    target: pickOne(
      table,
      "Target",
      others.map((one) => one.id),
    ),
    category: choice("Category", labelled(CATEGORIES)),
    sign: choice("Sign", labelled(["rock", "paper", "scissors", ...bomb])),
    intent: text("Intent", "", { placeholder: "Physical with none: to injure" }),
  };
  const send = async () => {
    const { scene } = await table.send("challenge.open", {
      character,
      ...readAll(is),
      intent: is.intent.read() || null,
    });
    then(scene);
  };
  ask(
    table,
    `A challenge by ${table.name(character)}`,
    "Challenge",
    send,
    hint("A private duel between two who are in no scene."),
    is.target.el,
    across(is.category, is.sign),
    is.intent.el,
  );
}
