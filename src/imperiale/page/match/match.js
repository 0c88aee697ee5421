/** A live match: the host's messages become events of its state, and the commands in that state go back. */

import { fill, focusOn, h } from "../shell/dom.js";
import { ApiError, unreachable } from "../shell/host.js";
import { announce, holdNotice, notify } from "../shell/notices.js";
import { go, showFailure } from "../shell/router.js";
import { say } from "../shell/words.js";
import { perform } from "../table/perform.js";
import { Store } from "../table/store.js";
import { callPlayer, showTurnInTitle } from "./attention.js";
import { Connection } from "./connection.js";
import { Lobby } from "./lobby.js";
import { liveTable } from "./play.js";
import { advance, hearsPhrases, start } from "./state.js";

/** @import { Command, Message } from "../wire.js" */
/** @import { MatchState, WholeState } from "./state.js" */

/**
 * Give a command. The promise is kept once its answer is on show.
 * @typedef {<Type extends Command["type"]>(
 *   type: Type,
 *   details?: Omit<Command & { type: Type }, "type" | "state">,
 * ) => Promise<void>} Send
 */

/** The tables that this page has shown in play. */
const visited = new Set();

/**
 * The screen is ready once the host has said what is on the table.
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
      if (message.type !== "state") return;
      match = new LiveMatch(/** @type {WholeState} */ (message), connection, signal);
      ready(match.element);
    };
    const gone = () => {
      const text = match?.waiting
        ? say("The host has cancelled this table.")
        : say("This table no longer exists.");
      showFailure(new ApiError({ code: "not_found", text }));
    };
    const connection = new Connection(id, { receive, gone }, signal);
  });
}

class LiveMatch {
  element = h("div");
  #removeStoreNotice = () => {};
  #store;
  #connection;
  #lobby;
  #table;
  #signal;

  /**
   * @param {WholeState} first
   * @param {Connection} connection
   * @param {AbortSignal} signal
   */
  constructor(first, connection, signal) {
    const store = (this.#store = new Store(start(first), advance));
    /** @type {Send} */
    const send = (type, details) => {
      store.dispatch({ type: "command", command: { type, ...details } });
      return store.until(({ pending }) => !(type in pending));
    };
    this.#connection = connection;
    this.#signal = signal;
    this.#lobby = new Lobby(send);
    this.#table = liveTable(store, send, signal);
    store.watch((state, before) => this.#follow(state, before));
    signal.addEventListener("abort", () => this.#removeStoreNotice());
    this.#showAll();
  }

  get waiting() {
    return this.#store.state.known.table.phase === "waiting";
  }

  /** @param {Message} message */
  receive(message) {
    const { state } = this.#store;
    if (message.type === "error") this.#tellError(message);
    if (message.type === "said") {
      const line = `${state.known.table.seats[message.seat].name}: ${message.text}`;
      (hearsPhrases(state) ? announce : notify)(line);
    }
    this.#store.dispatch({ type: "receive", message });
  }

  /** @param {{ code: string, text: string }} error */
  #tellError({ code, text }) {
    // The table stands still while the database fails, so that notice stays until it moves again.
    if (code === "store") {
      this.#removeStoreNotice();
      this.#removeStoreNotice = holdNotice(text);
    } else if (code !== "stale") notify(text);
  }

  /**
   * @param {MatchState} state
   * @param {MatchState} before
   */
  #follow({ outgoing, known, shown }, before) {
    // A card is sent again after a break, so it alone needs no warning.
    if (
      outgoing &&
      outgoing !== before.outgoing &&
      !this.#connection.send(outgoing) &&
      outgoing.type !== "play"
    ) {
      notify(unreachable().message);
      this.#store.dispatch({ type: "unsent" });
    }
    if (known.state > before.known.state) this.#removeStoreNotice();
    if (known !== before.known) callPlayer(before.known, known);
    if (shown && shown !== before.shown) {
      if (shown.table.phase === "waiting") this.#lobby.show(shown);
      showTurnInTitle(known);
    }
  }

  /** Show each state received, in order, until the screen is left. */
  async #showAll() {
    const store = this.#store;
    while (!this.#signal.aborted) {
      const { queue, shown } = store.state;
      if (queue.length === 0) await store.until((state) => state.queue.length > 0);
      else if (shown && queue[0].table.rematch.table && !shown.table.rematch.table)
        return go(`table/${queue[0].table.rematch.table}`, { replace: true });
      else await this.#show(queue[0]);
    }
  }

  /** @param {WholeState} next */
  async #show({ table: { id, phase }, notices, events, view }) {
    const part = phase === "waiting" ? this.#lobby : this.#table;
    const arriving = this.element.firstChild !== part.element;
    for (const { text } of notices) notify(text);
    if (arriving) fill(this.element, part.element);
    this.#store.dispatch({ type: "begin", firstVisit: !visited.has(id) });
    if (part === this.#table) visited.add(id);
    await perform(this.#table, this.#store.state.acting ? events : [], view);
    if (this.#signal.aborted) return;
    this.#store.dispatch({ type: "finish" });
    if (arriving && document.activeElement === document.body) focusOn(this.element.querySelector("h1"));
  }
}
