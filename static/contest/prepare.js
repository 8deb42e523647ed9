/** Starting a contest: open this, pick a form, and go. Everything else has a sensible default. */

import { jsonLoader, saveJson } from "../lead/desk/files.js";
import { abilityInput } from "../lead/desk/inputs.js";
import { oddsPanel } from "../lead/desk/odds.js";
import { pickAgents } from "../lead/desk/sequels.js";
import { abilitiesAmong, among } from "../lead/desk/testing.js";
import { cast } from "../narrate/cast/cast.js";
import { command, fold, form, hint, panel, row } from "../narrate/controls.js";
import { across, choice, number, readAll, text } from "../narrate/inputs.js";
import { follow } from "../narrate/scenes/following.js";
import { guard } from "../narrate/unsaved.js";
import { h, redraw, toast } from "../shared/dom.js";
import { toggle } from "../shared/prompts/parts.js";
import { load, save } from "../shared/storage.js";
import { formEditor } from "./form-editor.js";
import { roles, termInputs } from "./terms.js";

/** @typedef {import("../shared/view.js").NarratorTable} Table */
/** @typedef {import("../shared/wire.js").ListedForm} Listed */
/** @typedef {import("../shared/view.js").Character} Character */
/** @typedef {import("./terms.js").Terms} Terms */

const DICE = "dice for contests";

/** Of a side's usual abilities, the one of which the agents have most left. @param {string[]} usual @param {Character[]} agents */
function strongest(usual, agents) {
  const points = (/** @type {string} */ name) =>
    agents
      .flatMap((one) => Object.entries(one.sheet.general))
      .reduce((sum, [own, left]) => sum + (among([name], own) ? left : 0), 0);
  return [...usual].sort((a, b) => points(b) - points(a))[0] ?? "";
}

/** One form, with the terms for playing it now. @param {Listed} listed @param {Partial<Terms>} kept @param {() => Character[]} agents */
function setup({ id, form: chosen }, kept, agents) {
  const is = {
    ...termInputs(chosen, kept),
    agents_are: choice("The agents are", roles(chosen), kept.after ? "runner" : chosen.agents_are),
    ability: abilityInput("Their ability", abilitiesAmong(agents()), "", false),
    pool: number("Your pool", chosen.pool, { required: true }),
    name: text("Name of the contest", kept.name, { placeholder: chosen.title }),
    enemy: text("The enemy’s name", kept.enemy, { placeholder: "As in the form" }),
  };
  const editor = formEditor(chosen);
  const unchanged = JSON.stringify(editor.read());
  const changed = () => JSON.stringify(editor.read()) !== unchanged;
  const suggest = () => is.ability.write(strongest(chosen[is.agents_are.read()].abilities, agents()));
  is.agents_are.el.onchange = suggest;
  is.ability.el.hidden = chosen.spends === "muster";
  suggest();
  function read() {
    const { ability, name, enemy, ...terms } = readAll(is);
    return {
      ...terms,
      form: changed() ? editor.read() : id,
      ability: ability || null,
      name: name || null,
      enemy: enemy || null,
    };
  }
  return {
    read,
    changed,
    editor,
    /** What is not the form's goes on to the next that is picked. */
    kept: () => ({
      ...kept,
      ...readAll({ name: is.name, enemy: is.enemy, setting: is.setting, dice: is.dice }),
    }),
    whole: () => ({ ...editor.read(), agents_are: is.agents_are.read(), pool: is.pool.read() }),
    fields: [
      across(is.agents_are, is.ability, is.pool),
      across(is.faster, is.dice),
      fold("Names, setting and swerves", across(is.name, is.enemy), is.setting.el, is.barred.el),
    ],
  };
}

