/** Calling for a test of a General ability. */

import { cast } from "../../narrate/cast/cast.js";
import { pickMany } from "../../narrate/cast/picker.js";
import { ask } from "../../narrate/controls.js";
import { across, choice, readAll, text, tick } from "../../narrate/inputs.js";
import { lookAt } from "../../narrate/scenes/following.js";
import { field, h } from "../../shared/dom.js";
import { abilityInput, diceChoice, stepper } from "./inputs.js";

/** @typedef {import("../../shared/view.js").NarratorTable} Table */

/** Sheets spell an ability in any case. @param {string[]} names @param {string} name */
export const among = (names, name) => names.some((one) => one.toLowerCase() === name.toLowerCase());

/** Every General ability that any of these has. @param {import("../../shared/view.js").Character[]} agents */
export const abilitiesAmong = (agents) =>
  [...new Set(agents.flatMap((one) => Object.keys(one.sheet.general)))]
    .sort()
    .filter((name, place, all) => !among(all.slice(0, place), name));

/** What the Director settles about any test. @param {string} [dice] */
export const testTerms = (dice) => ({
  difficulty: stepper("Difficulty", 4, 2, 8),
  loss: stepper("Stability lost on a failure", 0, 0),
  dice: diceChoice(dice),
  secret: tick("Keep the Difficulty secret"),
});

/**
 * @param {Table} table
 * @param {{only?: string[], ticked?: string[], ability?: string, dice?: string, after?: string, then?: (scene: string) => void}} [given]
 */
export function openTestCall(table, { only, ticked, ability: usual, dice, after, then } = {}) {
  const agents = cast(table).filter((one) => !only || only.includes(one.id));
  const ability = abilityInput("Ability", [...abilitiesAmong(agents), "Health", "Stability"], usual);
  const terms = testTerms(dice);
  const why = text("What for", after ? "To get away" : "", { placeholder: "Optional" });
  const how = choice("Together", [
    ["each", "Each rolls alone"],
    ["piggyback", "Piggyback: the others pay 1 each"],
    ["cooperate", "Cooperate: the others add points"],
  ]);
  const leader = h("select");
  const leading = field("Who leads", leader);
  const tested = pickMany(table, agents, ticked ?? (agents.length === 1 ? [agents[0].id] : []), follow);

  function follow() {
    const [chosen, led] = [tested.read(), leader.value];
    leader.replaceChildren(
      ...chosen.map((value) => h("option", { value, selected: value === led }, table.name(value))),
    );
    how.el.hidden = chosen.length < 2;
    leading.hidden = how.el.hidden || how.read() === "each";
  }
  how.el.onchange = follow;
  follow();

  async function send() {
    const { scene } = await table.send("ability.test", {
      character: leading.hidden ? null : leader.value,
      characters: tested.read(),
      ability: ability.read(),
      how: how.el.hidden ? "each" : how.read(),
      why: why.read(),
      after,
      ...readAll(terms),
    });
    (then ?? ((id) => lookAt(table, id)))(scene);
  }
  const fields = [
    across(ability, terms.difficulty),
    terms.secret.el,
    tested.el,
    how.el,
    leading,
    across(terms.loss, terms.dice, why),
  ];
  ask(table, "Call a test", "Call the test", send, fields);
}
