/** The table. It is told what to show and reports the card chosen; it knows no rules and no server. */

import { cardChip, suitChips } from "../cards/card.js";
import { button } from "../shell/controls.js";
import { ask } from "../shell/dialog.js";
import { assign, fill, focusOn, h, range, refill } from "../shell/dom.js";
import { announce } from "../shell/notices.js";
import { changes, settings } from "../shell/person.js";
import { say } from "../shell/words.js";
import { Caption } from "./caption.js";
import { Centre } from "./centre.js";
import { Hand, warningFor } from "./hand.js";
import { paced } from "./motion.js";
import { Seat } from "./seat.js";

/** @import { HeldCard, Player, View } from "../protocol.js" */

export class Table {
  /** @type {View | null} */
  view = null;
  /** @type {Player[]} */
  players = [];
  /** @type {Seat[]} */
  seats = [];
  bar = h("div", { class: "bar" });
  centre = new Centre();
  caption = new Caption();
  hand = new Hand({
    choose: (held) => this.#choose(held),
    refuse: (held) => this.#refuse(held),
    raise: (held) => this.#offer(held),
  });
  #others = h("div", { class: "others" });
  #played = h("div", { class: "played", role: "group", "aria-label": say("Cards played") });
  #mine = h("div", { class: "mine" });
  #marks = h("ul", { class: "marks" });
  #cover = h("div", { class: "cover", hidden: true });
  felt = h(
    "div",
    { class: "table felt" },
    [this.bar, this.#others, this.#played, this.centre.element, this.caption.element],
    [this.#mine, this.#marks, this.hand.element, this.#cover],
  );
  element = h("div", { class: "table-frame" }, this.felt);
  #onPlay;
  #endPause = () => {};

  /**
   * @param {object} options
   * @param {(card: string) => void} options.onPlay The hand is then deaf until the next `show`.
   * @param {AbortSignal} options.signal Aborted when the table is no longer wanted.
   */
  constructor({ onPlay, signal }) {
    this.#onPlay = onPlay;
    this.signal = signal;
    changes.addEventListener("settings", () => this.#showPlayed(), { signal });
    this.felt.addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest("button, a")) return;
      this.hand.lower();
      this.caption.putInFront(null);
      this.#endPause();
    });
  }

  /**
   * Show a view at once. Its `legal` cards can be played.
   * @param {View} view
   * @param {Player[]} [players]
   */
  show(view, players = this.players) {
    if (view.seat !== this.view?.seat || players.length !== this.seats.length) this.#seatAround(view);
    if (view.played.length !== this.view?.played.length) this.caption.putInFront(null);
    if (view.hand.length < (this.view?.hand.length ?? 0)) this.hand.point(null);
    [this.view, this.players] = [view, players];
    for (const seat of this.seats) seat.show(view, players);
    this.centre.show(view, players);
    this.hand.show(view);
    fill(
      this.#marks,
      view.marks.map(({ text }) => h("li", {}, text)),
    );
    this.#showPlayed();
  }

  /**
   * Lay a panel over everything but the bar, or with null take it away.
   * @param {HTMLElement | null} panel
   */
  cover(panel) {
    const opening = panel && this.#cover.hidden;
    this.#cover.hidden = !panel;
    this.felt.classList.toggle("covered", Boolean(panel));
    refill(this.#cover, panel);
    if (opening) focusOn(panel.querySelector("[data-first-focus]"));
  }

  /**
   * Wait, at the chosen pace. A tap on the felt cuts the wait short.
   * @param {number} ms
   * @returns {Promise<void>}
   */
  async pause(ms) {
    if (paced(ms) === 0) return;
    await new Promise((resolve) => {
      this.#endPause = () => resolve(null);
      setTimeout(resolve, paced(ms));
    });
  }

  /**
   * The viewer sits at the bottom, and the others clockwise from him.
   * @param {View} view
   */
  #seatAround(view) {
    const [count, bottom] = [view.seats.length, view.seat ?? 0];
    this.seats = range(count).map((seat) => new Seat(seat));
    const [mine, ...others] = range(count).map((step) => this.seats[(bottom + step) % count].element);
    fill(this.#mine, mine);
    fill(this.#others, others);
    assign(this.felt, { "data-seats": count });
    this.hand.element.hidden = view.seat === null;
  }

  #showPlayed() {
    const cards = this.view?.played ?? [];
    this.#played.hidden = !settings.listPlayed;
    fill(this.#played, settings.listPlayed && cards.length > 0 && [say("Played:"), ...suitChips(cards)]);
  }

  /** @param {HeldCard | null} held */
  #offer(held) {
    if (!held) return this.caption.putInFront(null);
    const warning = warningFor(held);
    const label = warning ? say("Play it anyway") : say("Play this card");
    const attributes = { look: /** @type {const} */ ("golden"), "data-action": "confirm" };
    const confirm = button([label, cardChip(held.card)], () => this.#choose(held), attributes);
    this.caption.putInFront(h("div", {}, warning && h("p", { class: "remark" }, warning), confirm));
    if (warning) announce(warning);
  }

  /** @param {HeldCard} held */
  #refuse({ why }) {
    if (why && this.view?.legal.length) this.caption.remark(why);
    else if (this.view?.turn === null) this.#endPause();
    else if (this.view?.turn !== this.view?.seat) this.caption.remark(say("It is not your turn yet."));
  }

  /** @param {HeldCard} held */
  async #choose(held) {
    const { card } = held;
    const asked = this.view?.played.length;
    const warning = warningFor(held);
    // A lifted card has its warning beside it already.
    if (warning && !this.hand.isRaised(card)) {
      this.hand.lower();
      if (!(await ask(say("Break up an imperial?"), warning, say("Play it anyway")))) return;
    }
    if (!this.view?.legal.includes(card) || this.view.played.length !== asked) return;
    this.show({ ...this.view, legal: [] });
    this.hand.point(card);
    this.#onPlay(card);
  }
}
