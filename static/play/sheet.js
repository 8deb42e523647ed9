/** My sheet, and what I may do to it myself. Every change is logged, and a Narrator can reverse it. */

import { button, field, h, live, toast } from "../shared/dom.js";
import { allows, editionOf } from "../shared/edition.js";
import { atLimit, gauges, markOf, poolsShown, ratingText } from "../shared/pools.js";
import { isLong, named, toggle } from "../shared/prompts/parts.js";
import { CATEGORIES, sheetView, weaponText } from "../shared/sheet.js";
import { titled } from "../shared/signs.js";
import { underWay } from "../shared/under-way.js";
import { kinds } from "./kinds.js";
import { me, myScene } from "./me.js";

/** @typedef {import("../shared/table.js").Table} Table */
/** @typedef {import("../shared/dom.js").Child} Child */
/** @typedef {import("../shared/view.js").Character} Character */

/** A pool with more names than this is folded away. */
const UNFOLDED = 4;

/** @param {string} title @param {...Child} children */
const part = (title, ...children) =>
  h("section", { class: "stack" }, h("h2", { class: "eyebrow" }, title), children);

/** A sheet of bare counts has Traits that are named after their category. @param {{name: string, category: string}} trait */
const traitName = ({ name, category }) =>
  name === titled(category) ? `One ${name}` : `${name} (${titled(category)})`;

/**
 * One change at a time, so that tapping again on a slow line does not spend twice.
 * @template {import("../shared/view.js").Command} C
 * @template {import("../shared/view.js").Args<C>} Given
 * @param {Table} table @param {C} cmd @param {import("../shared/view.js").Sending<C, Given>} args
 */
async function change(table, cmd, ...args) {
  if (table.pending.some(({ frame }) => frame.cmd === cmd)) return toast("Still sending your last change…");
  return table.act(cmd, ...args);
}

/** @param {Table} table */
export const sheetPanel = (table) => [kinds.all.map((kind) => kind.sheet?.(table)), wholeSheet(table)];

/** @param {Table} table */
function wholeSheet(table) {
  return live(
    table,
    () => ({
      character: me(table),
      busy: Boolean(myScene(table)?.busy),
      revealed: underWay(table, me(table)?.id ?? "").some((scene) => scene.revealed),
    }),
    ({ character, busy, revealed }) =>
      character && [
        isLong(character.name) && h("h2", named(character.name)), // the header has room for only its start
        sheetView(table, character),
        revealed &&
          h(
            "p",
            { class: "muted small" },
            "The picks are revealed, so healing, gains and a change of weapon wait until this turn is over.",
          ),
        part("Spend and heal", steppers(table, character, revealed)),
        weapons(table, character.sheet, revealed),
        allows(table).bids && traits(table, character.sheet, revealed),
        allows(table).bids && willpower(table, character, busy),
        character.marks.length > 0 &&
          part(
            "Your latest changes",
            h(
              "ul",
              { class: "plain news" },
              character.marks.map((mark) => h("li", mark.text)),
            ),
            h("p", { class: "muted small" }, "A slip? A Narrator can reverse any of these."),
          ),
      ],
  );
}

/** @param {Table} table @param {Character} character @param {boolean} revealed */
function steppers(table, character, revealed) {
  /** @param {import("../shared/pools.js").Gauge} gauge */
  function stepper(gauge) {
    const { pool, label } = gauge;
    const [less, more] = pool.shape === "tally" ? ["Heal", "Take"] : ["Spend", "Gain"];
    const gain = pool.shape === "tally" ? -1 : 1;
    /** @param {string} verb @param {number} by */
    const step = (verb, by) =>
      button(verb, () => change(table, "sheet.mark", markOf(gauge, by)), {
        "aria-label": `${verb} ${label}`,
        disabled: atLimit(gauge, by, character) || (revealed && pool.tips && by === gain),
      });
    return h(
      "div",
      { class: "row stepper", role: "group", "aria-label": label },
      h("bdi", { class: "grow" }, label),
      h("span", { class: "reading" }, h("b", gauge.now), " ", h("small", ratingText(gauge))),
      step(less, -1),
      step(more, 1),
    );
  }
  const marked = poolsShown(table, character)
    .filter((pool) => pool.shape !== "traits" && !pool.fixed)
    .map((pool) => ({ pool, all: gauges(pool, character).map(stepper) }));
  return [
    marked.map(({ all }) => all.length <= UNFOLDED && all),
    marked.map(
      ({ pool, all }) =>
        all.length > UNFOLDED &&
        h("details", { "data-key": pool.id }, h("summary", pool.label), h("div", { class: "stack" }, all)),
    ),
  ];
}

/** @param {Table} table @param {Character["sheet"]} sheet @param {boolean} revealed */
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
      sheet.weapons.map((one) => choice(weaponText(editionOf(table), one), one.name)),
    )
  );
}

/** @param {Table} table @param {Character["sheet"]} sheet @param {boolean} revealed */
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
  const lose = () => change(table, "sheet.mark", { what: "trait", by: -1, ...held[lost.selectedIndex] });
  const add = () =>
    change(table, "sheet.mark", {
      what: "trait",
      by: 1,
      category: CATEGORIES[category.selectedIndex],
      name: name.value.trim() || undefined,
    });
  return part(
    "Traits",
    held.length > 0 && [field("Trait to lose", lost), button("Mark it lost", lose)],
    h("div", { class: "segments" }, field("Temporary Trait", name), field("Its category", category)),
    button("Add the temporary Trait", add, { disabled: revealed }),
  );
}

/** @param {Table} table @param {Character} character @param {boolean} inTurn */
function willpower(table, { spends, steeled }, inTurn) {
  /** @param {string} label @param {Character["spends"][number]} args */
  const spend = (label, args) =>
    button(label, () => change(table, "willpower.spend", args), {
      disabled: inTurn || !spends.some(({ on, category }) => on === args.on && category === args.category),
    });
  return part(
    "A point of Willpower, between turns",
    CATEGORIES.map((category) =>
      spend(`Restore lost ${titled(category)} Traits`, { on: "traits", category }),
    ),
    spend(steeled ? "Wounds are set aside for the next turn" : "Set wounds aside for a turn", {
      on: "wounds",
      category: null,
    }),
  );
}
