/** Pointing (B1, B2). A usual turn is two taps, a target and a sign, and a power or Blood is one more. */

import { button, field, h, live, redraw, toast } from "../../shared/dom.js";
import { allows, skillPicker, stillOffered } from "../../shared/edition.js";
import { pictured } from "../../shared/portrait.js";
import { conditionLine } from "../../shared/powers.js";
import { check, question, thumb, toggle, who, whoAll } from "../../shared/prompts/parts.js";
import { CATEGORIES } from "../../shared/sheet.js";
import { signButtons, titled } from "../../shared/signs.js";
import { CROWD, rivalFinder } from "../rivals.js";
import { Spends } from "./spends.js";

/** @typedef {import("../../shared/view.js").Category} Category */
/** @typedef {import("../../shared/wire.js").PointQuestion} Question */
/** @typedef {{count?: string, targets: string[] | null, category: Category, intent: string, skill: string, sought: string, several: boolean, flee: boolean, spends: Spends}} Pick */

/** Half-made picks by character. The question gets a new id when someone leaves, and the pick must outlast that. @type {Map<string | null, Pick>} */
const picks = new Map();

/** @param {import("../../shared/table.js").Table} table @param {Question} prompt */
function pickFor(table, prompt) {
  const turn = table.news.filter((item) => item.kind === "turn" && item.scene === prompt.scene).at(-1)?.seq;
  const count = turn ? `${turn} ${prompt.follow_up ?? 0}` : undefined;
  const last = picks.get(prompt.character);
  const kept = count && last?.count === count ? last : undefined;
  const { targets, fallen = [], categories = CATEGORIES } = prompt;
  /** @type {Pick} */
  const pick = {
    count,
    targets: null,
    category: "physical",
    intent: "",
    skill: "",
    sought: "",
    several: false,
    flee: false,
    ...kept,
    spends: new Spends(prompt, kept?.spends),
  };
  if (pick.targets?.some((id) => !targets.includes(id) && !fallen.includes(id))) pick.targets = null;
  pick.skill = stillOffered(pick.skill, prompt.skills ?? []);
  if (!categories.includes(pick.category)) pick.category = categories[0] ?? "physical";
  picks.set(prompt.character, pick);
  return pick;
}

/** Someone who is down can do nothing else (V2). @type {import("../../shared/view.js").Renderer<"point">} */
function healing(_, { heal = 0 }, answer) {
  const amounts = Array.from({ length: heal }, (_, place) => place + 1);
  return question(
    "You are down. Heal?",
    "Blood is spent when the picks are revealed.",
    thumb(
      amounts.map((blood) =>
        button(`Heal with ${blood} Blood`, () => answer({ targets: [], heal: blood }), { class: "primary" }),
      ),
      button("Lie still", () => answer({ targets: [], heal: 0 })),
    ),
  );
}

/** They say why a target or a power is missing. @param {import("../../shared/table.js").Table} table @param {Question} prompt */
const hindrances = (table, { character }) =>
  live(
    table,
    () => table.get(`character/${character}`)?.conditions?.filter((one) => !one.own) ?? [],
    (held) => held.length > 0 && h("div", { class: "small" }, held.map(conditionLine)),
  );

/** What holds a frenzy off is paid at once, since it changes what the pick offers (V10). @param {import("../../shared/table.js").Table} table @param {Question} prompt */
function selfControl(table, { character }) {
  const usable = () =>
    (table.get(`character/${character}`)?.powers ?? []).filter((one) => one.suspends && one.usable);
  /** @param {string} power */
  const pay = (power) => () => table.act("power.use", { character, power });
  return live(table, usable, (powers) =>
    powers.map(({ name, cost }) =>
      button([h("bdi", name), " ", h("small", cost)], pay(name), { class: "option" }),
    ),
  );
}

