/** A character for someone who waits: the one that they wrote, a free one, or a new one. */

import { button, h, live, toast } from "../../shared/dom.js";
import { named } from "../../shared/prompts/parts.js";
import { proposalView, simpleSheet } from "../../shared/simple-sheet.js";
import { cast, connected, matching } from "../cast/cast.js";
import { pickOne } from "../cast/picker.js";
import { ask, command, fold, form, hint, panel } from "../controls.js";
import { text } from "../inputs.js";
import { premise } from "../premise.js";

/** @typedef {import("../../shared/view.js").NarratorTable} Table */
/** @typedef {import("../../shared/wire.js").ProposalView} Proposal */

/** What this seat has written, while it awaits an answer. @param {Table} table @param {string} seat */
export function offered(table, seat) {
  const proposal = table.get(`seat/${seat}`)?.proposal;
  return proposal?.declined === null ? proposal : undefined;
}

/** They may mean the character that is here already. @param {Table} table @param {Proposal} proposal */
export const hasNamesake = (table, { name }) =>
  matching(cast(table), name).some((one) => one.name.length === name.length);

/** @param {Table} table @param {string} seat @param {Proposal} proposal */
export const approval = (table, seat, proposal) =>
  command("Approve", () => table.act("proposal.approve", { seat, proposal: proposal.id }), {
    class: "primary go",
    wary: true,
  });

/** @param {Table} table @param {string} seat */
export function proposalCard(table, seat) {
  const select = () => {
    const proposal = table.get(`seat/${seat}`)?.proposal;
    return proposal && { proposal, namesake: hasNamesake(table, proposal) };
  };
  return live(table, select, (shown) => {
    if (!shown) return null;
    const { proposal, namesake } = shown;
    if (proposal.declined !== null)
      return hint(named(proposal.name), " was turned down. They can try again.");
    return h(
      "div",
      { class: "stack tight" },
      proposalView(proposal),
      namesake && hint("A character here has this name already. Approving makes a second."),
      h(
        "div",
        { class: "segments" },
        approval(table, seat, proposal),
        button("Change", () => openWrite(table, seat, proposal)),
        button("Turn down", () => openDecline(table, seat, proposal)),
      ),
    );
  });
}

/** @param {Table} table @param {string} seat */
export function openSeat(table, seat) {
  const free = cast(table).filter((one) => !connected(table).has(one.id));
  const character = pickOne(
    table,
    "Character",
    free.map((one) => one.id),
  );
  character.el.onchange = () => table.dispatchEvent(new Event("change"));
  const stillFree = untaken(table, character.read);
  const give = form(
    "Give",
    () => table.send("seat.assign", { seat, character: character.read(), shown: stillFree.shown() }),
    character.el,
    stillFree.el,
    hint("Its earlier card or link stops working."),
  );
  const sheet = simpleSheet(table);
  const make = form("Make and give", () => write(table, seat, sheet), sheet.el);
  const ways = offered(table, seat)
    ? [free.length > 0 && fold("Give one that is here", give), fold("Make a new one", make)]
    : free.length
      ? [give, fold("Make a new one", make)]
      : make;
  const title = `A character for ${table.get(`seat/${seat}`).name}`;
  whileWaiting(table, seat, panel(table, title, proposalCard(table, seat), ways));
}

/** Says so if somebody has taken the chosen character since the list was made. @param {Table} table @param {() => string} chosen */
function untaken(table, chosen) {
  const before = table.sections("seat").filter((one) => one.character);
  function select() {
    const seats = table.sections("seat");
    const given = seats.find((one) => one.character === chosen() && !before.some(({ id }) => id === one.id));
    const waiting = seats.filter((one) => one.role === "player" && !one.character);
    return {
      player: given?.name ?? (connected(table).has(chosen()) && "Somebody"),
      shown: Object.fromEntries(waiting.map(({ id }) => [`seat/${id}`, { character: null }])),
    };
  }
  return premise(
    table,
    select,
    ({ player }) =>
      player &&
      h("p", { class: "heed" }, named(player), " has just taken this character, and would be cut off."),
  );
}

/** @param {Table} table @param {string} seat @param {ReturnType<typeof simpleSheet>} sheet */
const write = async (table, seat, sheet) => table.send("seat.write", { seat, ...(await sheet.read()) });

/** @param {Table} table @param {string} seat @param {Proposal} proposal */
function openWrite(table, seat, proposal) {
  const sheet = simpleSheet(table, proposal);
  const send = () => write(table, seat, sheet);
  whileWaiting(table, seat, ask(table, `Change ${proposal.name}`, "Approve as changed", send, sheet.el));
}

/** @param {Table} table @param {string} seat @param {Proposal} proposal */
function openDecline(table, seat, proposal) {
  const word = text("A word to the player");
  const send = () => table.send("proposal.decline", { seat, proposal: proposal.id, word: word.read() });
  const about = hint("They can change it and send it again.");
  whileWaiting(table, seat, ask(table, `Turn down ${proposal.name}?`, "Turn down", send, word.el, about));
}

/** Closes a dialog once any Narrator has seated the player or turned them away, and says which. @param {Table} table @param {string} id @param {HTMLDialogElement} box */
function whileWaiting(table, id, box) {
  const { name } = table.get(`seat/${id}`);
  function follow() {
    const seat = table.get(`seat/${id}`);
    if (!box.open || (seat && !seat.character)) return;
    box.close();
    toast(seat ? `${name} now plays ${table.name(seat.character)}.` : `${name} was turned away.`);
  }
  table.addEventListener("change", follow);
  box.addEventListener("close", () => table.removeEventListener("change", follow));
}
