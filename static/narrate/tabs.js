/** One tab shows at a time. The others are off the page, so they cost nothing and keep what was typed. */

import { button, h } from "../shared/dom.js";

/** @type {Map<string, {content: HTMLElement, tab: HTMLElement}>} */
const tabs = new Map();

export const stage = h("main");
export const tabBar = h("nav", { "aria-label": "Control view" });

/** @param {string} name @param {HTMLElement} content */
export function addTab(name, content) {
  const tab = button(name, () => showTab(name), { "data-tab": name });
  tabs.set(name, { content, tab });
  tabBar.append(tab);
}

/** @param {string} name */
export function showTab(name) {
  for (const [other, { content, tab }] of tabs) {
    tab.setAttribute("aria-current", String(other === name));
    if (other === name && !stage.contains(content)) stage.replaceChildren(content);
  }
  scrollTo(0, 0);
}
