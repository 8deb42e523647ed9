/** A pack of stock NPCs, from one number (P8). */

import { button, live, toast } from "../../shared/dom.js";
import { allows } from "../../shared/edition.js";
import { ask, hint } from "../controls.js";
import { across, choice, number, text } from "../inputs.js";

/** @typedef {import("../../shared/view.js").NarratorTable} Table */

/** Only in an edition that has them. @param {Table} table */
export const stockButton = (table) =>
  live(
    table,
    () => allows(table).stock,
    (stock) => stock && button("Stock NPCs", () => openStock(table)),
  );

/** @param {Table} table */
function openStock(table) {
  const name = text("Name", "Thug", { required: true });
  const rating = number("Rating, 1 to 5", 2, { min: 1, max: 5, required: true });
  const count = number("How many", 3, { min: 1, max: 50, required: true });
  const specialities = text("Specialities", "", {
    placeholder: "Skills or Disciplines, with commas between",
  });
  const scenes = table.sections("scene").filter((one) => one.can_join && !one.fleeting);
  const scene = choice(
    "They join",
    [["", "No scene"], ...scenes.map((one) => /** @type {[string, string]} */ ([one.id, one.name]))],
    scenes.length === 1 && scenes[0].has_blows ? scenes[0].id : "",
  );
  async function send() {
    const { characters } = await table.send("character.stock", {
      name: name.read(),
      rating: rating.read(),
      count: count.read(),
      specialities: specialities
        .read()
        .split(",")
        .map((one) => one.trim())
        .filter(Boolean),
      scene: scene.read() || null,
    });
    // A misspelt Discipline passes for a skill, so say which each became.
    const { abilities = {}, disciplines = {} } = table.get(`character/${characters[0]}`)?.sheet ?? {};
    const has = [
      ...Object.entries(disciplines).map((one) => `the Discipline ${one.join(" ")}`),
      ...Object.entries(abilities).map((one) => `the skill ${one.join(" ")}`),
    ];
    toast(`Made ${characters.length}${has.length ? `, with ${has.join(", ")}` : ""}.`);
  }
  ask(
    table,
    "Stock NPCs",
    "Make them",
    send,
    across(rating, count),
    hint(
      "Every pool is twice the rating, health is the rating, and they have no Willpower. You point for them, and the table answers all else.",
    ),
    name.el,
    specialities.el,
    hint(
      "As many as the rating. Each is +5 to a skill, or a Discipline at that level. Firearms brings a pistol, and Melee a knife.",
    ),
    scenes.length > 0 && scene.el,
  );
}
