/** The scorepad in use: the score, a button for each thing that each player can score, and the sheet. */

import { button, icon, page, tool } from "../shell/controls.js";
import { assign, fill, focusOn, h, refill } from "../shell/dom.js";
import { announce } from "../shell/notices.js";
import { say } from "../shell/words.js";
import { crown, POINTS_IN_AN_IMPERIAL } from "../table/seat.js";
import { standings } from "../table/sheet.js";
import { dealTitle } from "../table/wording.js";
import { openCount } from "./count.js";
import { padSheet } from "./sheet.js";
import { keepPad, standingOf, watchPad } from "./stored.js";

/** @import { PadEntry, Standing } from "../wire.js" */
/** @import { Pad } from "./stored.js" */

export class Board {
  #about = h("p", { class: "muted" });
  #play = h("div", { class: "stack tight" });
  #sheet = h("section", { class: "stack tight" });
  #undo = tool("undo", say("Undo the last entry"), () => this.#takeBack());
  element = page(say("Scorepad"), h("div", { class: "pad" }, this.#play, this.#sheet));
  /** Changes go one after another, so that quick taps all count, and in their order. */
  #changing = Promise.resolve();
  #pad;

  /**
   * @param {Pad} pad
   * @param {Standing} standing
   * @param {AbortSignal} signal
   */
  constructor(pad, standing, signal) {
    this.#pad = pad;
    this.element.classList.add("pad-page");
    this.element.querySelector(".page-head")?.append(this.#undo);
    this.#show(standing);
    watchPad(async (changed) => this.#show(await standingOf((this.#pad = changed))), signal);
  }

  /** @param {PadEntry} entry */
  async #enter(entry) {
    const { news, result } = await this.#change((entries) => [...entries, entry]);
    for (const text of result ? [...news, result.text] : news) announce(text);
  }

  /** @param {Standing} standing */
  #count(standing) {
    // The button that the dialog would give the focus back to has been drawn afresh, or is gone.
    const refocus = () => focusOn(this.#play.querySelector('[data-result] h2, [data-key="count"]'));
    openCount(standing, (entry) => this.#enter(entry)).addEventListener("close", refocus);
  }

  async #takeBack() {
    await this.#change((entries) => entries.slice(0, -1));
    announce(say("The last entry is undone."));
  }

  /** @param {(entries: PadEntry[]) => PadEntry[]} edit */
  #change(edit) {
    const changed = this.#changing.then(async () => {
      const pad = { ...this.#pad, entries: edit(this.#pad.entries) };
      const standing = await keepPad(pad);
      this.#pad = pad;
      this.#show(standing);
      return standing;
    });
    this.#changing = changed.then(ignore, ignore);
    return changed;
  }

  /** @param {Standing} standing */
  #show(standing) {
    const { game, length, deals, result } = standing;
    const newMatch = h("a", { class: result ? "button primary" : "button", href: "#/scorepad/new" });
    assign(this.#undo, { "aria-disabled": this.#pad.entries.length === 0 });
    fill(newMatch, say("New match"));
    fill(this.#about, `${game} · ${length}`);
    refill(this.#play, this.#about, result ? [outcome(standing, result), newMatch] : this.#keys(standing));
    fill(this.#sheet, h("h2", {}, say("Score sheet")), padSheet(deals, standing.seats), !result && newMatch);
    if (result) focusOn(this.#play.querySelector("h2"));
  }

  /** @param {Standing} standing */
  #keys(standing) {
    const { seats, taps } = standing;
    const rows = taps.map((tap) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, tap.text),
        seats.map(({ name }, seat) => h("td", {}, this.#key(tap, seat, name))),
      ),
    );
    const head = h(
      "tr",
      {},
      h("th", { scope: "col" }, h("h2", {}, dealTitle(standing.deals.length, standing.goal))),
      seats.map((_, seat) => h("th", { scope: "col", "data-seat": seat }, plaque(standing, seat))),
    );
    const count = () => this.#count(standing);
    return [
      h("table", { class: "keys", "--seats": seats.length }, h("thead", {}, head), h("tbody", {}, rows)),
      button([icon("cards"), say("Count the tricks")], count, { look: "primary", "data-key": "count" }),
    ];
  }

  /**
   * @param {Standing["taps"][number]} tap
   * @param {number} seat
   * @param {string} name
   */
  #key({ for: reason, text, points, seats }, seat, name) {
    // The press does not wait for the answer: a second honour may be tapped straight after the first.
    return button(`+${points}`, () => void this.#enter({ seat, for: reason }), {
      "aria-label": `+${points} ${text}, ${name}`,
      "aria-disabled": !seats.includes(seat),
      "data-key": `${reason}-${seat}`,
      "data-worth": points,
    });
  }
}

const ignore = () => {};

/**
 * @param {Standing} standing
 * @param {number} seat
 */
function plaque({ seats, dealer, goal }, seat) {
  const { name, imperials, points, card_points } = seats[seat];
  const label = say("Imperials: {imperials}, points: {points}", { imperials, points });
  return h(
    "div",
    { class: "pad-seat" },
    seat === dealer && h("span", { class: "dealer" }, say("Dealer")),
    h("bdi", { title: name }, name),
    h(
      "div",
      { role: "img", "aria-label": label, "--filled": points / POINTS_IN_AN_IMPERIAL },
      h("b", { class: "imperials" }, crown(), imperials),
      h("b", { class: "points" }, points, h("small", {}, `/${POINTS_IN_AN_IMPERIAL}`)),
    ),
    goal.kind === "cards" && h("small", {}, say("Card points: {points}", { points: card_points })),
  );
}

/**
 * @param {Standing} standing
 * @param {NonNullable<Standing["result"]>} result
 */
function outcome({ seats, goal }, { text, winners }) {
  const cardPoints = goal.kind === "cards" || seats.some((seat) => seat.card_points > 0);
  return h(
    "div",
    { class: "interlude-head stack tight felt", "data-result": "over" },
    h("h2", { tabindex: -1 }, text),
    standings(seats, seats, { winners, cardPoints }),
  );
}
