/** The Narrator's control view. */

import { keepAwake } from "../shared/awake.js";
import { connect } from "../shared/connect.js";
import { mountCount } from "../shared/count.js";
import { button, h, live } from "../shared/dom.js";
import { learnServer } from "../shared/links.js";
import { statusLine } from "../shared/status.js";
import { charactersTab } from "./cast/list.js";
import { rest } from "./controls.js";
import { kinds } from "./kinds.js";
import { logPanel } from "./log.js";
import { nightTab } from "./night/night.js";
import { scenesTab } from "./scenes/board.js";
import { followed } from "./scenes/following.js";
import { openCode } from "./seats/door.js";
import { recallAddress, watchForPhones } from "./seats/reach.js";
import { seatsTab, waitingNotice } from "./seats/seats.js";
import { addTab, showTab, stage, tabBar } from "./tabs.js";
import { alerts, timeoutButton } from "./timeouts.js";

kinds.load();
await learnServer();
const table = /** @type {import("../shared/view.js").NarratorTable} */ (connect());
const top = h("header", statusLine(table));
document.querySelector("#loading")?.replaceWith(top);
table.addEventListener("change", start);

function start() {
  if (table.seat?.role !== "narrator") return;
  table.removeEventListener("change", start);
  // A count in someone else's room must not hold up this Narrator's screen.
  table.heeds = (item) => item.scene === followed(table);
  recallAddress();
  watchForPhones(table);
  keepAwake(table);
  mountCount(table, { choosing: () => false });

  const name = live(
    table,
    () => table.get("table").name,
    (name) => {
      document.title = `${name} · Narrator · Lay On`;
      return h("bdi", name);
    },
  );
  const code = live(
    table,
    () => table.joinCode,
    (code) =>
      button(code || "Closed", () => openCode(table), {
        class: "quiet code",
        "aria-label": code ? `Table code ${code}` : "The door is closed",
      }),
  );
  top.append(
    h("div", { class: "bar" }, h("h1", name), code, tabBar, timeoutButton(table)),
    alerts(table),
    waitingNotice(table),
  );

  // On a phone a dialog's Close lies over Timeout, so a double tap on one must not reach the other.
  addEventListener("close", () => top.querySelectorAll("[data-key=timeout]").forEach(rest), true);

  // On a wide screen the log stands beside every tab; on a narrow one it is a tab of its own.
  const log = logPanel(table);
  const logTab = h("div");
  const aside = h("aside");
  const wide = matchMedia("(min-width: 70rem)");
  const placeLog = () => {
    if (wide.matches && logTab.isConnected) showTab("Scenes");
    (wide.matches ? aside : logTab).append(log);
  };
  wide.addEventListener("change", placeLog);
  addTab("Scenes", scenesTab(table));
  addTab("Characters", charactersTab(table));
  addTab("Seats", seatsTab(table));
  addTab("Log", logTab);
  addTab("Night", nightTab(table));
  top.after(h("div", { class: "house" }, stage, aside));
  placeLog();
  showTab("Scenes");
  // A new table is ready for its first name. A phone's keyboard would hide the steps, so not there.
  if (wide.matches && !table.sections("character").length) stage.querySelector("input")?.focus();
  new ResizeObserver(() =>
    document.documentElement.style.setProperty("--top", `${top.offsetHeight}px`),
  ).observe(top);
}
