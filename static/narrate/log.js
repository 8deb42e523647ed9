/** The log, newest first: each result with its totals and the rule applied. */

import { h, keyed, live, toast } from "../shared/dom.js";
import { struckOut, undoneIn } from "../shared/undone.js";
import { command } from "./controls.js";

/** @typedef {import("../shared/view.js").NarratorTable} Table */
/** @typedef {import("../shared/gate.js").News} News */

const PAGE = 60;
const clock = new Intl.DateTimeFormat(undefined, { hour: "2-digit", minute: "2-digit" });

/** @param {Table} table */
export function logPanel(table) {
  /** What each change told, by its `seq`. @type {Map<number, News[]>} */
  const told = new Map();
  /** The names of scenes that are over. @type {Map<string | undefined, string>} */
  const closed = new Map();
  /** @param {number} seq */
  function sceneOf(seq) {
    const id = itemsOf(seq).find((item) => item.scene)?.scene;
    return table.get(`scene/${id}`)?.name ?? closed.get(id);
  }
  /** @type {News[]} */
  let taken = [];
  let most = PAGE;
  let whole = false;
  let undone = undoneIn([]);

  /** @param {News[]} items */
  function take(items) {
    /** @type {Map<number, News[]>} */
    const changes = new Map();
    for (const item of items) changes.set(item.seq, [...(changes.get(item.seq) ?? []), item]);
    for (const [seq, news] of changes) if (news.length > (told.get(seq)?.length ?? 0)) told.set(seq, news);
    for (const item of items) if (item.kind === "closed" && item.name) closed.set(item.scene, item.name);
    undone = undoneIn([...told.values()].flat());
  }
  function changes() {
    if (taken !== table.news) {
      // After a long absence or a restored store, what is held here no longer joins up with the news.
      const [first] = table.news;
      if (
        !first ||
        told.get(first.seq)?.[0].at !== first.at ||
        [...told.keys()].some((seq) => seq > table.seq)
      ) {
        told.clear();
        whole = false;
      }
      taken = table.news;
      take(taken);
    }
    return [...told.keys()].sort((a, b) => b - a);
  }
  const scope = h("select", { "aria-label": "Show the log of", onchange: () => refresh() });
  const scopes = live(
    table,
    () =>
      table
        .sections("scene")
        .filter((one) => !one.fleeting)
        .map(({ id, name }) => ({ id, name })),
    (scenes) => {
      const chosen = scope.value;
      const options = [{ id: "", name: "Everything" }, ...scenes];
      scope.replaceChildren(
        ...options.map(({ id, name }) => h("option", { value: id, selected: id === chosen }, name)),
      );
      scope.hidden = !scenes.length;
      return null;
    },
  );
  /** @param {number} seq */
  const itemsOf = (seq) => (told.get(seq) ?? []).filter((item) => !scope.value || item.scene === scope.value);
  const shown = () => changes().filter((seq) => itemsOf(seq).length);

  const list = keyed(
    table,
    () =>
      shown()
        .slice(0, most)
        .map(
          (seq) =>
            `${seq} ${itemsOf(seq).length} ${scope.value} ${itemsOf(seq).some(undone)} ${sceneOf(seq)}`,
        ),
    (key) => {
      const seq = Number.parseInt(key, 10);
      return entry(sceneOf(seq), itemsOf(seq), undone);
    },
  );
  const more = live(
    table,
    () => shown().length > most || !(whole || told.has(1)),
    (any) => any && command("Older", older),
  );
  function refresh() {
    list.refresh();
    more.refresh();
  }
  async function older() {
    const showing = Math.min(shown().length, most);
    most = showing + PAGE;
    try {
      if (shown().length < most && !whole) {
        // The oldest change is asked for again, as only its last items may be here.
        const oldest = changes().at(-1) ?? table.seq;
        const page = async (/** @type {number} */ before) => {
          const response = await table.fetch(`/api/tables/${table.code}/news?before=${before}&limit=200`);
          const body = await response.json();
          if (!response.ok) throw new Error(body.message);
          take(body.news);
          return body.news.length;
        };
        await page(oldest + 1);
        if (changes().at(-1) === oldest) whole = !(await page(oldest));
      }
    } catch {
      toast("Older news did not arrive. Try again in a moment.");
    }
    refresh();
  }
  return h(
    "section",
    { class: "log stack", "aria-label": "Log" },
    h("div", { class: "row spread" }, h("h2", "Log"), scope, scopes),
    h(
      "div",
      { class: "entries", tabindex: 0, role: "group", "aria-label": "Entries, newest first" },
      list,
      more,
    ),
  );
}

/**
 * All that one command led to, in the order it happened.
 * @param {string | undefined} scene its name @param {News[]} items @param {(item: News) => boolean} undone
 */
function entry(scene, items, undone) {
  return h(
    "div",
    { class: "entry" },
    h("p", { class: "when" }, clock.format(items[0].at), scene && [" · ", h("bdi", scene)]),
    items.map((item) =>
      h(
        "p",
        { "data-kind": item.kind },
        undone(item) ? struckOut(item.text) : item.text,
        (item.kind === "timeout" || item.kind === "resume") && item.by && [" (", h("bdi", item.by), ")"],
        item.rule && [" ", h("span", { class: "rule", title: `Rule ${item.rule}` }, item.rule)],
      ),
    ),
  );
}
