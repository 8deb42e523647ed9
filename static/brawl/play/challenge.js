/** Opening a private challenge (B18). A power or Blood is one more tap. */

import { me } from "../../play/me.js";
import { field, h, live } from "../../shared/dom.js";
import { skillPicker } from "../../shared/edition.js";
import { pictured } from "../../shared/portrait.js";
import { categoryPicker, question, thumb, toggle, who } from "../../shared/prompts/parts.js";
import { signButtons } from "../../shared/signs.js";
import { Spends } from "../prompts/spends.js";
import { CROWD, rivalFinder } from "../rivals.js";

/** @param {import("../../shared/table.js").Table} table @param {() => void} close */
export function challengePanel(table, close) {
  let target = "";
  /** The name under which they were chosen. The choice must not follow them into an alias. */
  let aimedAt = "";
  /** @type {import("../../shared/view.js").Category} */
  let category = "physical";
  const refresh = () => table.dispatchEvent(new Event("change"));
  const intent = h("input", { maxlength: 200, dir: "auto", autocomplete: "off" });
  const sending = () => table.pending.some(({ frame }) => frame.cmd === "challenge.open");

  let spends = new Spends({});
  let asked = 0;
  /** @type {string[]} */
  let skills = [];
  let skill = "";
  /** A power names its own. */
  const skilled = () => skills.length > 0 && category !== "physical" && !spends.challenge?.category;

  /** @param {string} one */
  function nameSkill(one) {
    skill = one;
  }

  /** The server says what could go with it, and is asked again whenever the character changes. */
  async function askForOffer() {
    const [mine, { powers, blood, sheet } = {}] = [++asked, me(table)];
    const matters = powers || blood || sheet?.weapon?.staking || table.get("table").edition.allows.skills;
    /** @type {Partial<import("../../shared/wire.js").ChallengeOffer> | null} */
    const offer = matters ? await table.act("challenge.offer") : {};
    if (!offer || mine !== asked) return;
    spends = new Spends(offer, spends);
    skills = offer.skills ?? [];
    refresh();
  }

  /** @param {import("../prompts/spends.js").Spend} spend */
  function spent(spend) {
    if (spend === spends.challenge) category = spend.category ?? category;
    refresh();
  }

  const chosen = () => spends.chosen.map((one) => spends.label(one));

  function rivals() {
    return table
      .sections("character")
      .filter(({ id, free }) => free && id !== me(table)?.id)
      .map(({ id }) => id);
  }

  const gone = () =>
    Boolean(target) && !sending() && !(rivals().includes(target) && table.name(target) === aimedAt);

  /** @param {import("../../shared/view.js").Sign} sign */
  async function send(sign) {
    if (sending()) return;
    if (
      await table.act("challenge.open", {
        target,
        category,
        sign,
        intent: intent.value.trim() || undefined,
        skill: (skilled() && skill) || undefined,
        ...spends.answer(),
      })
    )
      close();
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
    character: me(table)?.id,
    among: rivals,
    option: choice,
    kept: { sought: "" },
    marks: () => [target, gone()],
  });

  function signs() {
    const usual = me(table)?.signs[category] ?? [];
    return category === "physical" ? spends.signs(usual) : usual;
  }

  const crowded = rivals().length > CROWD;
  return question(
    "Challenge someone",
    "Only you two and the Narrators will see it.",
    live(
      table,
      () => me(table),
      () => void queueMicrotask(askForOffer),
    ),
    finder.top,
    !crowded && finder.rest,
    live(
      table,
      () => [spends.all, chosen()],
      () => {
        const held = me(table)?.powers ?? [];
        const summary = held.find((one) => one.name === spends.challenge?.name)?.summary;
        return [
          spends.buttons(held, spent),
          summary && h("p", { class: "muted small", dir: "auto" }, summary),
        ];
      },
    ),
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
    live(
      table,
      () => skilled() && skills,
      (offered) => offered && skillPicker(offered, skill, nameSkill, me(table)?.sheet.abilities),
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
        barred: me(table)?.barred || !me(table)?.free,
        gone: gone(),
        signs: signs(),
        how: chosen(),
        sending: sending(),
      }),
      ({ barred, gone, signs, how }) => {
        if (barred || gone) {
          const words = barred
            ? "You cannot start a challenge as you are now."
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
