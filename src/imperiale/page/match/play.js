/** The table during a live match: what it acts out, and what it offers when the cards are at rest. */

import { button, icon } from "../shell/controls.js";
import { announce } from "../shell/notices.js";
import { say } from "../shell/words.js";
import { perform } from "../table/perform.js";
import { atRest } from "../table/scene.js";
import { Table } from "../table/table.js";
import { turnText } from "../table/wording.js";
import { fillBar } from "./bar.js";
import { Consent, standInButton } from "./company.js";
import { Interlude } from "./interlude.js";

/** @import { GameEvent, State, View } from "../protocol.js" */
/** @import { Send } from "./match.js" */

/** The tables whose lot and first announcement this page has acted out. */
const introduced = new Set();

export class Play {
  /** @type {State | null} */
  #state = null;
  /** @type {string | null} The card sent, until the server has answered. */
  #sent = null;
  /** The last thing worth a second look, which stays under "Your turn". */
  #news = "";
  #playingOut = false;
  #send;
  #consent;
  #interlude;
  #showBar;

  /**
   * @param {Send} send
   * @param {AbortSignal} signal
   */
  constructor(send, signal) {
    this.#send = send;
    this.#consent = new Consent(send, signal);
    this.#interlude = new Interlude(send);
    this.table = new Table({ onPlay: (card) => this.#playCard(card), signal });
    this.element = this.table.element;
    this.#showBar = fillBar(this.table.bar, (type, details) => {
      if (type === "hint") this.table.caption.remark(say("Looking for a good card…"));
      send(type, details);
    });
  }

  /**
   * Act out what has happened between the state on show and this one.
   * @param {State} state
   * @param {{ hurry: boolean }} options
   */
  async leadUpTo(state, { hurry }) {
    const opening = !this.table.view && isOpening(state) && !introduced.has(state.table.id);
    introduced.add(state.table.id);
    if (state.whole && !opening) return this.#resume(state);
    if (state.events.length === 0) return;
    this.#sent = null;
    this.#news = newsIn(state.events, state.view) ?? this.#news;
    if (hurry) return;
    this.#showBar({ ...state, can: { ...state.can, hint: false } });
    this.table.cover(null);
    this.table.show(this.table.view ?? beforeOpening(state), state.table.seats);
    await perform(this.table, state.events, state.view);
  }

  /** @param {State} state */
  show(state) {
    const { view, table } = state;
    const turnBegins = view.legal.length > 0 && !this.table.view?.legal.length && !this.#sent;
    this.#state = state;
    this.#playingOut &&= table.phase === "playing";
    this.#showBar(state);
    this.table.cover(this.#interlude.panel(state));
    this.table.show(this.#sent ? { ...view, legal: [] } : view, state.table.seats);
    this.#prompt(state);
    this.#consent.show(state);
    if (turnBegins && this.#playingOut && view.forced) this.#playForced();
    else if (turnBegins) announce(turnText(view));
  }

  /** @param {{ card: string, text: string }} hint */
  showHint({ card, text }) {
    if (!this.table.view?.legal.includes(card)) return;
    this.table.hand.lower();
    this.table.hand.point(card);
    this.table.caption.remark(text, { lasting: true });
  }

  /**
   * The server has refused something, so a card on its way is the player's again.
   * @param {boolean} busy Another state is about to be shown anyway.
   */
  withdrawCard(busy) {
    if (!this.#sent) return;
    [this.#sent, this.#playingOut] = [null, false];
    this.table.hand.point(null);
    if (this.#state && !busy) this.show(this.#state);
  }

  /**
   * After a break or an undo. A card that the break swallowed is sent again, which is always safe.
   * @param {State} state
   */
  #resume({ view }) {
    const before = this.#state?.view;
    if (view.deal_number === before?.deal_number && view.played.join() === before.played.join()) {
      if (this.#sent) this.#send("play", { card: this.#sent });
      return;
    }
    [this.#sent, this.#news, this.#playingOut] = [null, "", false];
    this.table.hand.point(null);
  }

  /** @param {string} card */
  #playCard(card) {
    [this.#sent, this.#news] = [card, ""];
    this.#send("play", { card });
  }

  #playForced() {
    const view = this.table.view;
    if (!view?.legal.length) return;
    this.#playingOut = true;
    this.table.show({ ...view, legal: [] });
    this.#playCard(view.legal[0]);
  }

  /** @param {State} state */
  #prompt(state) {
    const { view, table, can } = state;
    const { caption } = this.table;
    if (view.turn === null) return caption.tell("");
    const asking = table.undo?.seat === view.seat;
    // Consent will not come from someone who has gone, so then it is he who is waited for.
    const awaited = asking ? can.hold.at(0) : view.turn;
    if (awaited === undefined) return caption.tell(say("Waiting for consent to take your card back…"));
    if (awaited !== view.seat) {
      const { name, bot, held, connected } = table.seats[awaited];
      const text =
        bot || held || connected ? say("{name} is thinking…", { name }) : say("{name} is away", { name });
      const action = can.hold.includes(awaited) ? standInButton(awaited, this.#send, "golden") : null;
      return caption.tell(text, { detail: this.#news, action });
    }
    const playOut = view.forced && view.hand.length > 1 && !this.#playingOut;
    const attributes = { look: /** @type {const} */ ("golden"), "data-key": "play-out" };
    const action = playOut
      ? button([icon("fast"), say("Play out the rest")], () => this.#playForced(), attributes)
      : null;
    caption.tell(turnText(view), { detail: this.#news, action });
  }
}

/**
 * @param {GameEvent[]} events
 * @param {View} view
 */
function newsIn(events, view) {
  const scores = events.filter(({ type }) => type === "scored" || type === "wiped");
  return (scores.at(-1) ?? events.findLast(({ type, seat }) => type === "drew" && seat === view.seat))?.text;
}

/**
 * Whether the match has only just begun for this player.
 * @param {State} state
 */
function isOpening({ view, events, table }) {
  const hasPlayed = events.some(
    ({ type, seat }) => type === "took" || (type === "played" && seat === view.seat),
  );
  return table.phase === "playing" && view.deal_number === 1 && !hasPlayed;
}

/**
 * The empty table that the first deal's events start from.
 * @param {State} state
 */
function beforeOpening({ view, events }) {
  const scorers = events.filter(({ type }) => type === "scored").map(({ seat }) => seat);
  const seats = view.seats.map((seat, at) =>
    scorers.includes(at) ? { ...seat, imperials: 0, points: 0 } : seat,
  );
  const undealt = seats.map((seat) => ({ ...seat, cards: 0, point: null, speech: null, known: [] }));
  return { ...atRest(view), turnup: null, hand: [], marks: [], trick: [], played: [], seats: undealt };
}
