/** Starting a private challenge for a character. */

import { panel } from "../../narrate/controls.js";
import { closeWhen } from "../../narrate/scenes/awaited.js";
import { challengePanel } from "../challenging.js";

/** @param {import("../../shared/view.js").NarratorTable} table @param {string} character @param {(scene: string) => void} then */
export function openChallenge(table, character, then) {
  const box = panel(
    table,
    `A challenge by ${table.name(character)}`,
    challengePanel(table, character, "A private duel. It takes nobody out of a scene.", (scene) => {
      box.close();
      then(scene);
    }),
  );
  closeWhen(table, box, () => !table.get(`character/${character}`));
}
