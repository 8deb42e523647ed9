/** Private challenges and tests: a line each, since most need no Narrator. */

import { button, h, keyed, live } from "../../shared/dom.js";
import { named } from "../../shared/prompts/parts.js";
import { chips } from "../cast/cast.js";
import { panel } from "../controls.js";
import { kinds } from "../kinds.js";
import { showTab } from "../tabs.js";
import { awaitedIn, closeWhen } from "./awaited.js";
import { follow } from "./following.js";
import { sceneParts, sceneTags } from "./scene.js";

/** @typedef {import("../../shared/view.js").NarratorTable} Table */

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
    return scene && { name: scene.name, tags: sceneTags(table, id), state: stateOf(table, id) };
  };
  const inside = live(
    table,
    select,
    (now) => now && [named(now.name), h("span", { class: "tags" }, chips(now.tags), now.state)],
  );
  return button(inside, () => bringIntoSight(table, id), { class: "tile" });
}

/** @param {Table} table @param {string} id */
function stateOf(table, id) {
  const scene = table.get(`scene/${id}`);
  if (scene.phase !== "ended")
    return `Waiting for ${
      awaitedIn(table, id)
        .map((one) => table.name(one))
        .join(" and ") || "a Narrator"
    }`;
  return kinds.of(scene).result?.(table, id);
}

/** Bring a scene into sight: on the board or, for a fleeting one, in a dialog. @param {Table} table @param {string} id */
export function bringIntoSight(table, id) {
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
  const latest = table.latest[`scene/${id}`];
  const box = panel(table, kinds.of(latest).title?.(latest) ?? latest.name, parts);
  closeWhen(table, box, () => !table.latest[`scene/${id}`]);
}
