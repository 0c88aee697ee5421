/** One puzzle on the table. The server defends, and says whether the goal is still in reach. */

import { cardName } from "../cards/names.js";
import { tool } from "../shell/controls.js";
import { assign, focusOn } from "../shell/dom.js";
import { api, withQuery } from "../shell/host.js";
import { announce } from "../shell/notices.js";
import { go, setTitle } from "../shell/router.js";
import { say } from "../shell/words.js";
import { perform } from "../table/perform.js";
import { Table } from "../table/table.js";
import { turnText } from "../table/wording.js";
import { puzzleBar } from "./bar.js";
import { levelName, markSolved, nextOf, themeName } from "./collection.js";
import { markShown, wasShown } from "./shown.js";

/** @import { Attempt, Collection, Puzzle } from "../wire.js" */
/** @import { Line } from "../table/state.js" */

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
 */
function attempt(id, line) {
  return api("GET", withQuery(`puzzles/${id}`, { line: line.join(" ") }));
}

class Solving {
  /** @type {Attempt[]} The position at each of the player's turns so far. */
  #turns;
  #puzzle;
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
    this.table = new Table({
      signal,
      goal: start.goal,
      onPlay: (card) => this.#play(card),
      onAction: ({ name }) =>
        name === "next"
          ? go(`puzzles/${nextOf(themed, puzzle).id}`)
          : this.#rewind(this.#turns.filter(({ status }) => status === "open").length),
    });
    const about = `${levelName(puzzle.level)} · ${themeName(collection, puzzle)}`;
    puzzleBar(this.table, { href: "#/puzzles", name: say("Puzzles") }, title, about, [
      this.#hint,
      this.#undo,
    ]);
    this.#show();
    announce(start.goal);
  }

  get #now() {
    return this.#turns[this.#turns.length - 1];
  }

  /** @param {string} card */
  async #play(card) {
    const before = this.#now;
    this.table.dispatch({ type: "tell", line: { headline: "" } });
    for (const control of [this.#hint, this.#undo]) assign(control, { "aria-disabled": true });
    try {
      const after = await attempt(this.#puzzle.id, [...before.line, card]);
      this.#turns.push(after);
      if (after.status === "solved" && !wasShown(this.#puzzle)) markSolved(this.#puzzle);
      await perform(this.table, after.events.slice(before.events.length), after.view);
    } finally {
      if (!this.table.signal.aborted) this.#show();
    }
  }

  #show() {
    const { view, players, status } = this.#now;
    const over = status === "solved" || status === "failed";
    this.table.dispatch({
      type: "show",
      view: { ...view, ...(over && { legal: [], turn: null }) },
      players,
    });
    this.table.dispatch({ type: "point", card: null });
    assign(this.table.element, { "data-status": status });
    assign(this.#hint, { "aria-disabled": status !== "open" });
    assign(this.#undo, { "aria-disabled": this.#turns.length === 1 });
    const line = this.#prompt();
    this.table.dispatch({ type: "tell", line });
    announce(line.headline);
    if (over) focusOn(this.table.caption.element.querySelector("button"));
  }

  /** @returns {Line} */
  #prompt() {
    const { status, view } = this.#now;
    if (status === "open")
      return {
        headline: turnText(view),
        detail:
          this.#turns.length === 1
            ? say("Only one card reaches the goal, or one just as good.")
            : say("Right so far. Play on."),
      };
    if (status === "solved") {
      const action = { name: "next", label: say("Next puzzle") };
      return { headline: wasShown(this.#puzzle) ? say("Solved with help.") : say("Solved!"), action };
    }
    return {
      headline: status === "failed" ? say("The goal is missed.") : say("Now the defence can stop you."),
      action: { name: "retry", label: say("Try again") },
    };
  }

  /** @param {number} turns How many to keep. */
  #rewind(turns) {
    this.#turns.length = turns;
    this.table.dispatch({ type: "lower" });
    this.#show();
    focusOn(this.table.hand.element.querySelector('[tabindex="0"]'));
  }

  #showAnswer() {
    const [card] = this.#now.right;
    markShown(this.#puzzle);
    this.table.dispatch({
      type: "hint",
      card,
      text: say("The right card: {card}.", { card: cardName(card) }),
    });
  }
}
