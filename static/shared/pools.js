/** What play uses up, read from a character as the table's `sheet_pools` declare it. */

/** @typedef {import("./wire.js").PoolView} Pool */
/** @typedef {import("./wire.js").WholeCharacterSection} Character */

/**
 * One number on a sheet. A tally, and a name that goes at the next refresh, have no rating.
 * @typedef {{pool: Pool, label: string, now: number, rating: number | null, name?: string}} Gauge
 */

/** @param {import("./table.js").Table} table @returns {Pool[]} */
export const poolsOf = (table) => table.get("table").sheet_pools;

/** The id of a pool of Traits is its category. @param {Pool} pool */
export const categoryOf = (pool) => /** @type {import("./view.js").Category} */ (pool.id);

/** @param {Pool} pool @param {import("./wire.js").SheetView} sheet @returns {number | Record<string, number>} */
const valueIn = (pool, sheet) =>
  pool.shape === "traits" ? sheet.traits[categoryOf(pool)].length : Reflect.get(sheet, pool.field);

/** @param {Pool} pool @param {Character} character @returns {Gauge[]} */
export function gauges(pool, { sheet, full }) {
  const { label, shape } = pool;
  const [now, rating] = [valueIn(pool, sheet), valueIn(pool, full)];
  if (shape !== "named")
    return [{ pool, label, now: Number(now), rating: shape === "tally" ? null : Number(rating) }];
  const [held, rated] = [now, rating].map((levels) => new Map(Object.entries(levels ?? {})));
  return [...new Set([...rated.keys(), ...held.keys()])].map((name) => ({
    pool,
    name,
    label: name,
    now: held.get(name) ?? 0,
    rating: rated.get(name) ?? null,
  }));
}

/**
 * The pools that mean something for a sheet: a brawler is spared an agent's, and an agent a brawler's.
 * @param {import("./table.js").Table} table @param {Character} character
 */
export function poolsShown(table, character) {
  /** @param {Pool} pool */
  const used = (pool) =>
    gauges(pool, character).some(
      ({ now, rating }) => pool.shape === "named" || now !== pool.blank || (rating ?? now) !== now,
    );
  const all = poolsOf(table);
  const blows = table.get(`scene/${character.scene}`)?.has_blows;
  const brawler = blows || all.some((pool) => pool.shape === "traits" && used(pool));
  const agent = blows === false || all.some((pool) => pool.of_agents && used(pool));
  /** @param {Pool} pool */
  const meant = (pool) => (pool.of_agents ? agent || !brawler : brawler || !agent);
  return all.filter((pool) => used(pool) || (pool.field !== "armor" && meant(pool)));
}

/** What follows a current value: "of 3". @param {Gauge} gauge */
export function ratingText({ pool, now, rating }) {
  if (rating == null) return pool.shape === "tally" ? "" : "(for now)";
  return now > rating ? `(rated ${rating})` : `of ${rating}`;
}

/** The arguments of the `sheet.mark` that moves a gauge. @param {Gauge} gauge @param {number} by */
export const markOf = ({ pool, name }, by) => ({
  what: pool.mark,
  by,
  ...(pool.shape === "traits" ? { category: categoryOf(pool) } : { name }),
});

/** Whether a stepper stops here. Only a Narrator can go past a rating. @param {Gauge} gauge @param {number} by @param {Character} character */
export function atLimit({ pool, now, rating }, by, { track }, narrator = false) {
  if (by < 0) return now + by < pool.least;
  if (!pool.capped) return false;
  if (pool.shape === "tally") return now + by > track.length;
  return !narrator && now + by > (rating ?? now);
}
