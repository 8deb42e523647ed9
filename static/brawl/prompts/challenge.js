/** Answering a private challenge. */

import { button, h, redraw } from "../../shared/dom.js";
import { question, thumb, who } from "../../shared/prompts/parts.js";
import { signButtons, titled } from "../../shared/signs.js";
import { Spends, stepped } from "./spends.js";

const WAYS_SHOWN = 3;

/** "Boost ×2 and Heal". @param {import("../../shared/wire.js").Enough} way */
const inWords = ({ boost, heal, use }) =>
  [use, boost && stepped("Boost", boost), heal && stepped("Heal", heal)].filter(Boolean).join(" and ");

/** @type {import("../../shared/view.js").Renderer<"challenge">} */
export function challenge(table, prompt, answer) {
  const aim = prompt.intent
    ? [": ", h("q", { dir: "auto" }, prompt.intent)]
    : prompt.category === "physical" && !prompt.power && ", to injure you";
  const held = table.get(`character/${prompt.character}`)?.powers ?? [];
  const spends = new Spends(prompt);
  const host = h("div", { class: "question-host" });

  /** @param {import("../../shared/view.js").Sign} sign */
  function send(sign) {
    const { use, boost, heal, times } = spends.answer();
    answer(spends.chosen.length ? { sign, use, boost, heal, times } : sign);
  }

  function draw() {
    const how = spends.chosen.map((one) => spends.label(one)).join(", ");
    const { boost = 0, heal = 0, use = [] } = spends.answer();
    const ways = prompt.enough ?? [];
    const mended = ways.some(
      (way) => boost >= (way.boost ?? 0) && heal >= (way.heal ?? 0) && (!way.use || use.includes(way.use)),
    );
    const broke = prompt.cannot_bid && !mended;
    const asked = question(
      [who(table, prompt.challenger), " challenges you"],
      [
        prompt.power && [h("b", h("bdi", prompt.power)), ", "],
        titled(prompt.category),
        aim,
        prompt.bombs.length > 0 && ". They may throw the Bomb.",
      ],
      spends.buttons(held, draw),
      thumb(
        broke
          ? h(
              "p",
              { class: "caption" },
              `You have too few ${titled(prompt.category)} Traits to bid.`,
              ways.length > 0 &&
                ` This would be enough: ${ways.slice(0, WAYS_SHOWN).map(inWords).join(", or ")}.`,
            )
          : [
              h("p", { class: "caption" }, "Answer with a sign", how && [" (", h("b", how), ")"]),
              signButtons(spends.signs(prompt.signs), send),
            ],
        h(
          "div",
          { class: "segments" },
          button("Relent", () => answer("relent")),
          button("Ask a Narrator", () => answer("narrator")),
        ),
      ),
    );
    redraw(host, asked);
  }

  draw();
  return host;
}
