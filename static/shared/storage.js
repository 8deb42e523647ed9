/** What this browser keeps between visits. Storage may be off or full; play goes on without it. */

const PREFIX = "layon.";

/** @param {string} key @returns {any} */
export function load(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** Nil forgets the key. @param {string} key @param {unknown} value */
export function save(key, value) {
  try {
    if (value == null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {}
}

/** Everything under `family/`, oldest first. One key an item, so that two tabs never overwrite each other. @param {string} family */
export function loadAll(family) {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(`${PREFIX}${family}/`))
      .map((key) => load(key.slice(PREFIX.length)))
      .filter(Boolean)
      .sort((a, b) => a.at - b.at);
  } catch {
    return [];
  }
}

/** @typedef {{token: string, page: string, table: string, code: string, name: string, at: number}} SavedSeat */

/** The seats that this browser has held, latest first. @returns {SavedSeat[]} */
export const savedSeats = () => loadAll("seat").reverse();

/** @param {Omit<SavedSeat, "at">} seat */
export function saveSeat(seat) {
  // Every visit to watch makes a new token, and a player has one seat at a table.
  for (const old of savedSeats()) if (old.page === seat.page && old.code === seat.code) forgetSeat(old.token);
  save(`seat/${seat.token}`, { ...seat, at: Date.now() });
}

/** @param {string} token */
export const forgetSeat = (token) => save(`seat/${token}`, null);
