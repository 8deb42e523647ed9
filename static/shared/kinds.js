/** What the kinds of scene hand in to one page. A page fetches its own part of each kind, and no other's. */

import { KINDS } from "../kinds.js";
import { h } from "./dom.js";
import { learnPrompts } from "./prompts/index.js";

/** @template {{prompts?: import("./view.js").Renderers, screen: unknown}} Kind */
export class Kinds {
  /** @type {Map<string, Kind>} */
  #known = new Map();
  #page;
  #unknown;

  /** @param {"play" | "narrate" | "watch"} page @param {Kind} unknown stands in for a kind that this page lacks */
  constructor(page, unknown) {
    this.#page = page;
    this.#unknown = unknown;
  }

  /** The page's main module calls this, since it alone runs after every kind's share. */
  load() {
    /** The server packs each kind's share with the page. */
    const packed = /** @type {Record<string, {default: Kind}>} */ (Object(window).packed);
    for (const name of KINDS) {
      const kind = packed[`${name}/${this.#page}.js`].default;
      this.#known.set(name, kind);
      learnPrompts(name, kind.prompts ?? {});
    }
  }

  /** In the registry's order. */
  get all() {
    return [...this.#known.values()];
  }

  /** @param {{kind: string} | undefined} scene */
  of(scene) {
    return this.#known.get(scene?.kind ?? "") ?? this.#unknown;
  }
}

export const unknownKind = () =>
  h(
    "p",
    { class: "empty" },
    "This page cannot show this kind of scene. Reload it to get the latest version.",
  );
