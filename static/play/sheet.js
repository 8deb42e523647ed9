/** My sheet, and what I may do to it myself. Every change is logged, and a Narrator can reverse it. */

import { button, field, h, live, toast } from "../shared/dom.js";
import { toggle } from "../shared/prompts/parts.js";
import { CATEGORIES, sheetView, weaponText } from "../shared/sheet.js";
import { titled } from "../shared/signs.js";
import { me } from "./me.js";

/** @typedef {import("../shared/table.js").Table} Table */
/** @typedef {import("../shared/dom.js").Child} Child */

/** @param {string} title @param {...Child} children */
const part = (title, ...children) =>
  h("section", { class: "stack" }, h("h2", { class: "eyebrow" }, title), children);

/** One change at a time, so that tapping again on a slow line does not spend twice. @param {Table} table @param {string} cmd @param {object} args */
async function change(table, cmd, args) {
  if (table.pending.some(({ frame }) => frame.cmd === cmd)) return toast("Still sending your last change…");
  return table.act(cmd, args);
}

/** @param {Table} table */
export function sheetPanel(table) {
  return live(
    table,
    () => me(table),
    (character) =>
      character && [
        sheetView(character, table.get("table").rules.track),
        part("Spend and heal", steppers(table, character.sheet)),
        weapons(table, character.sheet),
        traits(table, character.sheet),
        willpower(table, character),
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

/** @param {Table} table @param {any} sheet */
function steppers(table, sheet) {
  /** @param {string} label @param {number} held @param {object} what @param {string[]} [verbs] */
  function stepper(label, held, what, [less, more] = ["Spend", "Gain"]) {
    /** @param {string} verb @param {number} by */
    const step = (verb, by) =>
      button(verb, () => change(table, "sheet.mark", { ...what, by }), {
        "aria-label": `${verb} ${label}`,
        disabled: held + by < 0,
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

/** @param {Table} table @param {any} sheet */
function weapons(table, sheet) {
  /** @param {string} label @param {string | null} weapon */
  const choice = (label, weapon) =>
    toggle(label, (sheet.weapon?.name ?? null) === weapon, () => change(table, "weapon.wield", { weapon }));
  return (
    sheet.weapons.length > 0 &&
    part(
      "Weapon in hand",
      choice("Bare hands", null),
      sheet.weapons.map((/** @type {any} */ one) => choice(weaponText(one), one.name)),
    )
  );
}

/** @param {Table} table @param {any} sheet */
function traits(table, sheet) {
  const held = CATEGORIES.flatMap((category) =>
    [...new Set(sheet.traits[category])].map((name) => ({ category, name })),
  );
  const lost = h(
    "select",
    { name: "lost" },
    held.map((trait) =>
      h("option", { value: JSON.stringify(trait) }, `${trait.name} (${titled(trait.category)})`),
    ),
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
    button("Add the temporary Trait", add),
  );
}

/** @param {Table} table @param {any} character */
function willpower(table, { sheet, restored, steeled }) {
  /** @param {string} label @param {object} args @param {boolean} used */
  const spend = (label, args, used) =>
    button(label, () => change(table, "willpower.spend", args), { disabled: used || !sheet.willpower });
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
