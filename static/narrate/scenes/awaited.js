/** Who the scene is waiting for, whether they can be reached, and answering for them. */

import { button, h, keyed, live, toast } from "../../shared/dom.js";
import { brawlPrompts, promptCard } from "../../shared/prompts/index.js";
import { chips, connected, perView, reach } from "../cast/cast.js";
import { pickMany } from "../cast/picker.js";
import { fold, hint, named, panel } from "../controls.js";
import { tick } from "../inputs.js";

/** @typedef {import("../../shared/table.js").Table} Table */

/** @type {Record<string, string>} */
const ASKED = {
  point: "to point",
  bid: "to bid",
  throw: "to throw",
  retest: "may retest",
  block: "may block",
  strike: "may strike",
  challenge: "to answer",
  spend: "to spend",
  roll: "to roll",
  approve: "to agree",
};

const unanswered = perView((table) => table.sections("prompt").filter((one) => !one.answered));

/** @param {Table} table @param {string} scene @param {string} [character] */
const openPrompts = (table, scene, character) =>
  unanswered(table).filter((one) => one.scene === scene && (!character || one.character === character));

/** @param {Table} table @param {string} scene @returns {string[]} */
export const awaitedIn = (table, scene) => table.get(`awaited/${scene}`)?.characters ?? [];

/** @param {Table} table @param {string} scene */
export function awaitedList(table, scene) {
  const head = live(
    table,
    () => ({
      count: awaitedIn(table, scene).length,
      pack: openPrompts(table, scene).filter((one) => one.kind === "point").length > 1,
    }),
    ({ count, pack }) =>
      count > 0 &&
      h(
        "div",
        { class: "row spread" },
        h("div", h("h3", `Waiting for ${count}`), hint("Tap to answer for them.")),
        pack && button("Point a pack", () => openPack(table, scene)),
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
        h("small", ASKED[kind] ?? "to choose"),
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
  const kinds = openPrompts(table, scene, character).map((one) => one.kind);
  const asked = () =>
    openPrompts(table, scene, character).flatMap((one) => (kinds.includes(one.kind) ? one.id : []));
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

/** @param {Table} table @param {string} scene */
function openPack(table, scene) {
  const pointing = () => openPrompts(table, scene).filter((one) => one.kind === "point");
  const members = pointing().map(({ character }) => ({
    ...table.get(`character/${character}`),
    id: character,
    scene: null, // they are all in this one, so the list need not say so
  }));
  const npcs = members.filter((one) => one.sheet.npc).map((one) => one.id);
  const pack = pickMany(table, members, npcs, () => pick.refresh());
  const prompts = () => pointing().filter((one) => pack.read().includes(one.character));
  /** What every one of them may choose. @param {string} field @returns {string[]} */
  const shared = (field) =>
    (prompts()[0]?.[field] ?? []).filter((/** @type {string} */ option) =>
      prompts().every((one) => one[field].includes(option)),
    );
  let sending = false;
  /** @param {unknown} value */
  async function answer(value) {
    if (sending) return;
    sending = true;
    const ids = prompts().map((one) => one.id);
    if (await table.act("answer.many", { prompts: ids, value })) {
      box.close();
      toast(`${ids.length} pointed.`);
    }
    sending = false;
  }
  const pick = live(
    table,
    () =>
      prompts().length > 0 && { targets: shared("targets"), signs: shared("signs"), bombs: shared("bombs") },
    (options) =>
      options
        ? brawlPrompts.point(table, { ...options, scene, character: `pack ${scene}` }, answer)
        : hint("Tick those who all point the same way."),
  );
  const who = fold("Who is in the pack", pack.el);
  who.open = true;
  const box = panel(table, "Point a pack", who, pick);
  closeWhen(table, box, () => !pointing().length);
}

/** @param {Table} table @param {HTMLDialogElement} box @param {() => boolean} over */
export function closeWhen(table, box, over) {
  box.append(live(table, over, (done) => void (done && box.close())));
}
