/** What an agent types: an offer to the pool, what they try, and a caption. */

import { field, h, live } from "../shared/dom.js";
import { toggle } from "../shared/prompts/parts.js";
import { abilitiesOf, thriller } from "./parts.js";

/** @typedef {import("./parts.js").Table} Table */
/** @typedef {import("./parts.js").Child} Child */

/** @param {Table} table @param {string} scene */
export const kindOf = (table, scene) => thriller(table, scene)?.kind ?? "siege";

/** Each kind of offer: its name, what its number counts, and an example of a reason. */
const KINDS = {
  ability: ["Ability", "Points", "I know their weak point"],
  civilian: ["Civilians", "Civilians", "The farmhands take the loft"],
  setting: ["Setting", "Uses", "We drag the pews against the door"],
  other: ["Other", "Points", "A crate of flares in the van"],
};

/**
 * A form that is sent once at a time, and empties `words` only when it has been accepted.
 * @param {HTMLInputElement} words @param {() => Promise<unknown>} send @param {...Child} children
 */
export function sending(words, send, ...children) {
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (form.hasAttribute("aria-busy")) return;
    form.setAttribute("aria-busy", "true");
    const sent = words.value;
    if ((await send()) !== null && words.value === sent) words.value = "";
    form.removeAttribute("aria-busy");
  }
  const form = h("form", { class: "stack lead-form", onsubmit }, children);
  return form;
}

export const line = () => h("input", { required: true, maxlength: 200, dir: "auto", autocomplete: "off" });

/** @param {number} worth */
const worthWords = (worth) =>
  worth < 1
    ? "In a Dust game, the team’s Investigative points count half."
    : `Each point is worth ${worth} here.`;

/**
 * @param {Table} table @param {string} scene @param {() => string} agent whose offer it is
 * @param {import("./parts.js").Telling} telling
 */
export function offerForm(table, scene, agent, telling) {
  /** @type {keyof typeof KINDS | null} */
  let picked = null;
  let ability = "";
  const why = line();
  const points = h("input", {
    type: "number",
    inputmode: "numeric",
    min: 1,
    max: 1000,
    value: 1,
    required: true,
  });
  const toOffer = () => table.get(`character/${agent()}`)?.to_offer;
  const submit = h("button", { class: "primary" }, "Offer it");
  const abilities = () => Object.entries(toOffer() ?? {}).filter(([, left]) => left);
  const allowed = () => thriller(table, scene)?.offers ?? [];
  const kind = () =>
    picked ?? (abilities().length || !allowed().includes("civilian") ? "ability" : "civilian");

  function draw() {
    submit.disabled = !toOffer();
    if (!toOffer())
      return h("p", { class: "muted" }, "No offer can be made while hidden, out of action or on a break.");
    const now = thriller(table, scene);
    const kinds = allowed().map((one) =>
      toggle(KINDS[one][0], one === kind(), () => {
        picked = one;
        points.value = "1";
        choices.refresh();
      }),
    );
    const options = abilities().map(([name, left]) => h("option", { value: name }, `${name} (${left})`));
    const notes = {
      ability: options.length
        ? now && now.worth !== 1 && worthWords(now.worth)
        : "No Investigative points are left to offer.",
      civilian: telling.civilians ?? "Each gives 1.",
      setting: `Each use gives 1. The team has ${now?.setting_left} left.`,
      other: "Say what it is worth. The Director decides.",
    };
    const select = h("select", { name: "ability", required: true, value: ability || undefined }, options);
    select.onchange = () => {
      ability = select.value;
    };
    why.placeholder = KINDS[kind()][2];
    return [
      kinds.length > 1 &&
        h("div", { class: "segments", role: "group", "aria-label": "Kind of offer" }, kinds),
      h(
        "div",
        { class: "row amounts" },
        kind() === "ability" && field("Ability", select),
        field(KINDS[kind()][1], points),
        notes[kind()] && h("p", { class: "muted small" }, notes[kind()]),
      ),
    ];
  }

  const choices = live(
    table,
    () => [kind(), toOffer(), allowed(), thriller(table, scene)?.setting_left],
    draw,
  );
  const send = () =>
    table.act(`${kindOf(table, scene)}.offer`, {
      scene,
      character: agent(),
      kind: kind(),
      ability: choices.querySelector("select")?.value,
      points: Number(points.value),
      why: why.value,
    });
  const form = sending(why, send, choices, field("How does it help?", why), submit);
  return Object.assign(form, { refresh: choices.refresh });
}

/** @param {Table} table @param {string} scene */
export function captionForm(table, scene) {
  const words = line();
  words.placeholder = "Tell the table, or type it";
  return sending(
    words,
    () => table.act(`${kindOf(table, scene)}.caption`, { scene, caption: words.value }),
    h("div", { class: "row caption-line" }, field("What did that mean?", words), h("button", "Show")),
  );
}

/** What I try, and with which ability. @param {Table} table @param {string} scene @param {string} me */
export function attemptForm(table, scene, me) {
  const words = line();
  words.placeholder = "Tell the table, or type it";
  /** @param {{action?: string, ability?: string}} what */
  const say = (what) => table.act(`${kindOf(table, scene)}.attempt`, { scene, ...what });
  function said() {
    const now = thriller(table, scene);
    if (now?.busy && now.latest)
      return { action: now.latest.action[now.agents_are], ability: now.latest.ability };
    return now?.attempts[me];
  }
  const choices = live(
    table,
    () => ({ ...said(), abilities: abilitiesOf(table, me).filter((one) => one.for_player) }),
    ({ action, ability, abilities }) => [
      action && h("q", { class: "why", dir: "auto" }, action),
      h(
        "div",
        { class: "abilities", role: "group", "aria-label": "Ability" },
        abilities.map(({ name, left }) =>
          toggle([h("bdi", name), ` ${left}`], name === ability, () => say({ ability: name }), name),
        ),
      ),
    ],
  );
  return sending(
    words,
    () => say({ action: words.value }),
    h("div", { class: "row caption-line" }, field("What do you try?", words), h("button", "Say it")),
    choices,
  );
}
