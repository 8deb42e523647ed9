/** Setting up a round: the spotlight, and what each side attempts at what Difficulty. */

import { form, hint } from "../../narrate/controls.js";
import { readAll, text } from "../../narrate/inputs.js";
import { field, h } from "../../shared/dom.js";
import { toggle, who } from "../../shared/prompts/parts.js";
import { abilitiesOf, colours, enemySide } from "../parts.js";
import { CONDITIONS } from "../telling.js";
import { stepper, watchWhole, whole } from "./inputs.js";

/** @typedef {import("../../shared/view.js").NarratorTable} Table */
/** @typedef {import("../parts.js").WholeThriller} Thriller */

/** @param {Table} table @param {string} id @param {Thriller} opened the scene as the last round left it */
export function nextRound(table, id, opened) {
  let picked = "";
  const spotlight = (rotation = whole(table, id)?.rotation ?? []) =>
    rotation.includes(picked) ? picked : rotation[0];
  const sides = [opened.agents_are, enemySide(opened)];
  const names = ["Agents’", "Enemy’s"];
  const action = Object.fromEntries(
    sides.map((side, place) => [side, text(`${names[place]} action`, "", { placeholder: "Optional" })]),
  );
  const difficulty = Object.fromEntries(
    sides.map((side, place) => [side, stepper(`${names[place]} Difficulty`, 4, 2, 8)]),
  );
  let suggested = readAll(difficulty);

  /** @param {Thriller} scene @param {string} agent */
  function choice({ rotation, conditions, outlooks, pools, agents_are }, agent) {
    const notes = (conditions[agent] ?? []).map((one) => CONDITIONS[one]);
    if (agent === rotation[0] && rotation.length > 1) notes.unshift("Waited longest");
    const { ability, most = 0 } = outlooks[agent] ?? {};
    const own = most - pools[agents_are];
    if (own > 0) notes.unshift(`${ability} ${own}`);
    const choose = () => {
      picked = agent;
      agents.refresh();
    };
    const label = h("span", who(table, agent), " ", h("small", notes.join(", ")));
    return Object.assign(toggle(label, agent === spotlight(), choose, agent), {
      disabled: !rotation.includes(agent),
    });
  }

  /** @param {Thriller} scene @param {string} character */
  function ability(scene, character) {
    const chosen = scene.outlooks[character]?.ability ?? "";
    const known = abilitiesOf(table, character).filter((one) => one.for_director);
    const own = known.map(({ name, left }) => h("option", { value: name }, `${name} (${left})`));
    const listed = known.some(({ name }) => name === chosen);
    const other =
      !listed && h("option", { value: chosen, disabled: true }, chosen ? `${chosen} (0)` : "None named");
    const onchange = () =>
      table.act(`${scene.kind}.attempt`, { scene: id, character, ability: select.value });
    const select = h("select", { value: chosen, onchange }, other, own);
    return (known.length > 0 || chosen) && field("Their ability", select);
  }

  /** A Difficulty that the Director has set by hand is left alone. @param {Thriller} scene @param {string} character */
  function suggest(scene, character) {
    const { difficulty: next = suggested, wounds = 0 } = scene.outlooks[character] ?? {};
    for (const side of sides)
      if (difficulty[side].read() === suggested[side]) difficulty[side].write(next[side]);
    suggested = next;
    const said = scene.attempts[character]?.action;
    action[sides[0]].el.querySelector("input")?.setAttribute("placeholder", said || "Optional");
    const [ours, theirs] = sides.map((side) => next[side]);
    return [
      ours < theirs && hint(`Only the agent has a cherry, which suggests Difficulty ${ours}.`),
      theirs < ours && hint(`Only the enemy has a cherry, which suggests Difficulty ${theirs}.`),
      wounds > 0 &&
        table.get("table").rules.siege_wounds &&
        hint(`Wounds will add ${wounds} to the agents’ Difficulty.`),
    ];
  }

  const agents = watchWhole(
    table,
    id,
    (scene) => [
      spotlight(),
      [scene.rotation, scene.conditions, scene.outlooks, scene.attempts[spotlight()]],
      abilitiesOf(table, spotlight()),
      scene.characters.map(table.name, table),
      table.get("table").rules,
    ],
    (_, scene) => [
      h(
        "div",
        { class: "targets", role: "group", "aria-label": "Spotlight" },
        scene.characters.map((one) => choice(scene, one)),
      ),
      spotlight()
        ? [ability(scene, spotlight()), suggest(scene, spotlight())]
        : hint(`Nobody can take the spotlight. Bring agents in, under More, or end the ${scene.kind}.`),
    ],
  );

  async function start() {
    if (!spotlight()) throw new Error("A round needs an agent in the spotlight.");
    const round = { spotlight: spotlight(), action: readAll(action), difficulty: readAll(difficulty) };
    await table.send(`${opened.kind}.round`, { scene: id, ...round, seen: table.seq });
  }
  const el = form(
    `Start round ${opened.round + 1}`,
    start,
    h("h3", "The spotlight"),
    agents,
    sides.map((side) =>
      h("div", { class: ["intention", colours(opened, side)] }, action[side].el, difficulty[side].el),
    ),
  );
  el.classList.add("next-round");
  return el;
}
