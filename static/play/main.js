/** The player's page. Nothing here is modal, so the safety stop is always one tap away. */

import { keepAwake } from "../shared/awake.js";
import { connect } from "../shared/connect.js";
import { mountCount } from "../shared/count.js";
import { cue } from "../shared/cues.js";
import { announce, button, h, live } from "../shared/dom.js";
import { editionOf } from "../shared/edition.js";
import { healthTrack, onlyAnAgent, vitals } from "../shared/sheet.js";
import { statusLine } from "../shared/status.js";
import { timeoutCover, timeoutOver } from "../shared/timeout.js";
import { asking, openPrompts } from "./asking.js";
import { closeOnBack } from "./back.js";
import { errands } from "./errands.js";
import { kinds } from "./kinds.js";
import { aboutMe, inMyScene, me, myScene, sceneToStop } from "./me.js";
import { morePanel } from "./more.js";
import { safetyStop } from "./safety.js";
import { sheetPanel } from "./sheet.js";
import { story } from "./story.js";

/** @typedef {import("./kinds.js").Panel} Panel */

kinds.load();
const table = connect();
table.heeds = (item) => inMyScene(table, item);

/** @type {Panel | null} */
let showing = null;
const noteInHistory = closeOnBack(() => show(null));

const playing = h("div", { class: "playing" }, story(table, show), asking(table));
const stage = h(
  "div",
  { class: "stage" },
  playing,
  timeoutCover(table, () => sceneToStop(table), playing),
);
const panel = h("div", { class: "panel", hidden: true });
/** @param {string} words @param {Panel} leaf */
const tab = (words, leaf) =>
  button(words, () => show(showing === leaf ? null : leaf), { "aria-pressed": false });
const sheetTab = tab("Sheet", sheetPanel);
/** @type {Map<Panel | null, HTMLElement>} */
const tabs = new Map().set(sheetPanel, sheetTab).set(morePanel, tab("More", morePanel));

/** @param {Panel | null} leaf */
function show(leaf) {
  const left = showing;
  showing = leaf;
  noteInHistory(Boolean(leaf));
  stage.hidden = Boolean(leaf);
  panel.hidden = !leaf;
  for (const [own, tab] of tabs) tab.setAttribute("aria-pressed", String(own === leaf));
  panel.replaceChildren(
    ...(leaf
      ? [
          backButton(),
          h(
            "div",
            { class: "leaf" },
            leaf(table, () => show(null), show),
          ),
        ]
      : []),
  );
  if (leaf) panel.querySelector("button")?.focus();
  else tabs.get(left)?.focus();
}

function backButton() {
  return live(
    table,
    () => openPrompts(table).length > 0,
    (asked) =>
      button(asked ? "← You are awaited" : "← Back to play", () => show(null), {
        class: ["back", asked ? "primary" : "quiet"],
        "data-key": "back",
      }),
  );
}

function nameplate() {
  const character = me(table);
  const name = character?.name ?? table.seat?.name ?? "Lay On";
  document.title = character ? `${name} · Lay On` : "Lay On";
  sheetTab.hidden = !character;
  return [
    h("h1", { dir: "auto" }, name),
    character &&
      (onlyAnAgent(character.sheet)
        ? h("span", { class: "health" }, vitals(character.sheet))
        : healthTrack(editionOf(table), character)),
  ];
}

const { stop, warning } = safetyStop(table);
document.querySelector("#loading")?.replaceWith(
  h(
    "header",
    h(
      "div",
      { class: "nameplate grow" },
      live(table, () => [me(table), table.seat], nameplate),
    ),
    [...tabs.values()],
    stop,
  ),
  h("main", warning, statusLine(table), errands(table), stage, panel),
);
mountCount(table, {
  onBeat: (beat) => cue(beat === 3 ? "reveal" : "beat"),
  choosing: () => openPrompts(table).length > 0,
});
keepAwake(table);
addEventListener("keydown", (event) => event.key === "Escape" && show(null));

let stopped = false;
let place = "";
table.addEventListener("change", () => {
  const now = Boolean(timeoutOver(table, sceneToStop(table)));
  if (now && !stopped) {
    show(null);
    cue("timeout");
  }
  stopped = now;
  // A panel that has no tab starts something, and gives way to a scene or a turn that starts first.
  const [was, scene] = [place, myScene(table)];
  place = scene ? `${scene.id} ${scene.busy}` : "";
  if (showing && !tabs.has(showing) && place && place !== was) show(null);
});

table.onNews((item) => {
  const saidElsewhere = ["timeout", "resume", "count"].includes(item.kind);
  if (!saidElsewhere && (aboutMe(table, item) || inMyScene(table, item))) announce(item.text);
});
