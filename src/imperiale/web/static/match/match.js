/** A live match: the server's messages go to the lobby or the table, in order, and the player's choices go back. */

import { api, ApiError } from "../shell/api.js";
import { fill, focusOn, h } from "../shell/dom.js";
import { announce, notify } from "../shell/notices.js";
import { go, showFailure } from "../shell/router.js";
import { say } from "../shell/words.js";
import { callPlayer } from "./attention.js";
import { Connection } from "./connection.js";
import { Lobby } from "./lobby.js";
import { Play } from "./play.js";

/** @import { Message, State } from "../protocol.js" */
/** @typedef {(type: string, details?: Record<string, unknown>) => void} Send */

/** So many messages behind, the table stops acting them out and catches up. */
const BACKLOG = 6;

/** @param {import("../shell/router.js").Visit} visit */
export async function screen({ args: [id], signal }) {
  const first = await api("GET", `tables/${encodeURIComponent(id)}`);
  return signal.aborted ? h("div") : new LiveMatch(first, signal).element;
}

class LiveMatch {
  element = h("div");
  /** @type {State[]} Received, and not yet shown. */
  #queue = [];
  #busy = false;
  /** The newest state received, and the one that the player sees. */
  #known;
  #shown;
  #connection;
  #lobby;
  #play;
  #signal;

  /**
   * @param {State} first
   * @param {AbortSignal} signal
   */
  constructor(first, signal) {
    this.#known = this.#shown = first;
    this.#signal = signal;
    /** @type {Send} */
    const send = (type, details) => this.#send(type, details);
    this.#lobby = new Lobby(send);
    this.#play = new Play(send, signal);
    const gone = () =>
      showFailure(new ApiError({ code: "not_found", text: say("This table no longer exists.") }));
    this.#connection = new Connection(
      first.table.id,
      { receive: (message) => this.#receive(message), gone },
      signal,
    );
    this.#enqueue(first);
  }

  /** @type {Send} */
  #send(type, details = {}) {
    const numbered = ["play", "next", "undo", "consent", "hint"].includes(type);
    const sent = this.#connection.send({ type, ...details, ...(numbered && { state: this.#shown.state }) });
    // A card is sent again after a break, so it alone needs no warning.
    if (!sent && type !== "play") notify(say("The server does not answer. Try again in a moment."));
  }

  /** @param {Message} message */
  #receive(message) {
    switch (message.type) {
      case "state":
        callPlayer(this.#known, (this.#known = { ...this.#known, ...message }));
        return this.#enqueue(this.#known);
      case "hint":
        return this.#play.showHint(message);
      case "said":
        this.#play.table.seats[message.seat]?.speak(message.text);
        return announce(`${this.#known.table.seats[message.seat].name}: ${message.text}`);
      case "error":
        if (message.code !== "stale") notify(message.text);
        return this.#play.withdrawCard(this.#busy);
    }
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
    if (arriving && document.activeElement === document.body) focusOn(this.element.querySelector("h1"));
  }
}
