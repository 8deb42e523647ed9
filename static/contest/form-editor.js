/** A form of contest, to be changed for one night or kept. */

import { cardRow } from "../lead/desk/rulings.js";
import { fold, hint } from "../narrate/controls.js";
import { across, choice, labelled, number, readAll, rows, text, tick } from "../narrate/inputs.js";
import { h } from "../shared/dom.js";

/** @typedef {import("../shared/wire.js").Form} Form */

/** @type {Form["picture"][]} */
const PICTURES = [
  "chase",
  "duel",
  "hacking",
  "heist",
  "interrogation",
  "negotiation",
  "sneaking",
  "trailing",
];
/** @type {[Form["moves"][number], string][]} */
const MOVES = [
  ["swerve", "Swerves"],
  ["raise", "Raises"],
  ["escape", "Sudden escapes"],
];
/** @type {[Form["agents_are"], string][]} */
const SIDES = [
  ["runner", "The runner"],
  ["pursuer", "The pursuer"],
];

/** @param {string} role @param {Form["runner"]} side */
function sideInputs(role, side) {
  const is = {
    name: text(`${role}’s name`, side.name, { required: true }),
    victory: text(`If the ${role.toLowerCase()} wins`, side.victory, { maxlength: 2000 }),
  };
  const abilities = rows(
    `${role.toLowerCase()}’s ability`,
    side.abilities.map((name) => ({ name })),
    ({ name }) => ({ name: text(`${role}’s ability`, name, { required: true }) }),
  );
  return {
    el: h(
      "div",
      across(...Object.values(is)),
      hint("Their usual abilities. With none, any will do."),
      abilities.el,
    ),
    read: () => ({ ...readAll(is), abilities: abilities.read().map(({ name }) => name) }),
  };
}

/** @param {Form["numbers"]} numbers */
function numberInputs(numbers) {
  /** @param {string} label @param {number} value */
  const figure = (label, value, min = 0, max = 1000) => number(label, value, { required: true, min, max });
  const is = {
    lead: figure("Lead starts at", numbers.lead, 1),
    goal: figure("Goal", numbers.goal, 2),
    alone: figure("Move if one succeeds", numbers.alone, 1),
    narrow: figure("Move if both, or neither", numbers.narrow),
    faster: figure("Faster gains more by", numbers.faster),
    swerve_cost: figure("A swerve costs", numbers.swerve_cost, 1),
    raise_by: figure("A raise adds", numbers.raise_by, 0, 6),
    escape_from: figure("Escape from Lead", numbers.escape_from, 1),
    escape_harder: figure("An escape is harder by", numbers.escape_harder, 0, 6),
    investigative: figure("An Investigative point is worth", numbers.investigative),
    ties: choice("Ties go to", SIDES, numbers.ties),
  };
  return {
    el: h(
      "div",
      { class: "figures" },
      Object.values(is).map((one) => one.el),
    ),
    read: () => readAll(is),
  };
}

/** @param {Form} form @returns {import("../narrate/inputs.js").Input<Form>} */
export function formEditor(form) {
  const is = {
    title: text("Title of the form", form.title, { required: true }),
    picture: choice("Drawn on the TV as", labelled(PICTURES), form.picture),
    measure: text("The Lead is called", form.measure, { required: true }),
    runner: sideInputs("Runner", form.runner),
    pursuer: sideInputs("Pursuer", form.pursuer),
    spends: choice(
      "The agents spend",
      [
        ["ability", "A General ability"],
        ["fresh", "A different one each round"],
        ["muster", "A mustered pool"],
      ],
      form.spends,
    ),
    numbers: numberInputs(form.numbers),
    moments: rows("Thrilling moment", form.moments, (card) =>
      cardRow(card, [
        ["runner", "Runner’s pool"],
        ["pursuer", "Pursuer’s pool"],
      ]),
    ),
  };
  const moves = MOVES.map(([move, label]) => tick(label, form.moves.includes(move)));
  const el = h(
    "div",
    { class: "stack plan" },
    is.numbers.el,
    across(...moves),
    hint("The runner wants the Lead at the goal, and the pursuer wants it at 0."),
    is.runner.el,
    is.pursuer.el,
    across(is.spends, is.picture, is.measure),
    fold("Its Thrilling moments", is.moments.el),
    is.title.el,
  );
  const allowed = () => MOVES.filter((_, place) => moves[place].read()).map(([move]) => move);
  return { el, read: () => ({ ...form, ...readAll(is), moves: allowed() }) };
}