/** @param {Table} table @param {{agents?: string[], dice?: Terms["dice"], after?: string}} [last] */
export async function prepareContest(table, { agents: team, dice = load(DICE) ?? undefined, after } = {}) {
  const listing = await table.act("contest.forms");
  if (!listing || document.querySelector("dialog.scene-plan[open]")) return;
  let { forms } = listing;
  let [chosen] = forms;
  const agents = pickAgents(table, team);
  const picked = () => cast(table).filter((one) => agents.read().includes(one.id));
  let now = setup(chosen, { dice, after }, picked);
  const tiles = h("div", { class: "forms", role: "group", "aria-label": "Form" });
  const terms = h("div", { class: "stack" });
  const file = jsonLoader("form", "runner", (/** @type {Listed["form"]} */ saved) => keep(saved, false));

  function draw() {
    redraw(
      tiles,
      forms.map((one) => toggle(h("bdi", one.form.title), one.id === chosen.id, () => pick(one), one.id)),
    );
    const own = row(
      command(chosen.own ? "Keep the changes" : "Keep as a form of my own", keepEdited),
      command(
        "Save to a file",
        () => sheet.reportValidity() && saveJson(now.whole(), now.whole().title, "form"),
        { class: "quiet" },
      ),
      file.controls,
      chosen.own && command("Remove this form", remove, { class: "danger" }),
    );
    const about = hint(
      "Changes hold for this contest alone, unless you keep them under a title of your own.",
    );
    terms.replaceChildren(...now.fields, fold("Change the form", about, now.editor.el, own, file.problem));
  }
  /** @param {Listed} listed */
  function pick(listed) {
    chosen = listed;
    now = setup(listed, now.kept(), picked);
    draw();
  }
  /** @param {string} [title] */
  async function reload(title) {
    ({ forms } = await table.send("contest.forms"));
    pick(forms.find((one) => one.id === title) ?? forms[0]);
  }
  /** @param {Listed["form"]} kept @param {boolean} replace */
  async function keep(kept, replace) {
    await table.send("contest.form.keep", { form: kept, replace });
    await reload(kept.title.trim());
    toast("Kept at this table.");
  }
  async function keepEdited() {
    if (!sheet.reportValidity()) return;
    await keep(now.whole(), now.whole().title === chosen.id).catch((error) =>
      file.problem.replaceChildren(error.message),
    );
  }
  async function remove() {
    if (confirmed() && (await table.act("contest.form.remove", { form: chosen.id }))) await reload();
  }
  let doomed = "";
  function confirmed() {
    if (doomed === chosen.id) return true;
    doomed = chosen.id;
    file.problem.textContent = "It goes for good. Tap Remove again if you mean it.";
    return false;
  }

  const odds = oddsPanel(table, "/api/odds/contest", () => {
    const { form, agents_are, ability, pool, faster } = now.read();
    const enemy = agents_are === "runner" ? "pursuer" : "runner";
    return {
      question: { form, agents_are, ability, pool, faster, agents: agents.read() },
      layout: {
        sides: [agents_are, enemy],
        winner: agents_are,
        columns: { lead: "The agents win" },
        caption: (pools) => `With ${pools[agents_are]} between the agents, against your ${pools[enemy]}`,
      },
    };
  });
  async function start() {
    const { scene } = await table.send("contest.open", {
      ...now.read(),
      agents: agents.read(),
      after,
      shown: agents.shown(),
    });
    save(DICE, now.read().dice);
    follow(table, scene);
    box.close();
  }
  const sheet = form(
    "Start the contest",
    start,
    tiles,
    h(
      "div",
      { class: "preparing" },
      terms,
      h("div", { class: "stack" }, h("h3", "The agents"), agents.el, odds.el),
    ),
  );
  for (const type of ["input", "change", "click"]) sheet.addEventListener(type, odds.update);
  draw();
  const box = panel(table, "Start a contest", sheet);
  box.classList.add("wide", "scene-plan");
  // Trying the forms costs nothing, so only what was entered by hand counts.
  let filled = false;
  for (const part of [terms, agents.el])
    part.addEventListener("input", ({ target }) => {
      filled ||= !(/** @type {Element} */ (target).matches("[type=search], [type=file]"));
    });
  guard(box, () => filled || now.changed());
}
