/** A brawl from across the room: who is awaited, then who points at whom and how the signs fell. */

import { waitingFor } from "../shared/awaited.js";
import { h, live } from "../shared/dom.js";
import { fitted } from "../watch/fit.js";
import { brawlAt } from "./scene.js";
import { aimArrows } from "./watch/arrows.js";
import { closeUps } from "./watch/close-ups.js";
import { figure, note, stateOf } from "./watch/figure.js";
import { knot, trial } from "./watch/knot.js";
import { knotsOf } from "./watch/knots.js";
import { Moments } from "./watch/moments.js";

/** @typedef {import("../shared/table.js").Table} Table */
/** @typedef {import("./watch/figure.js").Canvas} Canvas */

/** Past either, faces and signs give way to names. */
const [CROWD, KNOTS] = [12, 2];
/** News that the picture shows already, or that would only push a result off the ticker. */
const UNTOLD = ["thrown", "pointed", "turn", "count", "called", "timeout", "resume", "opened", "left_out"];

/** Since the latest count opened, or was taken back. @param {Table} table @param {string} scene */
function newsOfCount(table, scene) {
  const news = table.news.filter((item) => item.scene === scene);
  const starts = news.map((item) => item.kind === "turn" || item.kind === "undone");
  return news.slice(Math.max(starts.lastIndexOf(true), 0));
}

/** @param {Table} table @param {string} id */
function screen(table, id) {
  const scene = () => brawlAt(table, id);
  const moments = new Moments();
  const board = h("div", { class: "floor" });
  const notice = h("p", { class: "close-up" });
  const backToTheWhole = closeUps(board, notice);

  const select = () => ({
    now: scene(),
    cast: scene()?.characters.map((one) => table.get(`character/${one}`)),
    awaited: scene()?.phase === "pointing" && table.get(`awaited/${id}`),
    throws: newsOfCount(table, id).filter((item) => item.kind === "thrown").length,
  });
  board.append(
    live(table, select, ({ now }) => {
      if (!now) return null;
      const news = newsOfCount(table, id);
      const knots = knotsOf(now.groups);
      const crowded = knots.length > KNOTS || now.characters.length > CROWD;
      const canvas = { table, scene: now, news, moments, crowded };
      moments.begin(news.some((item) => "reveal_at" in item && table.now() - Number(item.reveal_at) < 500));
      board.classList.toggle("crowded", crowded);
      backToTheWhole();
      if (now.test) return trial(canvas, now.test);
      return knots.length ? melee(canvas, knots) : lineUp(canvas, id);
    }),
  );

  const latest = () =>
    newsOfCount(table, id)
      .filter((item) => !UNTOLD.includes(item.kind))
      .at(-1)?.text;
  const caption = live(
    table,
    () => [table.get(`awaited/${id}`), latest(), select().cast?.map((one) => one?.name)],
    () => waitingFor(table, id) ?? latest() ?? "The Narrator starts the turn.",
  );
  return h(
    "div",
    { class: "brawl" },
    fitted("arena", board, { most: 2.5, after: () => aimArrows(board) }),
    h("footer", fitted("ticker", h("p", caption)), notice),
  );
}

/** Before the reveal. @param {Canvas} canvas @param {string} id */
function lineUp(canvas, id) {
  const { table, scene } = canvas;
  const awaited = table.get(`awaited/${id}`)?.characters ?? [];
  /** @param {string} one */
  function standing(one) {
    const { down, staked, away } = stateOf(canvas, one);
    if (scene.phase !== "pointing") return figure(canvas, one, "");
    if (awaited.includes(one)) return figure(canvas, one, "choosing", note("plain", "Choosing…"));
    return down || staked || away
      ? figure(canvas, one, "")
      : figure(canvas, one, "ready", note("won", "✓ Ready"));
  }
  return h("ul", { class: "plain line-up" }, scene.characters.map(standing));
}

/** After it. @param {Canvas} canvas @param {import("./watch/knots.js").Knot[]} knots */
function melee(canvas, knots) {
  const { scene, news } = canvas;
  const engaged = knots
    .flatMap(({ ring, fringe }) => [...ring, ...fringe])
    .flatMap((one) => [one.attacker, one.defender]);
  const fleeing = news.flatMap((item) => (item.kind === "pointed" ? item.fleeing : []));
  const aside = scene.characters.filter((id) => !engaged.includes(id));
  return [
    knots.map((one) => knot(canvas, one)),
    aside.length > 0 &&
      h(
        "ul",
        { class: "plain bench bystanders", "aria-label": "Standing by" },
        aside.map((id) => figure(canvas, id, "", fleeing.includes(id) && note("plain", "Flees"))),
      ),
  ];
}

/** @param {Table} table @param {string} id */
function stage(table, id) {
  const { turn, follow_ups } = brawlAt(table, id);
  return turn > 0 && (follow_ups ? `Turn ${turn} · Follow-up ${follow_ups}` : `Turn ${turn}`);
}

/** @type {import("../watch/kinds.js").TvKind} */
export default { screen, stage };
