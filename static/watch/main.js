/** The big screen. It has no controls. */

import { mountCount } from "../shared/count.js";
import { keepAwake } from "../shared/cues.js";
import { announce, h, keyed, live } from "../shared/dom.js";
import { joinLink, learnServer, qr } from "../shared/links.js";
import { nightOver } from "../shared/night.js";
import { statusLine } from "../shared/status.js";
import { connect } from "../shared/table.js";
import { timeoutCover } from "../shared/timeout.js";
import { leadTrack } from "../siege/watch.js";
import { brawl } from "./brawl.js";
import { follow } from "./following.js";

const SMALLEST_TEXT = 13;
/** In ems: a row's two signs and verdict, and the least and most that is left for each name. */
const [MIDDLE, NARROWEST, WIDEST] = [11, 4, 8];
const UPRIGHT_ROW = 17;

await learnServer();
const table = connect();
const liveliest = follow(table, new URLSearchParams(location.search).get("scene"));
const followed = () => (nightOver(table) ? "" : liveliest());
const address = () => joinLink("").replace(/^https?:\/\/|\/$/g, "");

function invitation() {
  return h(
    "div",
    { class: "invitation" },
    h(
      "div",
      { class: "stack" },
      live(
        table,
        () => nightOver(table),
        (over) => over && h("h2", { class: "curtain-call" }, over),
      ),
      h("p", { class: "muted" }, "Scan to join, or go to"),
      h("p", { class: "address" }, address()),
      h("p", { class: "muted" }, "and give the code"),
      h("p", { class: "code" }, table.code),
    ),
    qr(table, joinLink("", table.code), "QR code to join this table"),
  );
}

function heading() {
  const scene = table.get(`scene/${followed()}`);
  return {
    name: scene?.name ?? table.get("table")?.name ?? "Lay On",
    stage: scene?.turn > 0 && `Turn ${scene.turn}`,
    code: scene && table.code,
  };
}

/** @param {string} key */
function show(key) {
  const id = key.slice("scene/".length);
  if (!id) return invitation();
  return table.get(key).kind === "siege" ? leadTrack(table, id) : brawl(table, id);
}

/** The width in ems of a row in which no name need break in mid-word. @param {HTMLElement} board */
function rowWidth(board) {
  const words = [...board.querySelectorAll(".side .name")].flatMap((name) =>
    String(name.textContent)
      .split(/[\s-]/)
      .map((word) => word.length * (name.matches(".long") ? 0.44 : 0.62)),
  );
  const names = 2 * Math.min(Math.max(NARROWEST, ...words), WIDEST);
  return board.matches(".upright") ? Math.max(names + 2, UPRIGHT_ROW) : names + MIDDLE;
}

/** Make the board's text as large as its frame allows, in as many columns as serves that best. */
function fit() {
  const frame = document.querySelector(".fit");
  const board = /** @type {HTMLElement | null} */ (frame?.firstElementChild);
  if (!frame || !board) return;
  const groups = board.querySelectorAll(".group").length;
  board.className = `board ${innerWidth < innerHeight ? "upright" : "across"}`;
  const row = rowWidth(board);
  for (let size = innerHeight * 0.06; size > SMALLEST_TEXT; size *= 0.94) {
    const room = Math.floor(frame.clientWidth / (size * row));
    board.style.setProperty("font-size", `${size}px`);
    board.style.setProperty("column-count", String(Math.min(groups, room) || 1));
    if ((room || !groups) && board.offsetHeight <= frame.clientHeight) return;
  }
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
      h("h1", { dir: "auto" }, name),
      stage && h("p", { class: "turn" }, stage),
      code && h("p", { class: "join muted" }, `${address()} · `, h("strong", code)),
    ]),
  ),
  h("main", statusLine(table), stage, timeoutCover(table, followed, stage)),
);
mountCount(table);
keepAwake(table);

new MutationObserver(fit).observe(stage, { childList: true, subtree: true });
addEventListener("resize", fit);
// Time alone can make another scene the liveliest.
setInterval(() => table.dispatchEvent(new Event("change")), 1000);
table.addEventListener("news", (event) => {
  const { scene, kind, text } = /** @type {CustomEvent} */ (event).detail;
  if (scene === followed() && !["timeout", "resume", "count"].includes(kind)) announce(text);
});
