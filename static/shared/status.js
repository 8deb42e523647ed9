/** Says when the screen cannot be trusted: no connection, no store, or a link that was revoked. */

import { h, live } from "./dom.js";

/** @type {Record<string, string>} */
const TROUBLE = {
  connecting: "Connecting…",
  reconnecting: "Reconnecting… Check that you are on the hall’s Wi-Fi. Nothing is lost.",
  away: "The server cannot save just now. Play goes on by itself when it can.",
};

/** A line for the top of the page. It is empty while all is well. @param {import("./table.js").Table} table */
export function statusLine(table) {
  const state = () => (table.status === "live" && table.get("node")?.store === false ? "away" : table.status);
  /** @param {string} now */
  const draw = (now) => {
    if (now === "revoked") explainRevoked();
    return TROUBLE[now] && h("p", { class: ["trouble", now] }, TROUBLE[now]);
  };
  return h("div", { class: "status-line", role: "status" }, live(table, state, draw));
}

function explainRevoked() {
  document.body.replaceChildren(
    h(
      "main",
      { class: "farewell stack" },
      h("h1", h("span", { role: "alert" }, "This link no longer works")),
      h(
        "p",
        "The seat may have moved to another phone, or the table may be gone. Ask a Narrator for a new card, or join with the table’s code.",
      ),
      h("a", { class: "button primary big", href: "/" }, "Go to the lobby"),
    ),
  );
}
