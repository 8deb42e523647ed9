/** The big screen. It has no controls. */

import { keepAwake } from "../shared/awake.js";
import { connect } from "../shared/connect.js";
import { mountCount } from "../shared/count.js";
import { announce, h, keyed, live } from "../shared/dom.js";
import { learnServer } from "../shared/links.js";
import { nightOver } from "../shared/night.js";
import { statusLine } from "../shared/status.js";
import { timeoutCover } from "../shared/timeout.js";
import { fitted, turnPages } from "./fit.js";
import { follow } from "./following.js";
import { address, intervals } from "./interval.js";
import { kinds } from "./kinds.js";

kinds.load();
await learnServer();
const table = connect();
const query = new URLSearchParams(location.search);
const liveliest = follow(table, query.get("scene"), query.get("with"));
const followed = () => (nightOver(table) ? "" : liveliest());
const interval = intervals(table, query.get("scene"));

function heading() {
  const scene = table.get(`scene/${followed()}`);
  return {
    name: scene?.name ?? table.get("table")?.name ?? "Lay On",
    stage: scene && kinds.of(scene).stage?.(table, followed()),
    code: scene && table.joinCode,
  };
}

/** @param {string} key */
function show(key) {
  const id = key.slice("scene/".length);
  if (!id) return interval();
  return kinds.of(table.get(`scene/${id}`)).screen(table, id);
}

const stage = h(
  "div",
  { class: "stage" },
  keyed(table, () => (table.get("table") ? [`scene/${followed()}`] : []), show),
);
document.querySelector("#loading")?.replaceWith(
  h(
    "header",
    live(table, heading, ({ name, stage, code }) => [
      fitted("title", h("div", h("h1", { dir: "auto" }, name), stage && h("p", { class: "turn" }, stage))),
      code && h("p", { class: "join muted" }, `${address()} · `, h("strong", code)),
    ]),
  ),
  h("main", statusLine(table), stage, timeoutCover(table, followed, stage)),
);
mountCount(table);
keepAwake(table);
turnPages();

// Time alone can make another scene the liveliest.
setInterval(() => table.dispatchEvent(new Event("change")), 1000);
table.onNews(({ scene, kind, text }) => {
  if (scene === followed() && !["timeout", "resume", "count"].includes(kind)) announce(text);
});
