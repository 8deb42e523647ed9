/** Who the scene is waiting for, whether they can be reached, and answering for them. */

import { button, h, keyed, live } from "../../shared/dom.js";
import { promptCard } from "../../shared/prompts/index.js";
import { named } from "../../shared/prompts/parts.js";
import { chips, connected, perView, reach } from "../cast/cast.js";
import { hint, panel } from "../controls.js";
import { tick } from "../inputs.js";
import { kinds } from "../kinds.js";

/** @typedef {import("../../shared/view.js").NarratorTable} Table */

const unanswered = perView((table) => table.sections("prompt").filter((one) => !one.answered));

/** @param {Table} table @param {string} scene @param {string} [character] */
export const openPrompts = (table, scene, character) =>
  unanswered(table).filter((one) => one.scene === scene && (!character || one.character === character));

/** @param {Table} table @param {string} scene @returns {string[]} */
export const awaitedIn = (table, scene) => table.get(`awaited/${scene}`)?.characters ?? [];

/** @param {Table} table @param {string} scene */
export function awaitedList(table, scene) {
  const head = live(
    table,
    () => ({
      count: awaitedIn(table, scene).length,
      many: kinds.of(table.get(`scene/${scene}`)).forMany?.(table, scene),
    }),
    ({ count, many }) =>
      count > 0 &&
      h(
        "div",
        { class: "row spread" },
        h("div", h("h3", `Waiting for ${count}`), hint("Tap to answer for them.")),
        many && button(many.words, many.open),
      ),
  );
  // Those with no phone come first: they are the ones who need a Narrator.
  const order = () =>
    [...awaitedIn(table, scene)].sort(
      (a, b) => Number(connected(table).has(a)) - Number(connected(table).has(b)),
    );
  return [
    head,
    h(
      "div",
      { class: "tiles awaited" },
      keyed(table, order, (id) => awaitedTile(table, scene, id)),
    ),
  ];
}

/** @param {Table} table @param {string} scene @param {string} id */
function awaitedTile(table, scene, id) {
  const inside = live(
    table,
    () => ({ name: table.name(id), kind: openPrompts(table, scene, id)[0]?.kind, reach: reach(table, id) }),
    ({ name, kind, reach }) => [
      h(
        "span",
        h("span", { class: "sr-only" }, "Answer for "),
        named(name),
        " ",
        h("small", kinds.of(table.get(`scene/${scene}`)).asked?.[kind] ?? "to choose"),
      ),
      h("span", { class: "tags" }, chips([reach])),
    ],
  );
  return button(inside, () => openAnswer(table, scene, id), { class: "tile" });
}

/** @param {Table} table @param {string} scene @param {string} character */
function openAnswer(table, scene, character) {
  const byHand = tick("They did this by hand", false, "The log says that you entered it for them");
  // The next step's question is left to its player: the dialog closes, and the result can be seen.
  const first = openPrompts(table, scene, character).map((one) => one.kind);
  const asked = () =>
    openPrompts(table, scene, character).flatMap((one) => (first.includes(one.kind) ? one.id : []));
  const box = panel(
    table,
    `For ${table.name(character)}`,
    byHand.el,
    keyed(table, asked, (id) =>
      promptCard(table, { ...table.get(`prompt/${id}`), id }, { byHand: byHand.read }),
    ),
  );
  closeWhen(table, box, () => !asked().length);
}

/** @param {Table} table @param {HTMLDialogElement} box @param {() => boolean} over */
export function closeWhen(table, box, over) {
  box.append(live(table, over, (done) => void (done && box.close())));
}
