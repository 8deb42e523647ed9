/** The Seats tab: players, Narrators and spectators. */

import { button, h, keyed, live } from "../../shared/dom.js";
import { joinLink } from "../../shared/links.js";
import { cast, connected } from "../cast/cast.js";
import { pickOne } from "../cast/picker.js";
import { ask, card, chip, hint, named, panel, row } from "../controls.js";
import { text } from "../inputs.js";
import { showTab } from "../tabs.js";
import { openJoinCards, printLink } from "./join.js";
import { linkBox } from "./link.js";
import { addressChoice, reachHelp } from "./reach.js";
import { openSpectators } from "./spectators.js";

/** @typedef {import("../../shared/table.js").Table} Table */

/** @param {Table} table */
const waiting = (table) => table.sections("seat").filter((one) => one.role === "player" && !one.character);

/** Says on every tab that someone has come with the code. @param {Table} table */
export function waitingNotice(table) {
  return live(
    table,
    () => waiting(table).map(({ id, name }) => ({ id, name })),
    ([first, ...rest]) =>
      first &&
      h(
        "div",
        { class: "alert call" },
        h(
          "p",
          { class: "grow" },
          named(first.name),
          rest.length ? ` and ${rest.length} more wait` : " waits",
          " for a character.",
        ),
        button("Seat", () => (rest.length ? showTab("Seats") : openAssign(table, first.id))),
      ),
  );
}

/** @param {Table} table */
export function seatsTab(table) {
  const players = () => cast(table).filter((one) => !one.sheet.npc);
  /** @param {() => {id: string}[]} seats */
  const list = (seats) =>
    keyed(
      table,
      () => seats().map((one) => one.id),
      (id) => seatLine(table, id),
    );
  const seated = live(
    table,
    () => ({ all: players().length, here: players().filter((one) => connected(table).has(one.id)).length }),
    ({ all, here }) =>
      all
        ? [
            h("p", `${here} of ${all} connected.`),
            row(
              button("Show join cards", () => openJoinCards(table), { class: "primary" }),
              printLink(table),
            ),
          ]
        : [
            hint("Each character gets a join card."),
            row(button("Add characters", () => showTab("Characters"))),
          ],
  );
  const byCode = live(
    table,
    () => joinLink(""),
    (link) =>
      hint(
        "Players can also open ",
        h("strong", link),
        " and enter the code ",
        h("strong", table.code),
        ". They wait here until you give them a character.",
      ),
  );
  const watching = live(
    table,
    () => table.get("presence")?.spectators ?? 0,
    (count) => h("p", `${count} watching.`),
  );
  return h(
    "div",
    { class: "columns" },
    card(
      "Players",
      list(() => waiting(table)),
      seated,
      byCode,
      row(button("Show the code", () => openCode(table))),
      addressChoice(table),
      reachHelp(table),
    ),
    card(
      "Narrators",
      list(() => table.sections("seat").filter((one) => one.role === "narrator")),
      row(
        button("Add a Narrator", () => openNewNarrator(table)),
        button("My link", () => showNarratorLink(table, "you", table.token)),
      ),
    ),
    card(
      "Spectators",
      watching,
      row(
        button("Show on a TV", () => openSpectators(table)),
        button("Cut them all off", () => openRevokeSpectators(table), { class: "quiet" }),
      ),
    ),
  );
}

/** @param {Table} table @param {string} id */
function seatLine(table, id) {
  const select = () => ({ ...table.get(`seat/${id}`), here: table.get("presence")?.seats.includes(id) });
  return live(table, select, ({ name, role, mine, here }) =>
    h(
      "div",
      { class: "row seat", role: "group", "aria-label": name },
      h(
        "p",
        { class: "grow" },
        named(name),
        " ",
        mine ? chip("You") : here ? chip("Connected", "good") : chip("Not connected", "warn"),
      ),
      role === "player" && button("Give a character", () => openAssign(table, id), { class: "primary" }),
      mine
        ? button("Rename", () => openRename(table), { class: "quiet" })
        : button(role === "player" ? "Turn away" : "Revoke", () => openRevoke(table, id), { class: "quiet" }),
    ),
  );
}

/** @param {Table} table @param {string} seat */
function openAssign(table, seat) {
  const free = cast(table).filter((one) => !connected(table).has(one.id));
  const character = pickOne(
    table,
    "Character",
    free.map((one) => one.id),
  );
  ask(
    table,
    `A character for ${table.get(`seat/${seat}`).name}`,
    "Give",
    () => table.send("seat.assign", { seat, character: character.read() }),
    character.el,
    hint(
      free.length
        ? "Its earlier card or link stops working."
        : "No character is free. Add one under Characters first.",
    ),
  );
}

/** @param {Table} table @param {string} seat */
function openRevoke(table, seat) {
  const send = () => table.send("seat.revoke", { seat });
  ask(
    table,
    `Revoke the link of ${table.get(`seat/${seat}`).name}?`,
    "Revoke",
    send,
    hint("It stops working at once."),
  );
}

/** @param {Table} table */
function openRevokeSpectators(table) {
  const about = hint(
    "Every TV is cut off and needs a new link. Anyone who knows the table's code can come back.",
  );
  ask(table, "Cut off all spectators?", "Cut them off", () => table.send("spectators.revoke"), about);
}

/** @param {Table} table */
function openRename(table) {
  const name = text("Your name, for the log", table.seat?.name, { required: true });
  ask(table, "Rename yourself", "Save", () => table.send("seat.rename", { name: name.read() }), name.el);
}

/** @param {Table} table */
function openNewNarrator(table) {
  const name = text("Their name, for the log", "", { required: true });
  const send = async () => {
    const { token } = await table.send("narrator.add", { name: name.read() });
    showNarratorLink(table, name.read(), token);
  };
  ask(table, "Add a Narrator", "Make their link", send, name.el);
}

/** @param {Table} table @param {string} name @param {string} token */
function showNarratorLink(table, name, token) {
  const about = hint("It opens every sheet and control. Keep it from players.");
  panel(table, `A Narrator's link for ${name}`, linkBox(table, "narrate", token), about);
}

/** @param {Table} table */
export function openCode(table) {
  const about = hint("Whoever scans this waits until you give them a character.");
  panel(
    table,
    "Join with the code",
    h("p", { class: "table-code" }, table.code),
    linkBox(table, "", table.code),
    about,
  );
}
