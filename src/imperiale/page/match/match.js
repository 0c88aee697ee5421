/** A live match: the server's messages go to the lobby or the table, in order, and the player's choices go back. */

import { ApiError } from "../shell/api.js";
import { fill, focusOn, h } from "../shell/dom.js";
import { announce, holdNotice, notify } from "../shell/notices.js";
import { go, showFailure } from "../shell/router.js";
import { say } from "../shell/words.js";
import { callPlayer, showTurnInTitle } from "./attention.js";
import { Connection } from "./connection.js";
import { Lobby } from "./lobby.js";
import { Play } from "./play.js";

/** @import { Message, State } from "../protocol.js" */
/** @typedef {(type: string, details?: Record<string, unknown>) => void} Send */

/** So many messages behind, the table stops acting them out and catches up. */
const BACKLOG = 6;

/**
 * The screen is ready once the server has said what is on the table.
 * @param {import("../shell/router.js").Visit} visit
 * @returns {Promise<Node>}
 */
export function screen({ args: [id], signal }) {
  return new Promise((ready) => {
    /** @type {LiveMatch | undefined} */
    let match;
    /** @param {Message} message */
    const receive = (message) => {
      if (match) return match.receive(message);
      if (message.type === "error" && message.code !== "not_found") notify(message.text);
      if (message.type === "state") ready((match = new LiveMatch(message, connection, signal)).element);
    };
    const gone = () => {
      const text = match?.waiting
        ? say("The host has cancelled this table.")
        : say("This table no longer exists.");
      showFailure(new ApiError({ code: "not_found", text }));
    };
    const connection = new Connection(encodeURIComponent(id), { receive, gone }, signal);
  });
}

class LiveMatch {
  element = h("div");
  /** @type {State[]} Received, and not yet shown. */
  #queue = [];
  #busy = false;
  /** The newest state received. */
  #known;
  /** The state that the player sees, and so the one that his card answers. */
  #shown;
  #removeStoreNotice = () => {};
  #connection;
  #lobby;
  #play;
  #signal;

  /**
   * @param {State} first
   * @param {Connection} connection
   * @param {AbortSignal} signal
   */
  constructor(first, connection, signal) {
    this.#known = this.#shown = first;
    this.#connection = connection;
    this.#signal = signal;
    /** @type {Send} */
    const send = (type, details) => this.#send(type, details);
    this.#lobby = new Lobby(send);
    this.#play = new Play(send, signal);
    signal.addEventListener("abort", () => this.#removeStoreNotice());
    this.#enqueue(first);
  }

  get waiting() {
    return this.#known.table.phase === "waiting";
  }

  /** @type {Send} */
  #send(type, details = {}) {
    // An undo means his last card, even while the answer to it is still being acted out.
    const { state } = type === "undo" ? this.#known : this.#shown;
    const sent = this.#connection.send({ type, state, ...details });
    // A card is sent again after a break, so it alone needs no warning.
    if (!sent && type !== "play") notify(say("The server does not answer. Try again in a moment."));
  }

  /** @param {Message} message */
  receive(message) {
    switch (message.type) {
      case "state":
        return this.#update({ ...this.#known, ...message });
      case "hint":
        return this.#play.showHint(message);
      case "said":
        return this.#showPhrase(message);
      case "error":
        return this.#showError(message);
    }
  }

  /** @param {{ code: string, text: string }} error */
  #showError({ code, text }) {
    // The table stands still while the database fails, so that notice stays until it moves again.
    if (code === "store") {
      this.#removeStoreNotice();
      this.#removeStoreNotice = holdNotice(text);
    } else if (code !== "stale") notify(text);
    this.#play.withdrawCard(this.#busy);
  }

  /** @param {{ seat: number, text: string }} phrase */
  #showPhrase({ seat, text }) {
    const { phase, seats } = this.#shown.table;
    const line = `${seats[seat].name}: ${text}`;
    // Between deals the sheet hides the seats.
    if (phase !== "playing") return notify(line);
    this.#play.table.seats[seat]?.speak(text);
    announce(line);
  }

  /** @param {State} state */
  #update(state) {
    if (state.state > this.#known.state) this.#removeStoreNotice();
    callPlayer(this.#known, state);
    this.#known = state;
    this.#enqueue(state);
  }

  /** @param {State} state */
  async #enqueue(state) {
    this.#queue.push(state);
    if (this.#busy) return;
    this.#busy = true;
    try {
      for (let next; !this.#signal.aborted && (next = this.#queue.shift());) await this.#show(next);
    } finally {
      this.#busy = false;
    }
  }

  /** @param {State} state */
  async #show(state) {
    const { phase, rematch } = state.table;
    for (const { text } of state.notices) notify(text);
    if (rematch.table && !this.#shown.table.rematch.table)
      return go(`table/${rematch.table}`, { replace: true });
    const part = phase === "waiting" ? this.#lobby : this.#play;
    const arriving = this.element.firstChild !== part.element;
    if (arriving) fill(this.element, part.element);
    if (part === this.#play) await this.#play.leadUpTo(state, { hurry: this.#queue.length > BACKLOG });
    if (this.#signal.aborted) return;
    this.#shown = state;
    part.show(state);
    showTurnInTitle(this.#known);
    if (arriving && document.activeElement === document.body) focusOn(this.element.querySelector("h1"));
  }
}
