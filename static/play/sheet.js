/** My sheet, and what I may do to it myself. Every change is logged, and a Narrator can reverse it. */

import { button, field, h, live, toast } from "../shared/dom.js";
import { isLong, named, toggle } from "../shared/prompts/parts.js";
import { CATEGORIES, sheetView, weaponText } from "../shared/sheet.js";
import { titled } from "../shared/signs.js";
import { me, myScene } from "./me.js";

/** @typedef {import("../shared/table.js").Table} Table */
/** @typedef {import("../shared/dom.js").Child} Child */

/** @param {string} title @param {...Child} children */
const part = (title, ...children) =>
  h("section", { class: "stack" }, h("h2", { class: "eyebrow" }, title), children);

/** A sheet of bare counts has Traits that are named after their category. @param {{name: string, category: string}} trait */
const traitName = ({ name, category }) =>
  name === titled(category) ? `One ${name}` : `${name} (${titled(category)})`;

/** One change at a time, so that tapping again on a slow line does not spend twice. @param {Table} table @param {string} cmd @param {object} args */
async function change(table, cmd, args) {
  if (table.pending.some(({ frame }) => frame.cmd === cmd)) return toast("Still sending your last change…");
  return table.act(cmd, args);
}

/** @param {Table} table */
export function sheetPanel(table) {
  return live(
    table,
    () => [me(table), myScene(table)?.phase],
    ([character, phase]) =>
      character && [
        isLong(character.name) && h("h2", named(character.name)), // the header has room for only its start
        sheetView(character, table.get("table").rules.track),
        phase === "fighting" &&
          h(
            "p",
            { class: "muted small" },
            "The picks are revealed, so healing, gains and a change of weapon wait until this turn is over.",
          ),
        part("Spend and heal", steppers(table, character.sheet, phase === "fighting")),
        weapons(table, character.sheet, phase === "fighting"),
        traits(table, character.sheet, phase === "fighting"),
        willpower(table, character, phase === "pointing" || phase === "fighting"),
        character.marks.length > 0 &&
          part(
            "Your latest changes",
            h(
              "ul",
              { class: "plain news" },
              character.marks.map((/** @type {any} */ mark) => h("li", mark.text)),
            ),
            h("p", { class: "muted small" }, "A slip? A Narrator can reverse any of these."),
          ),
      ],
  );
}

/** @param {Table} table @param {any} sheet @param {boolean} revealed */
function steppers(table, sheet, revealed) {
  /** @param {string} label @param {number} held @param {{what: string, name?: string}} mark @param {string[]} [verbs] */
  function stepper(label, held, mark, [less, more] = ["Spend", "Gain"]) {
    /** What could tip a tie. Counters cannot. @param {number} by */
    const helps = (by) => (mark.what === "wounds" ? by < 0 : by > 0 && mark.what !== "counter");
    /** @param {string} verb @param {number} by */
    const step = (verb, by) =>
      button(verb, () => change(table, "sheet.mark", { ...mark, by }), {
        "aria-label": `${verb} ${label}`,
        disabled: held + by < 0 || (revealed && helps(by)),
      });
    return h(
      "div",
      { class: "row stepper" },
      h("bdi", { class: "grow" }, label),
      h("strong", held),
      step(less, -1),
      step(more, 1),
    );
  }
  /** @param {Record<string, number>} levels @param {string} what */
  const each = (levels, what) =>
    Object.entries(levels).map(([name, held]) => stepper(name, held, { what, name }));
  const abilities = each(sheet.abilities, "ability");
  return [
    each(sheet.counters, "counter"),
    stepper("Wounds", sheet.wounds, { what: "wounds" }, ["Heal", "Take"]),
    stepper("Willpower", sheet.willpower, { what: "willpower" }),
    abilities.length > 0 &&
      h(
        "details",
        { "data-key": "abilities" },
        h("summary", "Abilities"),
        h("div", { class: "stack" }, abilities),
      ),
  ];
}

/** @param {Table} table @param {any} sheet @param {boolean} revealed */
function weapons(table, sheet, revealed) {
  /** @param {string} label @param {string | null} weapon */
  const choice = (label, weapon) =>
    Object.assign(
      toggle(label, (sheet.weapon?.name ?? null) === weapon, () => change(table, "weapon.wield", { weapon })),
      { disabled: revealed },
    );
  return (
    sheet.weapons.length > 0 &&
    part(
      "Weapon in hand",
      choice("Bare hands", null),
      sheet.weapons.map((/** @type {any} */ one) => choice(weaponText(one), one.name)),
    )
  );
}

/** @param {Table} table @param {any} sheet @param {boolean} revealed */
function traits(table, sheet, revealed) {
  const held = CATEGORIES.flatMap((category) =>
    [...new Set(sheet.traits[category])].map((name) => ({ category, name })),
  );
  const lost = h(
    "select",
    { name: "lost" },
    held.map((trait) => h("option", { value: JSON.stringify(trait) }, traitName(trait))),
  );
  const category = h(
    "select",
    { name: "category" },
    CATEGORIES.map((one) => h("option", { value: one }, titled(one))),
  );
  const name = h("input", {
    name: "trait",
    maxlength: 200,
    autocomplete: "off",
    placeholder: "Such as Brawny",
  });
  const lose = () => change(table, "sheet.mark", { what: "trait", by: -1, ...JSON.parse(lost.value) });
  const add = () =>
    change(table, "sheet.mark", {
      what: "trait",
      by: 1,
      category: category.value,
      name: name.value.trim() || undefined,
    });
  return part(
    "Traits",
    held.length > 0 && [field("Trait to lose", lost), button("Mark it lost", lose)],
    h("div", { class: "segments" }, field("Temporary Trait", name), field("Its category", category)),
    button("Add the temporary Trait", add, { disabled: revealed }),
  );
}

/** @param {Table} table @param {any} character @param {boolean} inTurn */
function willpower(table, { sheet, restored, steeled }, inTurn) {
  /** @param {string} label @param {object} args @param {boolean} used */
  const spend = (label, args, used) =>
    button(label, () => change(table, "willpower.spend", args), {
      disabled: used || inTurn || !sheet.willpower,
    });
  return part(
    "A point of Willpower, between turns",
    CATEGORIES.map((category) =>
      spend(
        `Restore lost ${titled(category)} Traits`,
        { on: "traits", category },
        restored.includes(category),
      ),
    ),
    spend(
      steeled ? "Wounds are set aside for the next turn" : "Set wounds aside for a turn",
      { on: "wounds" },
      steeled,
    ),
  );
}
