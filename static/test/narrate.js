/** Simple, static and Virtue tests in the control view. A brawl draws their questions. */

import { testBout } from "../brawl/bout.js";
import { hint } from "../narrate/controls.js";
import { lookAt } from "../narrate/scenes/following.js";
import { h, live } from "../shared/dom.js";
import { openTest, openTestOfMany } from "./calling.js";

/** @typedef {import("../shared/view.js").NarratorTable} Table */

/** @param {Table} table @param {string} id */
function testAt(table, id) {
  const scene = table.get(`scene/${id}`);
  return scene?.kind === "test" ? scene : undefined;
}

/** @param {import("../shared/wire.js").WholeTestSection} test */
function terms({ virtue, difficulty }) {
  if (virtue) return `${virtue}, against a provocation of ${difficulty}.`;
  return difficulty === null ? "A simple test." : `A static challenge against ${difficulty}.`;
}

/** @type {import("../narrate/kinds.js").DeskKind} */
export default {
  screen: (table, id, pace) => [
    pace,
    live(
      table,
      () => testAt(table, id),
      (test) =>
        test &&
        (test.undone
          ? hint("It was taken back.")
          : [
              hint(terms(test)),
              test.tests.map((one) => one.signs && h("div", { class: "group" }, testBout(table, test, one))),
            ]),
    ),
  ],
  asked: { throw: "to throw", retest: "may retest" },
  title: () => "A test",
  between: (table) => [
    { words: "Test several", open: () => openTestOfMany(table, [], (scene) => lookAt(table, scene)) },
  ],
  forCharacter: (table, character, then) => [{ words: "Test", open: () => openTest(table, character, then) }],
  result(table, id) {
    const tests = testAt(table, id)?.tests ?? [];
    const passed = tests.filter((one) => one.passed).length;
    if (tests.length > 1) return `${passed} of ${tests.length} passed`;
    return tests.length ? (passed ? "Passed" : "Failed") : "No result";
  },
};
