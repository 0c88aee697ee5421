/** The loss per decision over a person's latest matches, for "My matches". */

import { button } from "../shell/controls.js";
import { fill, h, loadStyles } from "../shell/dom.js";
import { api } from "../shell/host.js";
import { locale, plural, say } from "../shell/words.js";
import { percent } from "./figures.js";
import { reviewing } from "./progress.js";

/** @import { ReviewedMatch } from "../wire.js" */

/** As many bars as a phone has room for, and as many matches as one press reviews. */
const BARS = 10;
const BATCH = 5;

await loadStyles(new URL("charts.css", import.meta.url));

/** @param {AbortSignal} signal */
export async function lossOverTime(signal) {
  const element = h("section", { class: "losses panel stack tight" });
  const chart = h("div", { class: "stack tight" });
  const offer = h("div", { class: "review-progress stack tight" });

  const draw = async () => {
    const matches = (await api("GET", "me/losses")).matches.slice(-BARS);
    const graded = matches.filter(({ summary }) => summary.decisions > 0);
    element.hidden = matches.length === 0;
    fill(chart, graded.length > 0 && bars(graded));
    return matches.filter(({ reviewed, deals }) => reviewed < deals).slice(-BATCH);
  };
  /** @param {ReviewedMatch[]} due */
  const review = async (due) => {
    const bar = h("progress", { max: due.length, value: 0 });
    fill(offer, h("label", {}, say("Reviewing…"), bar));
    try {
      for (const [done, { id }] of due.entries()) {
        for await (const { progress } of reviewing(id, signal)) bar.value = done + progress;
        if (!signal.aborted) await draw();
      }
    } finally {
      if (!signal.aborted) await refresh();
    }
  };
  const refresh = async () => {
    const due = await draw();
    const label = plural("Review {n} match", "Review {n} matches", due.length);
    fill(offer, due.length > 0 && button(label, () => review(due)));
  };

  await refresh();
  const about = say(
    "The chance of winning that you give up, in matches played without help. Lower is better.",
  );
  return fill(
    element,
    h("h2", {}, say("Loss per decision")),
    h("p", { class: "muted" }, about),
    chart,
    offer,
  );
}

/** @param {ReviewedMatch[]} matches The oldest first. */
function bars(matches) {
  const most = Math.max(0.01, ...matches.map(({ summary }) => summary.loss_a_decision));
  const items = matches.map(({ id, updated, summary: { loss_a_decision: loss } }) => {
    const day = new Date(updated * 1000).toLocaleDateString(locale(), { day: "numeric", month: "numeric" });
    return h(
      "li",
      {},
      h(
        "a",
        { href: `#/review/${id}`, "--height": loss / most },
        h("b", {}, percent(loss)),
        " ",
        h("small", {}, day),
      ),
    );
  });
  return h("ol", { class: "loss-bars" }, items);
}
