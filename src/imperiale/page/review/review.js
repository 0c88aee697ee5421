/** The review's screen. Its address is `#/review/TABLE/DEAL?step=5&seat=1&open=1`. */

import { page } from "../shell/controls.js";
import { h, loadStyles } from "../shell/dom.js";
import { api } from "../shell/host.js";
import { say } from "../shell/words.js";
import { stayAtTable } from "./presence.js";
import { Source } from "./source.js";
import { Viewer } from "./viewer.js";

await Promise.all(["review.css", "charts.css"].map((name) => loadStyles(new URL(name, import.meta.url))));

/** @param {import("../shell/router.js").Visit} visit */
export async function screen({ args: [table, deal], query, signal }) {
  const overview = await api("GET", `tables/${table}/review`);
  const withFriends = overview.you !== null && overview.seats.filter(({ bot }) => !bot).length > 1;
  if (withFriends && !signal.aborted) stayAtTable(table, signal);
  if (overview.deals === 0) {
    const back = h("a", { class: "button primary", href: `#/table/${table}` }, say("To the table"));
    return page(say("Review"), h("p", {}, say("A deal can be reviewed once it is over.")), back);
  }
  const viewer = new Viewer(new Source(table, overview), signal);
  const step = within(query.get("step"), 0, Infinity);
  await viewer.go({
    deal: within(deal, 1, overview.deals),
    step,
    seat: within(query.get("seat") ?? overview.you, 0, overview.seats.length - 1),
    open: query.has("open"),
  });
  if (step > 0) requestAnimationFrame(() => viewer.reveal());
  viewer.follow();
  return viewer.element;
}

/**
 * @param {unknown} given
 * @param {number} least
 * @param {number} most
 */
function within(given, least, most) {
  return Math.min(Math.max(Math.trunc(Number(given)) || 0, least), most);
}
