/** What the questions are built from. */

import { button, h } from "../dom.js";
import { CATEGORIES } from "../sheet.js";
import { titled } from "../signs.js";

/** @typedef {import("../table.js").Table} Table */
/** @typedef {import("../dom.js").Child} Child */
/** @typedef {import("../view.js").Category} Category */

/** Names are never cut, as two may differ only at the end. A long one gets smaller type or more room. @param {string} name */
export const isLong = (name) => name.length > 28;

/** A name that keeps its own direction in a sentence. @param {string} name */
export const named = (name) => h("bdi", { class: ["name", isLong(name) && "long"] }, name);

/** One listener, however many names are shown. @this {Table} */
function followNames() {
  for (const shown of document.querySelectorAll("bdi[data-who]")) {
    const id = shown.getAttribute("data-who") ?? "";
    if (shown.textContent !== this.name(id)) shown.replaceWith(who(this, id));
  }
}

/** It follows a new name, an alias or hiding by itself. @param {Table} table @param {string} id */
export function who(table, id) {
  const shown = named(table.name(id));
  shown.dataset.who = id;
  table.addEventListener("change", followNames);
  return shown;
}

/** In what a scene shows of its past. @param {Table} table @param {{departed?: Record<string, string>}} scene @param {string} id */
export const whoIn = (table, { departed }, id) => (departed?.[id] ? named(departed[id]) : who(table, id));

/** "Ada, Bram and Cole". @param {Table} table @param {string[]} ids */
export function whoAll(table, ids, most = 6) {
  const names =
    ids.length > most
      ? [...ids.slice(0, most - 1).map((id) => who(table, id)), `${ids.length - most + 1} more`]
      : ids.map((id) => who(table, id));
  return names.map((name, place) => [place === 0 ? "" : place === names.length - 1 ? " and " : ", ", name]);
}

/** @param {Child} title @param {Child} hint @param {...Child} children */
export function question(title, hint, ...children) {
  return h(
    "div",
    { class: "question stack" },
    h("div", h("h2", { tabindex: -1 }, title), hint && h("p", { class: "muted" }, hint)),
    children,
  );
}

/** The buttons that answer, kept under the thumb. @param {...Child} children */
export const thumb = (...children) => h("div", { class: "thumb stack" }, children);

/** A button that stays down. @param {Child} label @param {boolean} on @param {() => void} flip @param {string} [key] */
export const toggle = (label, on, flip, key) => button(label, flip, { "aria-pressed": on, "data-key": key });

/** @param {Category} chosen @param {(category: Category) => void} choose */
export function categoryPicker(chosen, choose) {
  return h(
    "div",
    { class: "segments", role: "group", "aria-label": "Category" },
    CATEGORIES.map((one) => toggle(titled(one), one === chosen, () => choose(one))),
  );
}

/** @param {string} label @param {boolean} checked @param {(on: boolean) => void} set */
export function check(label, checked, set) {
  const box = h("input", { type: "checkbox", name: label, checked, onchange: () => set(box.checked) });
  return h("label", { class: "check" }, box, label);
}
