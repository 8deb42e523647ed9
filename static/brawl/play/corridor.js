/** What I can do when no turn is under way, and whether I am hidden or disguised (V14). */

import { me } from "../../play/me.js";
import { button, h, keyed, live, toast } from "../../shared/dom.js";
import { onlyAnAgent } from "../../shared/sheet.js";
import { challengePanel } from "../challenging.js";
import { gifts } from "../gifts.js";

/** @typedef {import("../../shared/table.js").Table} Table */

/** @param {Table} table */
export function myGifts(table) {
  async function look() {
    if (me(table)?.scene) return table.act("hiding.look");
    if (await table.act("call.send")) toast("Outside a scene, a Narrator says who is near.");
  }
  const blood = live(
    table,
    () => {
      const one = me(table);
      return one?.blood && { pool: one.blood.pool, left: one.scene ? one.blood.left : null };
    },
    (now) =>
      now &&
      h(
        "p",
        { class: "blood-left" },
        now.left === null ? `Blood ${now.pool}` : `Blood ${now.pool}, ${now.left} to spend`,
      ),
  );
  return keyed(
    table,
    () => [me(table)?.id ?? []].flat(),
    (id) => h("div", { class: "own-gifts" }, blood, gifts(table, id, look)),
  );
}

/** @type {import("../../play/kinds.js").Panel} */
const myChallenge = (table, close) =>
  challengePanel(table, me(table)?.id ?? "", "Only you two and the Narrators will see it.", close);

/** @param {Table} table @param {(panel: import("../../play/kinds.js").Panel) => void} open */
export function atEase(table, open) {
  const challenge = live(
    table,
    () => me(table)?.free && !me(table)?.barred && !onlyAnAgent(me(table)?.sheet),
    (free) =>
      free &&
      h(
        "div",
        { class: "thumb stack" },
        button("Challenge someone", () => open(myChallenge), {
          class: me(table)?.scene ? "" : "primary big",
        }),
      ),
  );
  return [myGifts(table), challenge];
}

/** @param {Table} table */
export function myGuise(table) {
  function select() {
    const { hidden, alias } = me(table) ?? {};
    return { hidden, alias };
  }
  return live(
    table,
    select,
    ({ hidden, alias }) =>
      Boolean(hidden || alias) &&
      h(
        "ul",
        { class: "plain row", "aria-label": "How you are seen" },
        hidden && h("li", { class: "chip warn" }, "Hidden"),
        alias && h("li", { class: "chip warn" }, h("span", "Seen as ", h("bdi", alias))),
      ),
  );
}
