/** A contest in words: what a round came to, and how it ended. */

import { colours, decided, endOf, sideName, sum, watching } from "../lead/parts.js";
import { endingCard, leadMoved, result } from "../lead/telling.js";
import { h } from "../shared/dom.js";

/** @typedef {import("../lead/parts.js").Table} Table */
/** @typedef {import("../shared/wire.js").ContestSection} Contest */

export const watchContest = /** @type {import("../lead/parts.js").Watching<Contest>} */ (watching);

/** @param {Contest} contest */
function outcome(contest) {
  if (!contest.latest) return null;
  const { took, moved, offered, escape: sudden, swerved } = contest.latest;
  const doubled = swerved.length > 0 && "A swerve doubles it. ";
  if (took === "lead") return [doubled, leadMoved(contest, moved)];
  if (sudden?.roll)
    return sudden.roll.margin >= 0
      ? "The sudden escape comes off!"
      : "The sudden escape fails, and the Lead holds.";
  if (sudden) return `A sudden escape, at Difficulty ${sudden.difficulty}…`;
  return contest.phase === "choice" && `Gain ${offered} Lead, or try a sudden escape?`;
}

/** @param {Table} _ @param {Contest} contest */
function verdict(_, contest) {
  const roll = contest.latest?.escape?.roll;
  if (contest.latest?.raise_asked)
    return h("p", { class: "result" }, "The agents ask to raise both Difficulties.");
  const words = result(contest, outcome(contest));
  return roll ? [words, h("div", { class: ["sudden", colours(contest, "runner")] }, sum(roll))] : words;
}

/** @param {Contest} contest */
function ending(contest) {
  if (!contest.winner) return endingCard(contest, "It is broken off");
  return endingCard(contest, contest.winner === contest.agents_are ? "The agents win" : "The agents lose");
}

/** @type {import("../lead/parts.js").Telling} */
export const telling = {
  stage: (contest) => (contest.round ? `Round ${contest.round}` : decided(contest) ? "The end" : "The start"),
  terms: (/** @type {Contest} */ contest) =>
    contest.faster ? [`Faster: ${sideName(contest, contest.faster)}`] : [],
  aim: (/** @type {Contest} */ contest) =>
    `You are ${contest.roles[contest.agents_are].replace(/^The /, "the ")}: get the Lead to ${endOf(contest, contest.agents_are)}`,
  waiting: (/** @type {Contest} */ { latest, agents_are }, side) =>
    latest?.raise_asked ? (side === agents_are ? "Asks for a raise" : "Deciding…") : undefined,
  verdict,
  ending,
  fates: (_, /** @type {Contest} */ contest) => {
    const roll = contest.reason === "escape" && contest.latest?.escape?.roll;
    return roll && h("div", { class: ["sudden", colours(contest, "runner")] }, sum(roll));
  },
};
