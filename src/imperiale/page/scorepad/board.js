/** The scorepad in use: the score, a button for each thing that each player can score, and the sheet. */

import { wakeLock } from "../shell/awake.js";
import { button, icon, page, tool } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { assign, fill, focusOn, h, refill } from "../shell/dom.js";
import { isTransient } from "../shell/host.js";
import { announce, notify } from "../shell/notices.js";
import { say } from "../shell/words.js";
import { crown, POINTS_IN_AN_IMPERIAL } from "../table/seat.js";
import { standings } from "../table/sheet.js";
import { dealTitle } from "../table/wording.js";
import { openCount } from "./count.js";
import { padSheet } from "./sheet.js";
import { changePad, countWaiting, settle, standingOf, storedPad, tappedPad, watchPad } from "./stored.js";

/** @import { PadEntry, Standing } from "../wire.js" */
/** @typedef {Standing["taps"][number]} Tap */

const RETRY_MS = 3000;

export class Board {
  #waiting = h("span", { class: "badge golden pad-waiting" });
  #play = h("div", { class: "stack tight" });
  #sheet = h("section", { class: "stack tight" });
  #undo = tool(
    "undo",
    say("Undo the last entry"),
    () => void this.#change((entries) => entries.slice(0, -1)),
  );
  element = page(say("Scorepad"), h("div", { class: "pad" }, this.#play, this.#sheet));
  /** @type {Promise<unknown>} One round of requests at a time. */
  #settling = Promise.resolve();
  #retry = 0;
  #keepAwake;
  #signal;

  /**
   * @param {Standing} standing
   * @param {AbortSignal} signal
   */
  constructor(standing, signal) {
    this.#signal = signal;
    this.#keepAwake = wakeLock(signal);
    this.element.classList.add("pad-page");
    this.element.querySelector(".page-head")?.append(this.#undo);
    this.#show(standing);
    watchPad(() => this.#follow(), signal);
    this.#settle();
  }

  async #follow() {
    const pad = storedPad();
    const standing = pad && (await standingOf(pad));
    if (standing && JSON.stringify(pad) === JSON.stringify(storedPad())) this.#show(standing);
  }

  /** @param {PadEntry} entry */
  #enter(entry) {
    return this.#change((entries) => [...entries, entry]);
  }

  /**
   * The change is stored before it is sent, so that a reload loses nothing.
   * @param {(entries: PadEntry[]) => PadEntry[]} edit
   */
  async #change(edit) {
    // A device that knows it has no network says so at once, unless its host answers all the same.
    if (!navigator.onLine) await standingOf(storedPad() ?? tappedPad());
    changePad(edit);
    this.#showWaiting();
    await this.#settle();
  }

  #settle() {
    const send = () => this.#send();
    return (this.#settling = this.#settling.then(send, send));
  }

  /** A refused count is thrown, for its dialog to show. */
  async #send() {
    let refusedCount;
    clearTimeout(this.#retry);
    try {
      for await (const { entry, standing, refusal } of settle()) {
        if (standing) this.#tell(standing, Boolean(entry));
        else if (entry && "tricks" in entry) refusedCount = refusal;
        else if (refusal instanceof Error) notify(refusal.message);
      }
    } catch (error) {
      if (!isTransient(error)) throw error;
      if (!this.#signal.aborted)
        this.#retry = setTimeout(() => this.#signal.aborted || this.#settle(), RETRY_MS);
    }
    this.#showWaiting();
    if (refusedCount) throw refusedCount;
  }

  /**
   * @param {Standing} standing
   * @param {boolean} entered Otherwise an entry was undone.
   */
  #tell(standing, entered) {
    const { news, result } = standing;
    this.#show(standing);
    if (!entered) return announce(say("The last entry is undone."));
    for (const text of result ? [...news, result.text] : news) announce(text);
  }

  #showWaiting() {
    const count = countWaiting();
    fill(this.#waiting, count > 0 && say("Not counted yet: {count}", { count }));
    assign(this.#undo, { "aria-disabled": !tappedPad()?.entries.length });
  }

  /** @param {Standing} standing */
  #show(standing) {
    const { game, length, deals, result } = standing;
    const newMatch = h("a", { class: result ? "button primary" : "button", href: "#/scorepad/new" });
    const about = h("p", { class: "muted pad-about" }, `${game} · ${length}`, this.#waiting);
    this.#showWaiting();
    this.#keepAwake(!result);
    fill(newMatch, say("New match"));
    refill(
      this.#play,
      about,
      result ? [outcome(standing, result), ...this.#lastHonour(standing), newMatch] : this.#keys(standing),
    );
    const analyse = h("a", { class: "button", href: "#/analyse" }, say("Analyse a deal"));
    fill(
      this.#sheet,
      h("h2", {}, say("Score sheet")),
      padSheet(deals, standing.seats),
      analyse,
      !result && newMatch,
    );
    if (result) focusOn(this.#play.querySelector("h2"));
  }

  /**
   * The trick that has won a race may hold one more honour.
   * @param {Standing} standing
   */
  #lastHonour({ taps, seats }) {
    return taps.flatMap((tap) =>
      tap.seats.map((seat) =>
        h(
          "div",
          { class: "pad-number" },
          say("Was there another honour in that trick?"),
          this.#key(tap, seat, seats[seat].name),
        ),
      ),
    );
  }

  /** @param {Standing} standing */
  #keys(standing) {
    const { seats, taps } = standing;
    const imperials = taps.filter(({ points }) => points === POINTS_IN_AN_IMPERIAL);
    /** @type {(label: string, key: (seat: number, name: string) => HTMLElement) => HTMLElement} */
    const row = (label, key) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, label),
        seats.map(({ name }, seat) => h("td", {}, key(seat, name))),
      );
    const rows = taps.flatMap((tap) => {
      if (!imperials.includes(tap)) return row(tap.text, (seat, name) => this.#key(tap, seat, name));
      if (tap !== imperials[0]) return [];
      return row(say("imperial"), (seat, name) => this.#imperialKey(imperials, seat, name));
    });
    const head = h(
      "tr",
      {},
      h("th", { scope: "col" }, h("h2", {}, dealTitle(standing.deals.length, standing.goal))),
      seats.map((_, seat) => h("th", { scope: "col", "data-seat": seat }, plaque(standing, seat))),
    );
    const count = () => openCount(standing, (entry) => this.#enter(entry));
    return [
      h("table", { class: "keys", "--seats": seats.length }, h("thead", {}, head), h("tbody", {}, rows)),
      button([icon("cards"), say("Count the tricks")], count, { look: "primary", "data-key": "count" }),
    ];
  }

  /**
   * One key for all the kinds, which asks for the kind: the sheet names it, and each has its own limit.
   * @param {Tap[]} kinds
   * @param {number} seat
   * @param {string} name
   */
  #imperialKey(kinds, seat, name) {
    const askKind = () => {
      const keys = kinds.map(({ for: reason, text, seats }) => {
        const enter = () => {
          dialog.close();
          return this.#enter({ seat, for: reason });
        };
        return button(h("span", {}, text), enter, { "aria-disabled": !seats.includes(seat) });
      });
      const list = h("div", { class: "pad-kinds stack tight" }, keys);
      const dialog = openDialog(say("{name}: which imperial?", { name }), list);
    };
    return button(`+${POINTS_IN_AN_IMPERIAL}`, askKind, {
      "aria-label": `+${POINTS_IN_AN_IMPERIAL} ${say("imperial")}, ${name}`,
      "aria-haspopup": "dialog",
      "data-key": `imperial-${seat}`,
    });
  }

  /**
   * @param {Tap} tap
   * @param {number} seat
   * @param {string} name
   */
  #key({ for: reason, text, points, seats }, seat, name) {
    const enter = () => this.#enter({ seat, for: reason });
    // One trick may bring two honours, so that key does not wait for the host's answer to the first.
    return button(`+${points}`, reason === "honours" ? () => void enter() : enter, {
      "aria-label": `+${points} ${text}, ${name}`,
      "aria-disabled": !seats.includes(seat),
      "data-key": `${reason}-${seat}`,
    });
  }
}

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
    h("h2", { tabindex: -1, "data-first-focus": true }, text),
    standings(seats, seats, { winners, cardPoints }),
  );
}
