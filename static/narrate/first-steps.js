/** What a table with no scene shows: the three steps to a first turn. */

import { button, h, live } from "../shared/dom.js";
import { named } from "../shared/prompts/parts.js";
import { cast, connected } from "./cast/cast.js";
import { openCharacter } from "./cast/desk.js";
import { quickAdd } from "./cast/quick-add.js";
import { card, hint, row } from "./controls.js";
import { kinds } from "./kinds.js";
import { openImport } from "./roster/import.js";
import { openJoinCards, printLink } from "./seats/join.js";
import { openSpectators } from "./seats/spectators.js";
import { showTab } from "./tabs.js";

const LISTED = 12;

/** @param {import("../shared/view.js").NarratorTable} table */
export function firstSteps(table) {
  const players = () => cast(table).filter((one) => !one.sheet.npc);
  const typed = live(
    table,
    () => ({
      count: cast(table).length,
      some: cast(table)
        .slice(0, LISTED)
        .map(({ id, name }) => ({ id, name })),
    }),
    ({ count, some }) =>
      count > 0 &&
      row(
        count > LISTED
          ? button(`All ${count} characters`, () => showTab("Characters"))
          : some.map(({ id, name }) => button(named(name), () => openCharacter(table, id))),
      ),
  );
  const progress = () => ({
    any: cast(table).length > 0,
    players: players().length,
    seated: players().filter((one) => connected(table).has(one.id)).length,
  });
  const seating = live(table, progress, ({ players, seated }) => [
    hint(
      players > 0 && `${seated} of ${players} connected. `,
      "Each player scans their character's card. You can answer for anyone who has no phone.",
    ),
    row(
      button("Show join cards", () => openJoinCards(table), {
        class: players && !seated && "primary",
        disabled: !players,
      }),
      players > 0 && printLink(table),
      button("Show on a TV", () => openSpectators(table)),
    ),
  ]);
  const openers = kinds.all.flatMap((kind) => kind.opener ?? []);
  const playing = live(table, progress, ({ any, seated }) =>
    row(
      openers.map(({ words, open }, place) =>
        button(words, () => open(table), { class: seated && !place && "primary", disabled: !any }),
      ),
    ),
  );
  return h(
    "div",
    { class: "stack steps" },
    card(
      "Type in the characters",
      quickAdd(table),
      typed,
      row(
        hint("Have them in a file?"),
        button("Import a roster", () => openImport(table)),
      ),
    ),
    card("Seat the players", seating),
    card("Play", hint(openers.map(({ about }) => about).join(" ")), playing),
  );
}
