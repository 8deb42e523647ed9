/** The control view's buttons and dialogs. */

import { button, dialog, h, live, toast } from "../shared/dom.js";
import { isLong } from "../shared/prompts/parts.js";

/** @typedef {import("../shared/view.js").NarratorTable} Table */
/** @typedef {import("../shared/dom.js").Child} Child */

const DOUBLE_TAP = 400;
const SLOW = 1200;

/** Keep a `command` deaf for the length of a double tap. @param {Element} el */
export function rest(el) {
  el.setAttribute("aria-disabled", "true");
  setTimeout(() => el.removeAttribute("aria-disabled"), DOUBLE_TAP);
}

/** This part of a form has just changed, so a tap that is already on its way must not send it. @param {Element} part */
export function holdBack(part) {
  part.dispatchEvent(new Event("moved", { bubbles: true }));
}

/**
 * A button that sends something, and takes no second tap until that is done. A `wary` one also ignores the
 * tail of a double tap on whatever stood in its place before.
 * @param {Child} label @param {() => unknown} run @param {Record<string, any>} [props]
 */
export function command(label, run, { wary = false, ...props } = {}) {
  const el = button(
    label,
    async () => {
      if (el.hasAttribute("aria-disabled")) return;
      el.setAttribute("aria-disabled", "true");
      try {
        await run();
      } finally {
        rest(el);
      }
    },
    props,
  );
  if (wary) rest(el);
  return el;
}

/** A dialog. It covers the page's Timeout button, so it has its own. @param {Table} table @param {string} title @param {...Child} children */
export function panel(table, title, ...children) {
  const box = dialog(title, ...children);
  box.querySelector("h2")?.classList.toggle("long", isLong(title));
  const stop = live(
    table,
    () => table.get("table").paused,
    (paused) =>
      paused
        ? h("span", { class: "chip warn" }, "Timeout")
        : command("Timeout", () => table.act("timeout"), { class: "danger" }),
  );
  // Last in the order of focus, so that opening a dialog and pressing Enter never stops the table.
  box.querySelector(".dialog-head")?.append(stop);
  return box;
}

/** A line that says so while work that is passed to `during` takes long. */
export function waiting() {
  const el = h("p", { class: "heed", role: "status" });
  /** @template T @param {Promise<T>} work */
  async function during(work) {
    const slow = setTimeout(() => el.replaceChildren("Waiting for the server. Nothing is lost."), SLOW);
    el.classList.add("sending");
    try {
      return await work;
    } finally {
      clearTimeout(slow);
      el.classList.remove("sending");
      el.replaceChildren();
    }
  }
  return { el, during };
}

/**
 * A form that is sent once at a time, and keeps what was typed if it is refused. A moot `premise` in it bars it.
 * @param {string} verb @param {() => Promise<unknown>} send @param {...Child} children
 */
export function form(verb, send, ...children) {
  const refusal = h("p", { class: "error", role: "alert", dir: "auto" });
  const submit = h("button", { type: "submit", class: "primary" }, verb);
  const wait = waiting();
  const foot = h("div", { class: "send" }, refusal, wait.el, submit);
  /** What is typed while the form is on its way would be dropped when it arrives. @param {boolean} inert */
  const freeze = (inert) => {
    for (const part of el.children) if (part !== foot) part.toggleAttribute("inert", inert);
  };
  let [sending, settling] = [false, 0];
  function bar() {
    if (sending || settling || el.querySelector(".moot")) submit.setAttribute("aria-disabled", "true");
    else submit.removeAttribute("aria-disabled");
  }
  /** @param {Event} event */
  function onmoved({ target }) {
    settling++;
    bar();
    setTimeout(() => {
      settling--;
      bar();
    }, DOUBLE_TAP);
    const part = /** @type {Element} */ (target);
    if (part.matches(".moot")) queueMicrotask(() => part.scrollIntoView({ block: "nearest" }));
  }
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (submit.hasAttribute("aria-disabled")) return;
    sending = true;
    bar();
    refusal.textContent = "";
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    freeze(true);
    try {
      await wait.during(send());
    } catch (error) {
      refusal.textContent = /** @type {Error} */ (error).message;
      if (!el.isConnected) toast(refusal.textContent);
    }
    freeze(false);
    if (document.activeElement === document.body) focused?.focus({ preventScroll: true });
    sending = false;
    bar();
  }
  const el = h("form", { class: "stack", onsubmit, onmoved }, children, foot);
  bar();
  // The browser cannot point at a bad value inside a closed fold.
  el.addEventListener(
    "invalid",
    (event) => /** @type {Element} */ (event.target).closest("details")?.setAttribute("open", ""),
    true,
  );
  return el;
}

/**
 * A form in a dialog, which closes once `send` is accepted.
 * @param {Table} table @param {string} title @param {string} verb @param {() => Promise<unknown>} send @param {...Child} children
 */
export function ask(table, title, verb, send, ...children) {
  const box = panel(
    table,
    title,
    form(verb, () => send().then(() => box.close()), ...children),
  );
  return box;
}

/** @param {string} title @param {...Child} children */
export const card = (title, ...children) => h("section", { class: "card stack" }, h("h2", title), children);

/** @param {string} title @param {...Child} children */
export const fold = (title, ...children) =>
  h("details", { class: "fold" }, h("summary", title), h("div", { class: "stack" }, children));

/** @param {...Child} children */
export const hint = (...children) => h("p", { class: "muted small" }, children);

/** @param {...Child} children */
export const row = (...children) => h("div", { class: "row" }, children);

/** @param {Child} words @param {string} [tone] */
export const chip = (words, tone) => h("span", { class: ["chip", tone] }, words);
