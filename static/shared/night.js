/** The end of the night, which phones and TVs show until play goes on or the hall has long been empty. */

const LINGERS = 6 * 3600_000;

/** "Night 1 is over", or nothing. @param {import("./table.js").Table} table */
export function nightOver(table) {
  const last = table.news
    .filter((item) => item.kind === "night_ended" || (item.scene && item.kind !== "closed"))
    .at(-1);
  return last?.kind === "night_ended" && table.now() - last.at < LINGERS ? `Night ${last.night} is over` : "";
}
