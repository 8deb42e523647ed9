/** What goes with a pick: switches, Blood, a power as the challenge, the stake. Each is one tap (V2, V7, V9). */

import { button, h, toast } from "../../shared/dom.js";

/** @typedef {import("../../shared/wire.js").PowerOffer} PowerOffer */
/** @typedef {Pick<import("../../shared/wire.js").PointQuestion, "blood" | "boost" | "heal" | "uses" | "powers" | "stake">} Offer */
/** @typedef {PowerOffer & {as: "use" | "boost" | "heal" | "stake" | "power", key: string}} Spend */
/** @typedef {import("../../shared/wire.js").PowerView} Held */
/** @typedef {import("../../shared/view.js").Sign} Sign */

/** @param {Spend} spend @param {number} steps */
const bloodFor = ({ blood = 0, step_blood = 0 }, steps) => (steps ? blood + step_blood * (steps - 1) : 0);

/** A pick has one challenge, so these put each other out. @param {Spend} spend */
const isChallenge = (spend) => spend.as === "power" || spend.as === "stake";

const EACH_A_BLOOD = { blood: 1, step_blood: 1 };

/** "Boost", or "Boost ×2". @param {string} name @param {number} steps */
export const stepped = (name, steps) => (steps > 1 ? `${name} ×${steps}` : name);

/** A long word gets smaller type, so that a third of a phone holds it whole. @param {string} name */
export const powerName = (name) => h("bdi", { class: /\S{11}/.test(name) && "long-word" }, name);

export class Spends {
  /** The steps of each that is on, oldest first. @type {Map<Spend, number>} */
  #on = new Map();
  #limit = 0;
  /** Until then an NPC on automatic chooses for itself. */
  touched = false;

  /** @param {Offer} offer @param {Spends} [before] what was chosen under an earlier offer */
  constructor({ blood = 0, boost, heal, uses = [], powers = [], stake }, before) {
    /** @param {Spend["as"]} as @param {PowerOffer} one @returns {Spend} */
    const spend = (as, one) => ({ ...one, as, key: `${as} ${one.name}` });
    this.#limit = blood;
    this.all = [
      ...uses.map((one) => spend("use", one)),
      ...(boost ? [spend("boost", { name: "Boost", most: boost, ...EACH_A_BLOOD })] : []),
      ...(heal ? [spend("heal", { name: "Heal", most: heal, ...EACH_A_BLOOD })] : []),
      ...(stake ? [spend("stake", { name: "The heart", category: "physical" })] : []),
      ...powers.map((one) => spend("power", one)),
    ];
    this.touched = before?.touched ?? false;
    for (const [old, steps] of before ? before.#on : []) {
      const same = this.all.find((one) => one.key === old.key);
      if (same && this.#fits(same, steps)) this.#on.set(same, steps);
      else toast(`${old.name} is no longer on offer.`);
    }
  }

  get chosen() {
    return [...this.#on.keys()];
  }

  /** The power that is named, or the stake. */
  get challenge() {
    return this.chosen.find(isChallenge);
  }

  get blood() {
    return [...this.#on].reduce((sum, [one, steps]) => sum + bloodFor(one, steps), 0);
  }

  /** @param {Spend} spend @param {number} steps */
  #fits(spend, steps) {
    const others = this.blood - bloodFor(spend, this.#on.get(spend) ?? 0);
    return steps <= (spend.most ?? 1) && others + bloodFor(spend, steps) <= this.#limit;
  }

  /** With the Bomb, if something that is on brings it. @param {readonly Sign[]} usual @returns {Sign[]} */
  signs(usual) {
    return this.chosen.some((one) => one.bomb) && !usual.includes("bomb") ? [...usual, "bomb"] : [...usual];
  }

  dropChallenge() {
    if (this.challenge) this.#on.delete(this.challenge);
  }

  /** On, then a step higher while there is Blood for it, then off. @param {Spend} spend */
  tap(spend) {
    this.touched = true;
    const steps = this.#on.get(spend);
    if (steps)
      return void (this.#fits(spend, steps + 1) ? this.#on.set(spend, steps + 1) : this.#on.delete(spend));
    if (isChallenge(spend)) this.dropChallenge();
    for (const [one, held] of this.#on) {
      if (this.#fits(spend, 1) || !bloodFor(one, held)) continue;
      this.#on.delete(one);
      toast(`${one.name} is off: only ${this.#limit} Blood can be spent now.`);
    }
    this.#on.set(spend, 1);
  }

  /** @param {Spend} spend */
  label(spend) {
    return stepped(spend.name, this.#on.get(spend) ?? 0);
  }

  /** @param {Held[]} held the character's powers, for their costs @param {(spend: Spend) => void} tapped */
  buttons(held, tapped) {
    /** @param {Spend} spend */
    const one = (spend) =>
      button(
        [powerName(this.label(spend)), " ", h("small", this.#price(spend, held))],
        () => {
          this.tap(spend);
          tapped(spend);
        },
        { class: "option", "aria-pressed": this.#on.has(spend), "data-key": spend.key },
      );
    return (
      this.all.length > 0 &&
      h("div", { class: "extras", role: "group", "aria-label": "Blood and powers" }, this.all.map(one))
    );
  }

  /** @param {Spend} spend @param {Held[]} held */
  #price(spend, held) {
    if (spend.as === "stake") return "Stake them";
    const steps = this.#on.get(spend) ?? 1;
    if (spend.as === "boost" || spend.as === "heal") return `${bloodFor(spend, steps)} Blood`;
    const power = held.find((one) => (one.switch ?? one.name) === spend.name);
    return steps > 1
      ? `${steps} of ${spend.most}`
      : power?.cost || power?.discipline || (spend.blood ? `${spend.blood} Blood` : "");
  }

  /** The fields of an answer. */
  answer() {
    if (!this.touched) return {};
    /** @param {Spend["as"]} as */
    const of = (as) => [...this.#on].filter(([one]) => one.as === as);
    const scaled = [...of("use"), ...of("power")].filter(([, steps]) => steps > 1);
    return {
      use: of("use").map(([one]) => one.name),
      boost: of("boost")[0]?.[1],
      heal: of("heal")[0]?.[1],
      power: of("power")[0]?.[0].name,
      stake: of("stake").length > 0 || undefined,
      times: scaled.length ? Object.fromEntries(scaled.map(([one, steps]) => [one.name, steps])) : undefined,
    };
  }
}
