/** What a siege brings to the Director's desk: its forces, its cards and each survivor's fate. */

import { preparations } from "../lead/desk/desk.js";
import { whole } from "../lead/desk/inputs.js";
import { enemySide, watching } from "../lead/parts.js";
import { ask, fold, hint, row } from "../narrate/controls.js";
import { across, watchChanges } from "../narrate/inputs.js";
import { sharedEdit } from "../narrate/premise.js";
import { guard } from "../narrate/unsaved.js";
import { button, h } from "../shared/dom.js";
import { toggle } from "../shared/prompts/parts.js";
import { MOMENTS } from "./moments.js";
import { savePlan, storyInputs } from "./plan-form.js";
import { beginSiege, prepareSiege } from "./prepare.js";
import { FATES, ordeal, telling } from "./telling.js";

/** @typedef {import("../shared/view.js").NarratorTable} Table */
/** @typedef {import("./telling.js").WholeSiege} Siege */

const watchSiege = /** @type {import("../lead/parts.js").Watching<Siege>} */ (watching);

/** This siege's own cards, then the usual ones turned to face its sides. @param {Siege & {id: string}} siege */
function deck(siege) {
  const usual = MOMENTS.map(({ lead = 0, pool = 0, enemy = 0, ...card }) => ({
    ...card,
    lead: siege.agents_are === "defender" ? lead : -lead,
    [siege.agents_are]: pool,
    [enemySide(siege)]: enemy,
  }));
  return [...siege.plan.moments, ...usual];
}

/** @param {Table} table @param {Siege & {id: string}} siege */
function edit(table, { id, plan }) {
  const is = storyInputs(plan);
  const changed = watchChanges(is);
  const send = () => table.send("siege.edit", { scene: id, ...changed() });
  const fields = [
    sharedEdit(table, () => whole(table, id)?.plan),
    across(is.dice, is.dawn),
    is.cherry.el,
    is.enemy.el,
    is.setting.el,
    is.victory.el,
    is.notes.el,
  ];
  guard(ask(table, "Change the siege", "Save", send, fields));
}

/** @param {Table} table @param {string} id */
function records(table, id) {
  /** @param {Siege} siege */
  const forces = ({ plan, losses }) =>
    plan.forces.map(({ name, count }, place) =>
      h("li", h("bdi", name), h("b", losses[place] ? `${count - losses[place]} of ${count}` : count)),
    );
  return fold(
    "Forces and notes",
    watchSiege(
      table,
      id,
      (siege) => [siege.plan, siege.losses, siege.round > 0],
      (_, siege) => [
        siege.plan.notes && h("p", { class: "tale", dir: "auto" }, siege.plan.notes),
        h("ul", { class: "copy-back plain" }, forces(siege)),
        siege.round > 0 && preparations(table, id, siege),
        row(button("Save the siege to a file", () => savePlan(siege.plan))),
      ],
    ),
  );
}

/** @param {Table} table @param {string} scene */
function fates(table, scene) {
  /** @param {Siege["aftermath"][number]} one */
  function choices({ character, die, fate, proposed }) {
    if (!die || fate === "dead") return null;
    const names = /** @type {(keyof typeof FATES)[]} */ (Object.keys(FATES));
    const record = (/** @type {keyof typeof FATES} */ fate) => () =>
      table.act("siege.fate", { scene, character, fate });
    return [
      !fate &&
        proposed &&
        proposed !== "dead" &&
        button(`Proposed: ${FATES[proposed]}`, record(proposed), { class: "primary" }),
      h(
        "div",
        { class: "segments", role: "group", "aria-label": `Fate of ${table.name(character)}` },
        names.map((name) =>
          toggle(FATES[name].split(" ")[0], name === fate, record(name), `${character} ${name}`),
        ),
      ),
    ];
  }
  return watchSiege(
    table,
    scene,
    (siege) => (siege.phase === "toll" ? [] : siege.aftermath),
    (aftermath, siege) => [
      aftermath.length > 0 &&
        hint("Survivors get away by a test or a chase, or as you say. Record what becomes of each."),
      h(
        "ul",
        { class: "plain ordeals" },
        aftermath.map((one) => ordeal(table, siege, one, choices(one))),
      ),
    ],
  );
}

/** @type {import("../lead/desk/desk.js").Directing} */
export const directing = {
  telling: {
    ...telling,
    terms: (/** @type {Siege} */ siege) => [...telling.terms(siege), ...(siege.dust ? ["Dust"] : [])],
  },
  defeat: "The enemy, with the aftermath",
  deck,
  edit,
  records,
  fates,
  prepared: (table, id) =>
    row(
      button("Open the siege", () => beginSiege(table, id), { class: "primary" }),
      button("Change it, or see the odds", () => prepareSiege(table, { scene: id })),
    ),
};
