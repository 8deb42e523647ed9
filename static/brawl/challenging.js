/** Opening a private challenge (B18), by a player or by a Narrator for them. A power or Blood is one more tap. */

import { field, h, live } from "../shared/dom.js";
import { skillPicker, stillOffered } from "../shared/edition.js";
import { pictured } from "../shared/portrait.js";
import { categoryPicker, named, question, thumb, toggle, who } from "../shared/prompts/parts.js";
import { signButtons, titled } from "../shared/signs.js";
import { underWay } from "../shared/under-way.js";
import { Spends } from "./prompts/spends.js";
import { CROWD, rivalFinder } from "./rivals.js";

/** @param {import("../shared/table.js").Table} table @param {string} character @param {string} about @param {(scene: string) => void} opened */
export function challengePanel(table, character, about, opened) {
  const own = () => table.get(`character/${character}`);
  let target = "";
  /** The name under which they were chosen. The choice must not follow them into an alias. */
  let aimedAt = "";
  /** @type {import("../shared/view.js").Category} */
  let category = "physical";
  const refresh = () => table.dispatchEvent(new Event("change"));
  const intent = h("input", { maxlength: 200, dir: "auto", autocomplete: "off" });
  const sending = () => table.pending.some(({ frame }) => frame.cmd === "challenge.open");

  let spends = new Spends({});
  let asked = 0;
  /** Until the server has said, nothing is ruled out. @type {Pick<import("../shared/wire.js").ChallengeOffer, "closed" | "found" | "skills" | "only_in">} */
  let open = { closed: {}, found: [], skills: [], only_in: {} };
  let skill = "";
  /** A power names its own. */
  const skilled = () => open.skills.length > 0 && category !== "physical" && !spends.challenge?.category;

  /** @param {string} one */
  function nameSkill(one) {
    skill = one;
  }

  /** The server says what could go with it, and is asked again whenever the character changes or someone comes into sight. */
  async function askForOffer() {
    const mine = ++asked;
    const offer = own() && (await table.act("challenge.offer", { character }));
    if (!offer || mine !== asked) return;
    spends = new Spends(offer, spends);
    open = offer;
    skill = stillOffered(skill, open.skills);
    refresh();
  }

  /** @param {import("./prompts/spends.js").Spend} spend */
  function spent(spend) {
    if (spend === spends.challenge) category = spend.category ?? category;
    refresh();
  }

  const chosen = () => spends.chosen.map((one) => spends.label(one));

  function rivals() {
    const scenes = table.sections("scene").filter((one) => !one.private && !one.fleeting);
    const held = new Set(scenes.flatMap((one) => (one.busy || one.paused ? one.characters : [])));
    return table
      .sections("character")
      .filter(
        ({ id, free, hidden }) =>
          free && id !== character && (hidden ? open.found.includes(id) : !held.has(id)),
      )
      .map(({ id }) => id);
  }

  /** @param {string} id */
  const spared = (id) => open.only_in[id]?.includes(category) === false;

  /** Why no sign can be thrown just now: words, then any name and the words after it. @returns {string[] | false} */
  function hindrance() {
    if (sending()) return false;
    if (table.get("table").paused || table.get(`scene/${own()?.scene}`)?.paused)
      return ["Timeout! A challenge waits for “Lay on!”"];
    if (!own()?.free || own()?.barred || underWay(table, character).length)
      return ["", table.name(character), " cannot start a challenge just now."];
    if (gone()) return ["", aimedAt, " cannot be challenged now."];
    if (open.closed[category]) return [open.closed[category]];
    return spared(target) && [`A condition bars a ${titled(category)} attack on `, aimedAt, "."];
  }

  const gone = () =>
    Boolean(target) && !sending() && !(rivals().includes(target) && table.name(target) === aimedAt);

  /** @param {import("../shared/view.js").Sign} sign */
  async function send(sign) {
    if (sending()) return;
    const made = await table.act("challenge.open", {
      character,
      target,
      category,
      sign,
      intent: intent.value.trim() || undefined,
      skill: (skilled() && skill) || undefined,
      ...spends.answer(),
    });
    if (made) opened(made.scene);
  }

  /** @param {string} id */
  const choice = (id) =>
    toggle(
      pictured(table, id, who(table, id), spared(id) && h("small", ` not ${titled(category)}`)),
      id === target && !gone(),
      () => {
        [target, aimedAt] = [id, table.name(id)];
        refresh();
      },
      id,
    );
  const finder = rivalFinder(table, {
    character,
    among: rivals,
    option: choice,
    kept: { sought: "" },
    marks: () => [target, gone(), category, open.only_in],
  });

  function signs() {
    const usual = own()?.signs?.[category] ?? [];
    return category === "physical" ? spends.signs(usual) : usual;
  }

  const crowded = rivals().length > CROWD;
  return question(
    "Challenge someone",
    about,
    live(
      table,
      () => [own(), table.sections("character").flatMap(({ id, hidden }) => (hidden ? [] : id))],
      () => void queueMicrotask(askForOffer),
    ),
    finder.top,
    !crowded && finder.rest,
    live(
      table,
      () => category,
      () => {
        intent.placeholder =
          category === "physical" ? "To injure, unless you say otherwise" : "What are you trying to do?";
        return categoryPicker(category, (one) => {
          if ((spends.challenge?.category ?? one) !== one) spends.dropChallenge();
          category = one;
          refresh();
        });
      },
    ),
    // Below the categories, which would otherwise move under the thumb as the offer arrives.
    live(
      table,
      () => [spends.all, chosen()],
      () => {
        const held = own()?.powers ?? [];
        const summary = held.find((one) => one.name === spends.challenge?.name)?.summary;
        return [
          spends.buttons(held, spent),
          summary && h("p", { class: "muted small", dir: "auto" }, summary),
        ];
      },
    ),
    live(
      table,
      () => skilled() && open.skills,
      (offered) => offered && skillPicker(offered, skill, nameSkill, own()?.sheet?.abilities),
    ),
    field("Intent", intent),
    crowded && finder.rest,
    live(
      table,
      () => rivals().length > 0,
      (any) =>
        !any && h("p", { class: "empty" }, "Nobody is free just now. Try later, or send for a Narrator."),
    ),
    live(
      table,
      () => ({
        target,
        why: hindrance(),
        signs: signs(),
        how: [
          ...(category === "physical" || spends.challenge?.category ? [] : [titled(category)]),
          ...chosen(),
        ],
        sending: sending(),
      }),
      ({ why, signs, how }) => {
        if (why)
          return thumb(
            h("p", { class: "caption", role: "status" }, why[0], why[1] && named(why[1]), why[2]),
            signButtons(signs, send, true),
          );
        const caption = sending()
          ? "Sending…"
          : target
            ? [
                "At ",
                who(table, target),
                how.length > 0 && [" (", h("b", how.join(", ")), ")"],
                ". Now your sign:",
              ]
            : "First a target, then your sign";
        return thumb(h("p", { class: "caption" }, caption), signButtons(signs, send, !target || sending()));
      },
    ),
  );
}
