/** Every house rule, on one screen. */

import { button, h, live, toast } from "../../shared/dom.js";
import { editionOf } from "../../shared/edition.js";
import { cast } from "../cast/cast.js";
import { pickMany } from "../cast/picker.js";
import { ask, hint, row } from "../controls.js";
import { choice, healthTrack, number, tick, watchChanges } from "../inputs.js";
import { sameEdition } from "../premise.js";
import { guard } from "../unsaved.js";
import { openEdition } from "./edition.js";

const IN_ANY_EDITION = ["siege_wounds", "count_ms"];

/** @param {import("../../shared/view.js").NarratorTable} table */
export function openHouseRules(table) {
  const now = table.get("table").rules;
  const edition = editionOf(table);
  const apart = edition.house_rules.includes("mind_limit");
  /** @type {[typeof now.equal_totals, string][]} */
  const equalTotals = [
    ["draw", "A draw: both lose their bids"],
    ["defender", "The defender wins"],
  ];
  const seconds = { min: 0.1, max: 5, step: "any", required: true };
  const count = number("Seconds in the count of three", now.count_ms / 1000, seconds);
  count.el.querySelector("input")?.setAttribute("inputmode", "decimal");
  const rules = {
    mob_limit: number(
      apart ? "Most Physical attackers against one" : "Most attackers against one",
      now.mob_limit,
      { min: 1, max: 10, required: true },
    ),
    mind_limit: number("Most Mental attackers, and most Social", now.mind_limit, {
      min: 1,
      max: 10,
      required: true,
    }),
    shooter_limit: number("Most shooters, apart from those", now.shooter_limit, {
      min: 1,
      max: 100,
      placeholder: "Empty: they count with the rest",
    }),
    equal_totals: choice("Equal totals in a tie", equalTotals, now.equal_totals),
    blocks: tick("Blocks", now.blocks, "An Ability can cancel a retest"),
    overbids: tick("Overbids", now.overbids, `Twice the opponent's ${edition.words.total} earns a new throw`),
    negative_traits: tick("Negative Traits", now.negative_traits, "A bid can name an opponent's weakness"),
    free_strike_back: tick(
      "Free strike back",
      now.free_strike_back,
      "A defender's first blow takes no action",
    ),
    siege_wounds: tick(
      "Wounds count in sieges, contests and tests",
      now.siege_wounds,
      "Hurt and Shaken each add 1 Difficulty",
    ),
    only_fitting: tick("Only fitting retests", now.only_fitting, "Leadership cannot retest a punch"),
    players_throw: tick(
      "Players throw their simple tests",
      now.players_throw,
      edition.allows.soak_tests
        ? "Otherwise the server throws at once for soaking and staking"
        : "Otherwise the server throws at once for staking",
    ),
    count_ms: {
      el: count.el,
      read: () => Math.round(1000 * Number(count.read())),
    },
  };
  const track = healthTrack(edition, now.track);
  const changed = watchChanges({ ...rules, track });
  const followers = ownTracks(table);
  const send = async () => {
    const follow = (/** @type {string} */ character) =>
      table.send("character.edit", { character, full: { track: null } });
    if (Object.keys(changed()).length) await table.send("table.edit", { rules: changed() });
    await Promise.all(followers.read().map(follow));
    toast("House rules hold from the next turn.");
  };
  const changeEdition = () => {
    if (Object.keys(changed()).length) return toast("Save or cancel these changes first.");
    box.close();
    openEdition(table);
  };
  const box = ask(
    table,
    "House rules",
    "Save",
    send,
    sameEdition(table),
    row(h("b", { class: "grow" }, edition.name), button("Change the edition", changeEdition)),
    Object.entries(rules).map(
      ([name, rule]) => [...edition.house_rules, ...IN_ANY_EDITION].includes(name) && rule.el,
    ),
    h("h3", "Health track"),
    hint("Levels of each kind, for sheets with no track of their own."),
    track.el,
    followers.el,
  );
  guard(box, () => Object.keys(changed()).length + followers.read().length > 0);
}

/** Who the table's track does not reach, and which of them should follow it. @param {import("../../shared/view.js").NarratorTable} table */
function ownTracks(table) {
  const owners = () => cast(table).filter((one) => one.full.track);
  let chosen = pickMany(table, []);
  const el = live(
    table,
    () => owners().map((one) => [one.id, one.name]),
    ({ length }) => {
      chosen = pickMany(table, owners(), chosen.read());
      if (!length) return hint("Every sheet follows this track.");
      const who =
        length === 1
          ? "One sheet has a track of its own, so this one does not reach it. Tick it to follow the table."
          : `${length} sheets have a track of their own, so this one does not reach them. Tick those that should follow the table.`;
      return [h("p", { class: "heed" }, who), chosen.el];
    },
  );
  return { el, read: () => chosen.read() };
}
