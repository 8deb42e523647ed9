/** A character's portrait, or else their initials. Its size is `--face`. */

import { h } from "./dom.js";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {{character: string, name: string, id?: string, large?: boolean}} Sitter */

const RETRY = 15_000;
const ARTICLE = /^(the|an?)$/i;

/** Each picture that was asked for, by its path. @type {Map<string, {url?: string, ready: Promise<string>}>} */
const pictures = new Map();
/** They are fetched one at a time, so that on a slow line they never crowd out a throw. */
let line = Promise.resolve("");

/** "Ilse Varga" is IV, "The Sheriff" is S, and "Ghoul 12" is G12. @param {string} name */
export function initials(name) {
  const all = name.match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}'’-]*/gu) ?? [name];
  const words = all.length > 1 && ARTICLE.test(all[0]) ? all.slice(1) : all;
  const ends = words.length > 1 ? [words[0], words[words.length - 1]] : words;
  return ends.map((word) => (/^\d\d?$/.test(word) ? word : [...word][0].toUpperCase())).join("");
}

/** From the name alone, so that an alias has a colour of its own. @param {string} name */
const hue = (name) => [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0) * 47) % 360, 0);

/** @param {Table} table @param {string} path */
function fetched(table, path) {
  const known = pictures.get(path);
  if (known) return known;
  line = line.then(async () => {
    const blob = await table
      .fetch(path, { priority: "low", signal: AbortSignal.timeout?.(RETRY) })
      .then((response) => (response.ok ? response.blob() : null))
      .catch(() => null);
    if (blob) picture.url = URL.createObjectURL(blob);
    else setTimeout(() => pictures.delete(path), RETRY);
    return picture.url ?? "";
  });
  /** @type {{url?: string, ready: Promise<string>}} */
  const picture = { ready: line };
  pictures.set(path, picture);
  return picture;
}

/** Follows the table by itself, so that a list need not be drawn again for a new picture. */
class Face extends HTMLElement {
  /** @type {Table | undefined} */
  table;
  /** @type {() => Sitter} */
  sitter = () => ({ character: "", name: "" });
  #path = "";

  refresh = () => {
    const { character, name, id, large } = this.sitter();
    if (this.dataset.initials !== initials(name)) this.dataset.initials = initials(name);
    this.style.setProperty("--hue", String(hue(name)));
    const path = id
      ? `/api/tables/${this.table?.code}/portraits/${character}/${id}${large ? "?size=large" : ""}`
      : "";
    // The old face goes at once: the new name may be an alias.
    if (path !== this.#path) this.replaceChildren();
    this.#path = path;
    if (!path || !this.table || this.firstChild) return;
    /** @param {string} src */
    const show = (src) =>
      src && path === this.#path && !this.firstChild && this.append(h("img", { src, alt: "" }));
    const { url, ready } = fetched(this.table, path);
    if (url) show(url);
    else ready.then(show);
  };

  connectedCallback() {
    this.table?.addEventListener("change", this.refresh);
    this.refresh();
  }

  disconnectedCallback() {
    this.table?.removeEventListener("change", this.refresh);
  }
}
customElements.define("lay-face", Face);

/** A portrait, and beside it whatever names it. @param {Table} table @param {string} character @param {...import("./dom.js").Child} words */
export const pictured = (table, character, ...words) =>
  h("span", { class: "pictured" }, portrait(table, character), h("span", words));

/**
 * It goes beside a name, and so is hidden from screen readers. `alias` is for a player or a Narrator, to see what others do.
 * With `knownAs`, it shows only while they still go by that name.
 * @param {Table} table @param {string} character @param {{large?: boolean, alias?: boolean, knownAs?: string}} [options]
 */
export function portrait(table, character, { large, alias, knownAs } = {}) {
  const face = new Face();
  face.table = table;
  face.sitter = () => {
    const one = table.get(`character/${character}`);
    if (knownAs && knownAs !== one?.name) return { character, large, name: knownAs };
    return alias
      ? { character, large, name: one?.alias ?? "?", id: one?.alias_portrait }
      : { character, large, name: one?.name ?? "?", id: one?.portrait };
  };
  face.setAttribute("aria-hidden", "true");
  return face;
}
