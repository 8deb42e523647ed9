/** The Seats tab: players, Narrators and spectators. */

import { button, h, keyed, live } from "../../shared/dom.js";
import { named } from "../../shared/prompts/parts.js";
import { cast, connected } from "../cast/cast.js";
import { card, chip, hint, row } from "../controls.js";
import { showTab } from "../tabs.js";
import {
  openNewNarrator,
  openRename,
  openRevoke,
  openRevokeSpectators,
  showNarratorLink,
} from "./dialogs.js";
import { doorCard, shutOut, waiting } from "./door.js";
import { openJoinCards, printLink } from "./join.js";
import { addressChoice, reachHelp } from "./reach.js";
import { openSpectators } from "./spectators.js";
import { approval, hasNamesake, offered, openSeat, proposalCard } from "./walk-ins.js";

/** @typedef {import("../../shared/view.js").NarratorTable} Table */

const CROWD = 4;

/** A proposal that is longer is read in a dialog, so that a stranger cannot fill the bar. */
const AT_A_GLANCE = 110;

/** Says on every tab that someone has come with the code. @param {Table} table */
export function waitingNotice(table) {
  function select() {
    const all = waiting(table);
    const proposal = all.length === 1 ? offered(table, all[0].id) : undefined;
    return {
      first: all.slice(0, 1).map(({ id, name }) => ({ id, name }))[0],
      more: all.length - 1,
      written: all.filter(({ id }) => offered(table, id)).length,
      proposal: proposal && !hasNamesake(table, proposal) ? proposal : undefined,
    };
  }
  return live(table, select, ({ first, more, written, proposal }) => {
    if (!first) return null;
    const held = proposal?.lines.join(" · ") ?? "";
    const brief = proposal && (first.name + proposal.name + held).length <= AT_A_GLANCE && proposal;
    const who = h("bdi", { class: "name newcomer" }, first.name);
    const words = more
      ? [who, ` and ${more} more wait for a character.`, written > 0 && h("small", `To approve: ${written}`)]
      : brief
        ? [who, " would play ", named(brief.name), ".", h("small", { dir: "auto" }, held)]
        : [who, written ? " has written a character." : " waits for a character."];
    return h(
      "div",
      { class: "alert call waiting" },
      h("p", { class: "grow" }, words),
      row(
        brief && approval(table, first.id, brief),
        button("Seat", () => (more ? showTab("Seats") : openSeat(table, first.id))),
        more >= CROWD && shutOut(table),
      ),
    );
  });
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
  const unread = (/** @type {string} */ seat) => Number(Boolean(offered(table, seat)));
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
      seated,
      doorCard(table),
      list(() => waiting(table).sort((a, b) => unread(b.id) - unread(a.id))),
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
  return live(table, select, ({ name, role, mine, here, proposal }) =>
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
      role === "player" &&
        button("Give a character", () => openSeat(table, id), { class: !proposal && "primary" }),
      mine
        ? button("Rename", () => openRename(table), { class: "quiet" })
        : button(role === "player" ? "Turn away" : "Revoke", () => openRevoke(table, id), { class: "quiet" }),
      proposal && h("div", { class: "offered" }, proposalCard(table, id)),
    ),
  );
}
