/** Finding one among forty, to point at or challenge: a recent opponent, a face, or a search by name. */

import { h, live } from "../shared/dom.js";
import { matches, toldAs } from "../shared/search.js";

/** @typedef {import("../shared/table.js").Table} Table */

/** More than these are sorted and can be searched, and go below the other choices so as not to bury them. */
export const CROWD = 8;
const RECENT = 4;

/** Those whom a character has faced under their present names, the latest first. @param {Table} table @param {string | null | undefined} character */
function faced(table, character) {
  const met = table.news.flatMap((item) => {
    if (item.kind !== "settled") return [];
    const both = [item.attacker, item.defender];
    if (!both.some((id) => id === character)) return [];
    return both.filter((id) => id !== character && toldAs(item.text, table.name(id)));
  });
  return [...new Set(met.reverse())];
}

/**
 * `top` has the search, and what it finds or else the recent opponents. `rest` has everyone else.
 * @param {Table} table
 * @param {object} finding
 * @param {string | null | undefined} finding.character who is looking
 * @param {() => string[]} finding.among
 * @param {(id: string) => HTMLElement} finding.option the button that chooses one
 * @param {{sought: string}} finding.kept what is typed, which outlasts this finder
 * @param {() => unknown} [finding.marks] whatever else the buttons show
 */
export function rivalFinder(table, { character, among, option, kept, marks }) {
  const search = h("input", {
    type: "search",
    name: "sought",
    value: kept.sought,
    dir: "auto",
    autocomplete: "off",
    enterkeyhint: "done",
    "aria-label": "Find a name",
    placeholder: "Find a name, or see below",
    oninput,
    onkeydown,
  });

  function oninput() {
    kept.sought = search.value;
    near.refresh();
    rest.refresh();
  }

  /** Enter takes the only one found, and puts a phone's keyboard away. @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    const [first, second] = near.querySelectorAll("button");
    first?.focus();
    if (kept.sought.trim() && !second && first?.getAttribute("aria-pressed") === "false") first.click();
  }

  function select() {
    const all = [...among()].sort((a, b) =>
      table.name(a).localeCompare(table.name(b), undefined, { numeric: true }),
    );
    const sought = Boolean(kept.sought.trim());
    const crowded = sought || all.length > CROWD;
    const recent = crowded ? faced(table, character).filter((id) => all.includes(id)) : [];
    const first = sought ? all.filter((id) => matches(table.name(id), kept.sought)) : recent.slice(0, RECENT);
    const others = sought ? [] : all.filter((id) => !first.includes(id));
    return { sought, crowded, first, others, names: all.map((id) => table.name(id)), marks: marks?.() };
  }

  /** @param {string} label @param {string[]} ids */
  const group = (label, ids) =>
    ids.length > 0 && h("div", { class: "targets", role: "group", "aria-label": label }, ids.map(option));
  /** @param {string} words */
  const heading = (words) => h("p", { class: "eyebrow" }, words);

  const near = live(table, select, ({ sought, crowded, first }) => {
    search.hidden = !crowded;
    if (!sought) return first.length > 0 && [heading("Recent opponents"), group("Recent opponents", first)];
    return (
      group("Targets", first) || h("p", { class: "empty", role: "status" }, "Nobody here has that name.")
    );
  });
  const rest = live(table, select, ({ first, others }) => [
    first.length > 0 && others.length > 0 && heading("Everyone else"),
    group("Targets", others),
  ]);
  return { top: [search, near], rest };
}
