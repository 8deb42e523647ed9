/** Opening a private challenge (B18), by a player or by a Narrator for them. A power or Blood is one more tap. */

import { field, h, live } from "../shared/dom.js";
import { skillPicker } from "../shared/edition.js";
import { pictured } from "../shared/portrait.js";
import { categoryPicker, question, thumb, toggle, who } from "../shared/prompts/parts.js";
import { CATEGORIES } from "../shared/sheet.js";
import { signButtons } from "../shared/signs.js";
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
  /** Until the server has said, nothing is ruled out. @type {Pick<import("../shared/wire.js").ChallengeOffer, "categories" | "skills" | "only_in">} */
  let open = { categories: CATEGORIES, skills: [], only_in: {} };
  let skill = "";
  /** A power names its own. */
  const skilled = () => open.skills.length > 0 && category !== "physical" && !spends.challenge?.category;

  /** @param {string} one */
  function nameSkill(one) {
    skill = one;
  }

  /** The server says what could go with it, and is asked again whenever the character changes. */
  async function askForOffer() {
    const mine = ++asked;
    const offer = own() && (await table.act("challenge.offer", { character }));
    if (!offer || mine !== asked) return;
    spends = new Spends(offer, spends);
    open = offer;
    if (!open.categories.includes(category)) category = open.categories[0] ?? category;
    refresh();
  }

  /** @param {import("./prompts/spends.js").Spend} spend */
  function spent(spend) {
    if (spend === spends.challenge) category = spend.category ?? category;
    refresh();
  }

  const chosen = () => spends.chosen.map((one) => spends.label(one));

  function rivals() {
    const busy = table.sections("scene").filter((one) => one.busy && !one.private && !one.fleeting);
    const fighting = new Set(busy.flatMap((one) => one.characters));
    return table
      .sections("character")
      .filter(({ id, free, hidden }) => free && !hidden && id !== character && !fighting.has(id))
      .filter(({ id }) => open.only_in[id]?.includes(category) ?? true)
      .map(({ id }) => id);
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
      pictured(table, id, who(table, id)),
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
    marks: () => [target, gone()],
  });

  function signs() {
    const usual = own()?.signs?.[category] ?? [];
    return category === "physical" ? spends.signs(usual) : usual;
  }

  const crowded = rivals().length > CROWD;
  return question(
    "Challenge someone",
    about,
    live(table, own, () => void queueMicrotask(askForOffer)),
    finder.top,
    !crowded && finder.rest,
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
      () => [category, open.categories],
      () => {
        intent.placeholder =
          category === "physical" ? "To injure, unless you say otherwise" : "What are you trying to do?";
        return categoryPicker(
          category,
          (one) => {
            if ((spends.challenge?.category ?? one) !== one) spends.dropChallenge();
            category = one;
            refresh();
          },
          open.categories,
        );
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
        barred:
          !own()?.free || !open.categories.length || (!sending() && underWay(table, character).length > 0),
        gone: gone(),
        signs: signs(),
        how: chosen(),
        sending: sending(),
      }),
      ({ barred, gone, signs, how }) => {
        if (barred || gone) {
          const words = barred
            ? [who(table, character), " cannot start a challenge just now."]
            : [h("bdi", { class: "name" }, aimedAt), " cannot be challenged now."];
          return thumb(h("p", { class: "caption", role: "status" }, words), signButtons(signs, send, true));
        }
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
