/** One puzzle on the table. The server defends, and says whether the goal is still in reach. */

import { cardName } from "../cards/names.js";
import { openSettings } from "../screens/settings.js";
import { api, apiUrl } from "../shell/api.js";
import { button, icon, tool } from "../shell/controls.js";
import { assign, fill, focusOn, h } from "../shell/dom.js";
import { announce } from "../shell/notices.js";
import { go, setTitle } from "../shell/router.js";
import { say } from "../shell/words.js";
import { perform } from "../table/perform.js";
import { Table } from "../table/table.js";
import { turnText } from "../table/wording.js";
import { levelName, markSolved, nextOf, themeName } from "./collection.js";

/** @import { Attempt, Collection, Puzzle } from "./protocol.js" */

/**
 * @param {Collection} collection
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function solving(collection, id, signal) {
  const start = await attempt(id, []);
  const puzzle = /** @type {Puzzle} */ (collection.puzzles.find((each) => each.id === id));
  if (!signal.aborted) setTitle(themeName(collection, puzzle));
  return new Solving(collection, puzzle, start, signal).table.element;
}

/**
 * @param {string} id
 * @param {string[]} line
 * @returns {Promise<Attempt>}
 */
function attempt(id, line) {
  return api("GET", apiUrl(`puzzles/${id}`, { line: line.join(" ") }));
}

class Solving {
  /** @type {Attempt[]} The position at each of the player's turns so far. */
  #turns;
  #busy = false;
  /** A puzzle counts as solved only if no card of it was shown. */
  #helped = false;
  #puzzle;
  #next;
  #hint = tool("hint", say("Show the right card"), () => this.#showAnswer());
  #undo = tool("undo", say("Take back my card"), () => this.#rewind(this.#turns.length - 1));

  /**
   * @param {Collection} collection
   * @param {Puzzle} puzzle
   * @param {Attempt} start
   * @param {AbortSignal} signal
   */
  constructor(collection, puzzle, start, signal) {
    const themed = collection.puzzles.filter(({ theme }) => theme === puzzle.theme);
    const title = puzzle.id === collection.daily ? say("Puzzle of the day") : say("Puzzle");
    this.#turns = [start];
    this.#puzzle = puzzle;
    this.#next = () => go(`puzzles/${nextOf(themed, puzzle).id}`);
    this.table = new Table({ onPlay: (card) => this.#play(card), signal });
    this.table.element.classList.add("puzzle");
    fill(
      this.table.bar,
      h("a", { class: "tool", href: "#/puzzles", "aria-label": say("Puzzles") }, icon("back")),
      h(
        "h1",
        { tabindex: -1 },
        h("span", {}, title),
        h("small", {}, `${levelName(puzzle.level)} · ${themeName(collection, puzzle)}`),
      ),
      [this.#hint, this.#undo, tool("settings", say("Settings"), openSettings)],
    );
    this.#show();
    announce(start.goal);
  }

  get #now() {
    return this.#turns[this.#turns.length - 1];
  }

  /** @param {string} card */
  async #play(card) {
    const before = this.#now;
    this.#busy = true;
    try {
      const after = await attempt(this.#puzzle.id, [...before.line, card]);
      this.#turns.push(after);
      if (after.status === "solved" && !this.#helped) markSolved(this.#puzzle);
      await perform(this.table, after.events.slice(before.events.length), after.view);
    } finally {
      this.#busy = false;
      if (!this.table.signal.aborted) this.#show();
    }
  }

  #show() {
    const { view, players, goal, status } = this.#now;
    const over = status === "solved" || status === "failed";
    const marks = [{ kind: "goal", cards: [], text: goal }, ...view.marks];
    this.table.show({ ...view, marks, ...(over && { legal: [], turn: null }) }, players);
    this.table.hand.point(null);
    assign(this.table.element, { "data-status": status });
    assign(this.#hint, { "aria-disabled": status !== "open" });
    assign(this.#undo, { "aria-disabled": this.#turns.length === 1 });
    const { headline, detail, action } = this.#prompt();
    this.table.caption.tell(headline, { detail, action });
    announce(headline);
    if (over) focusOn(action);
  }

  /** @returns {{ headline: string, detail?: string, action?: HTMLElement }} */
  #prompt() {
    const { status, view } = this.#now;
    const look = /** @type {const} */ ("golden");
    if (status === "open")
      return {
        headline: turnText(view),
        detail:
          this.#turns.length === 1 ? say("Only one card reaches the goal.") : say("Right so far. Play on."),
      };
    if (status === "solved") {
      const action = button(say("Next puzzle"), this.#next, { look, "data-action": "next" });
      return { headline: this.#helped ? say("Solved with help.") : say("Solved!"), action };
    }
    const stillOpen = this.#turns.filter((each) => each.status === "open").length;
    const action = button(say("Try again"), () => this.#rewind(stillOpen), { look, "data-action": "retry" });
    return {
      headline: status === "failed" ? say("The goal is missed.") : say("Now the defence can stop you."),
      action,
    };
  }

  /** @param {number} turns How many to keep. */
  #rewind(turns) {
    if (this.#busy) return;
    this.#turns.length = turns;
    this.table.hand.lower();
    this.#show();
    focusOn(this.table.hand.element.querySelector('[tabindex="0"]'));
  }

  #showAnswer() {
    if (this.#busy) return;
    const [card] = this.#now.right;
    this.#helped = true;
    this.table.hand.lower();
    this.table.hand.point(card);
    this.table.caption.remark(say("The right card: {card}.", { card: cardName(card) }), { lasting: true });
  }
}
