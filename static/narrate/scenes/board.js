/** The Scenes tab: every scene side by side, or the first steps if there is none. */

import { button, h, keyed, live } from "../../shared/dom.js";
import { nightOver } from "../../shared/night.js";
import { named } from "../../shared/prompts/parts.js";
import { cast } from "../cast/cast.js";
import { card, chip, hint, row } from "../controls.js";
import { firstSteps } from "../first-steps.js";
import { kinds } from "../kinds.js";
import { reachHelp } from "../seats/reach.js";
import { awaitedIn } from "./awaited.js";
import { bringIntoSight, fleetingList } from "./fleeting.js";
import { follow, followed, staged } from "./following.js";
import { sceneParts } from "./scene.js";

/** @typedef {import("../../shared/view.js").NarratorTable} Table */

const BETWEEN_SCENES =
  "Players can still challenge each other. Join cards and the TV’s link are under Seats.";
const AFTER_THE_NIGHT = "The log, a recap and a backup are under Night. Open a scene when you play again.";

/** @param {Table} table */
export function scenesTab(table) {
  const ids = () => staged(table).map((one) => one.id);
  const begun = () =>
    cast(table).length > 0 &&
    (table.get("table").night > 1 || table.news.some((item) => item.kind === "closed"));
  table.addEventListener("look", (event) => bringIntoSight(table, /** @type {CustomEvent} */ (event).detail));
  const steps = firstSteps(table);
  const between = () =>
    kinds.all.flatMap((kind) => kind.between?.(table) ?? []).map(({ words, open }) => button(words, open));
  const opening = row(
    kinds.all.map(({ opener }) => opener && button(opener.words, () => opener.open(table))),
    between(),
  );
  // On its own, so that the second name's arrival does not disturb the typing of the third.
  const byHand = live(
    table,
    () => cast(table).length > 1,
    (pair) => pair && row(between()),
  );
  // A phone has room for one scene, and one that was just prepared must not be out of sight.
  let known = new Set(ids());
  table.addEventListener("change", () => {
    const fresh = staged(table).find((one) => one.prepared && !known.has(one.id));
    known = new Set(ids());
    const busy = table.get(`awaited/${followed(table)}`);
    if (fresh && !busy) follow(table, fresh.id);
  });
  return h(
    "div",
    { class: "stack" },
    switcher(table),
    h(
      "div",
      { class: "board" },
      keyed(table, ids, (id) => sceneCard(table, id)),
    ),
    live(
      table,
      () => ({ any: ids().length > 0, begun: begun(), over: nightOver(table) }),
      ({ any, begun, over }) =>
        any
          ? opening
          : begun && card(over || "No scene is open", hint(over ? AFTER_THE_NIGHT : BETWEEN_SCENES), opening),
    ),
    kinds.all.map((kind) => kind.aside?.(table)),
    fleetingList(table),
    live(
      table,
      () => !ids().length && !begun(),
      // The last step is far down a phone's page, and what takes its place starts at the top.
      (first) => (first ? [steps, byHand] : void scrollTo(0, 0)),
    ),
    reachHelp(table),
  );
}

/** @param {Table} table @param {string} id */
function sceneCard(table, id) {
  const take = () => follow(table, id);
  const box = h("section", { class: "card stack scene", onclick: take }, sceneParts(table, id));
  const state = () => ({ name: table.get(`scene/${id}`)?.name ?? "", mine: followed(table) === id });
  box.append(
    live(table, state, ({ name, mine }) => {
      box.setAttribute("aria-label", name);
      box.classList.toggle("followed", mine);
      return null;
    }),
  );
  return box;
}

/** @param {Table} table */
function switcher(table) {
  const select = () =>
    staged(table).map(({ id, name, paused }) => ({
      id,
      name,
      paused,
      waiting: awaitedIn(table, id).length,
      mine: followed(table) === id,
    }));
  return live(
    table,
    select,
    (scenes) =>
      scenes.length > 1 &&
      h(
        "div",
        { class: "row switcher", role: "group", "aria-label": "Scene to show" },
        scenes.map(({ id, name, paused, waiting, mine }) =>
          button(
            [
              named(name),
              paused ? chip("Timeout", "bad") : waiting > 0 && chip(`${waiting} awaited`, "warn"),
            ],
            () => follow(table, id),
            { "aria-pressed": mine, "data-key": id },
          ),
        ),
      ),
  );
}