/** @type {import("../../shared/view.js").Renderer<"point">} */
export function point(table, prompt, answer) {
  const character = table.get(`character/${prompt.character}`);
  if (character?.down && prompt.heal) return healing(table, prompt, answer);
  const { fallen = [], categories = CATEGORIES } = prompt;
  const held = character?.powers ?? [];
  const pick = pickFor(table, prompt);
  const { spends } = pick;
  const host = h("div", { class: "question-host" });

  /** @param {string} id */
  const isOpen = (id) => prompt.only_in?.[id]?.includes(pick.category) ?? true;

  /** @param {Partial<Pick>} change */
  function set(change) {
    Object.assign(pick, change);
    if (!(pick.targets ?? []).every(isOpen)) {
      toast(`A condition bars a ${titled(pick.category)} attack on that target.`);
      pick.targets = null;
    }
    redraw(host, draw());
  }

  const mostTargets = () =>
    spends.challenge?.as === "power" ? (spends.challenge.targets ?? 1) : prompt.most || Infinity;

  /** A power of the book has a skill of its own. */
  const namesSkill = () => pick.category !== "physical" && !spends.challenge?.category;

  /** @param {string} id */
  function aim(id) {
    const now = pick.targets ?? [];
    const targets = !pick.several ? [id] : now.includes(id) ? now.filter((one) => one !== id) : [...now, id];
    if (targets.length > mostTargets())
      return toast(mostTargets() > 1 ? `${mostTargets()} targets at most.` : "That power takes one target.");
    set({ targets: targets.length ? targets : null, flee: false });
  }

  /** @param {boolean} flee */
  function abstain(flee) {
    spends.dropChallenge();
    set({ targets: [], flee });
  }

  /** @param {Category} category */
  function choose(category) {
    if ((spends.challenge?.category ?? category) !== category) spends.dropChallenge();
    set({ category });
  }

  /** A challenge brings its category, and needs as many targets as it takes. @param {import("./spends.js").Spend} spend */
  function spent(spend) {
    if (spend !== spends.challenge) return set({});
    const aimed = pick.targets?.length && pick.targets.length <= mostTargets();
    set({
      category: spend.category ?? pick.category,
      several: spend.as === "power" ? mostTargets() > 1 : pick.several,
      targets: aimed ? pick.targets : null,
      flee: false,
    });
  }

  /** @param {import("../../shared/view.js").Sign} [sign] */
  function send(sign) {
    const { targets, category, flee } = pick;
    const intent = (targets?.length && pick.intent.trim()) || undefined;
    const skill = (targets?.length && namesSkill() && pick.skill) || undefined;
    answer({ targets, category, sign, intent, skill, flee: flee || undefined, ...spends.answer() });
  }

  /** @param {string} id */
  function target(id) {
    const place = pick.targets?.indexOf(id) ?? -1;
    const order = pick.several && place >= 0 && `${place + 1}. `;
    const notes = [
      prompt.bombs?.includes(id) && "may throw the Bomb",
      prompt.warded?.includes(id) && "warded",
      !isOpen(id) && `not ${titled(pick.category)}`,
      ...(table.get(`character/${id}`)?.conditions ?? []).map((one) => one.name),
    ].filter(Boolean);
    const label = pictured(
      table,
      id,
      order,
      who(table, id),
      notes.length > 0 && h("small", " ", notes.join(", ")),
    );
    return Object.assign(
      toggle(label, place >= 0, () => aim(id), id),
      { disabled: !isOpen(id) },
    );
  }

  function caption() {
    const { targets, flee, category } = pick;
    if (!targets) return "First a target, then your sign";
    const aimed = targets.length ? ["At ", whoAll(table, targets, 2)] : flee ? "Fleeing" : "At nobody";
    const how = [
      targets.length > 0 && category !== "physical" && !spends.challenge?.category && titled(category),
      ...spends.chosen.map((one) => spends.label(one)),
    ].filter(Boolean);
    return [aimed, how.length > 0 && [" (", h("b", how.join(", ")), ")"], ". Now your sign:"];
  }

  /** What the latest choice will do, in the room that one line takes. */
  function explanation() {
    if (pick.targets?.some((id) => prompt.warded?.includes(id)))
      return "Warded: first you spend 1 Willpower, and must win a Social challenge.";
    if (character?.automatic && !spends.touched && spends.all.length)
      return "Choose none of these, and this NPC spends as it sees fit.";
    return held.find((one) => one.name === spends.challenge?.name)?.summary;
  }

  function title() {
    const words = prompt.follow_up ? "Follow-up: point again" : "Point at someone";
    const pool = character?.blood?.pool;
    const left = (prompt.blood ?? 0) - spends.blood;
    return [words, pool != null && h("small", { class: "blood-left" }, ` Blood ${pool}, ${left} to spend`)];
  }

  /** As they stand before anything that goes with this pick. */
  function pools() {
    const shown = (character?.test_pools ?? []).filter((one) => one.category === pick.category);
    return shown.length > 0 && shown.map(({ label, total }) => `${label} ${total}`).join(" · ");
  }

  function draw() {
    const { targets, category, several, flee } = pick;
    const intent = h("input", {
      name: "intent",
      value: pick.intent,
      maxlength: 200,
      dir: "auto",
      autocomplete: "off",
      placeholder:
        category === "physical" ? "To injure, unless you say otherwise" : "What are you trying to do?",
      oninput: () => Object.assign(pick, { intent: intent.value }),
    });
    const signs = spends
      .signs(prompt.signs)
      .filter((sign) => prompt.only?.[sign]?.includes(category) ?? true);
    const finding = { character: prompt.character, among: () => prompt.targets, option: target, kept: pick };
    const crowd = prompt.targets.length > CROWD ? rivalFinder(table, finding) : null;
    const nobody = [
      toggle("Nobody", targets?.length === 0 && !flee, () => abstain(false)),
      toggle("Flee", flee, () => abstain(true)),
    ];
    // Powers need room under the targets, and these two fill the grid's last row.
    const snug = spends.all.length > 0 && !crowd;
    const few = () =>
      h(
        "div",
        { class: ["targets", snug && "snug"], role: "group", "aria-label": "Targets" },
        prompt.targets.map(target),
        snug && nobody,
      );
    const explained = explanation();
    return question(
      title(),
      pools(),
      crowd ? crowd.top : few(),
      !snug && h("div", { class: "segments" }, nobody),
      spends.buttons(held, spent),
      hindrances(table, prompt),
      selfControl(table, prompt),
      explained && h("p", { class: "muted small", dir: "auto" }, explained),
      categories.length > 1 &&
        h(
          "div",
          { class: "segments", role: "group", "aria-label": "Category" },
          categories.map((one) => toggle(titled(one), one === category, () => choose(one))),
        ),
      namesSkill() &&
        skillPicker(prompt.skills ?? [], pick.skill, (skill) => set({ skill }), character?.sheet?.abilities),
      fallen.length > 0 &&
        h(
          "details",
          { open: fallen.some((id) => targets?.includes(id)), "data-key": "fallen" },
          h("summary", `The fallen, who will relent (${fallen.length})`),
          h("div", { class: "targets", role: "group", "aria-label": "The fallen" }, fallen.map(target)),
        ),
      categories.length > 0 &&
        h(
          "details",
          { open: Boolean(pick.intent) || several },
          h("summary", prompt.most === 1 ? "Intent" : "Intent, or several targets"),
          field("Intent", intent),
          prompt.most !== 1 &&
            check("Several targets", several, (several) =>
              set({ several, targets: targets?.slice(0, 1) ?? null }),
            ),
        ),
      crowd?.rest,
      thumb(
        h("p", { class: "caption" }, caption()),
        signButtons(signs, send, !targets),
        button(
          allows(table).bids ? "No sign ahead: I’ll bid or relent" : "No sign ahead: I may relent",
          () => send(),
          { class: "quiet", disabled: !targets },
        ),
      ),
    );
  }

  set({});
  return host;
}
