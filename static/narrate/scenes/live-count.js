/** The live count. The server has no timers, so it is this page that calls it on three (T4). */

import { toast } from "../../shared/dom.js";
import { load, save } from "../../shared/storage.js";

/** @typedef {import("../../shared/table.js").Table} Table */

/** A phone that slept through its count must not call it on waking. */
const TOO_LATE = 2000;

/** @returns {number} */
export const countSeconds = () => load("count") ?? 3;

/** @param {number} seconds */
export const setCountSeconds = (seconds) => save("count", seconds);

/** Resolves when the count is over, whether or not it was called. @param {Table} table @param {string} scene */
export async function countToThree(table, scene) {
  const seen = table.seq;
  let stopped = false;
  // A timeout ends the count for good, even if it is lifted before three.
  const watch = () => {
    stopped ||= Boolean(table.latest.table?.paused || table.latest[`scene/${scene}`]?.paused);
  };
  table.addEventListener("change", watch);
  const count = await table.act("count.start", { scene, seconds: countSeconds() });
  if (count) await new Promise((done) => setTimeout(done, count.ends_at - table.now()));
  table.removeEventListener("change", watch);
  if (!count || stopped) return;
  if (table.status !== "live" || table.now() > count.ends_at + TOO_LATE) {
    return toast("This screen lost touch during the count, so it was not called.");
  }
  // `stale` is the happy ending: everyone answered in time.
  await table
    .send("call_it", { scene, seen })
    .catch(({ code, message }) => code === "stale" || toast(message));
}
