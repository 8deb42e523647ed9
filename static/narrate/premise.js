/** What a dialog stands on. It follows the table, and goes with the command as `shown` for the server to check. */

import { h, live } from "../shared/dom.js";
import { holdBack } from "./controls.js";

/** @typedef {import("../shared/view.js").NarratorTable} Table */
/** @typedef {import("../shared/lookups.js").Shown} Shown */

/**
 * A part of a `form` that says how things stand. While `select` gives a sentence instead, the form says that and cannot be sent.
 * @template {{shown?: Shown, [more: string]: unknown}} T
 * @param {EventTarget} table @param {() => T | string} select @param {(now: T) => import("../shared/dom.js").Child} [draw]
 */
export function premise(table, select, draw = () => null) {
  /** @type {Shown | undefined} */
  let shown;
  const el = h("div", { class: "premise stack tight", role: "status" });
  el.append(
    live(table, select, (now) => {
      const moot = typeof now === "string";
      el.classList.toggle("moot", moot);
      if (el.isConnected) holdBack(el);
      if (moot) return h("p", { class: "error", dir: "auto" }, now);
      shown = now.shown;
      return draw(now);
    }),
  );
  return { el, shown: () => shown };
}

/** For a dialog about one character. @param {Table} table @param {string} id */
export const stillCast = (table, id) =>
  premise(table, () => (table.get(`character/${id}`) ? {} : "This character has been removed.")).el;

/** For a form whose boxes are those of one edition. @param {Table} table */
export function sameEdition(table) {
  const edition = () => table.get("table").rules.edition;
  const opened = edition();
  return premise(table, () =>
    edition() === opened ? {} : "The edition has been changed. Close this, and open it again.",
  ).el;
}

export const SCENE_CLOSED = "This scene has been closed.";

/**
 * For a form that sends only what was changed in it. `source` is what it was filled from, or nothing once its scene has gone.
 * @param {Table} table @param {() => unknown} source
 */
export function sharedEdit(table, source) {
  const opened = JSON.stringify(source());
  const words =
    "Another Narrator has changed this since you opened it. Save sends only the boxes that you change.";
  return premise(
    table,
    () => (source() ? { moved: JSON.stringify(source()) !== opened } : SCENE_CLOSED),
    ({ moved }) => moved && h("p", { class: "heed" }, words),
  ).el;
}
