/** The end of a deal: how many tricks, and card points, each player has taken. */

import { form } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { assign, fill, h } from "../shell/dom.js";
import { ApiError } from "../shell/host.js";
import { say } from "../shell/words.js";

/** @import { Counted, Standing } from "../wire.js" */

/**
 * @param {Standing} standing
 * @param {(count: Counted) => Promise<unknown>} enter
 */
export function openCount({ seats, totals, goal }, enter) {
  const names = seats.map(({ name }) => name);
  const tricks = new Shares(names, totals.tricks, { required: true });
  const cardPoints = new Shares(names, totals.card_points, { required: goal.kind === "cards" });
  const problem = h("p", { class: "problem", role: "alert", hidden: true });
  const done = h("button", { class: "button primary", "data-action": "confirm" }, say("End the deal"));
  const submit = async () => {
    try {
      await enter({ tricks: tricks.values() ?? [], card_points: cardPoints.values() });
      dialog.close();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      assign(fill(problem, error.message), { hidden: false });
    }
  };
  const fields = form(
    submit,
    { class: "stack" },
    tricks.fieldset(say("Tricks")),
    goal.kind === "cards" && cardPoints.fieldset(say("Card points")),
    goal.kind === "deals" && cardPoints.fieldset(say("Card points (optional: they only break a tie)")),
    problem,
    done,
  );
  const dialog = openDialog(say("Count the tricks"), fields);
  fields.querySelector("input")?.focus();
}

/** A number for each player. Where their total is known, the one typed in longest ago, or never, is the rest. */
class Shares {
  #names;
  #total;
  #inputs;
  /** @type {HTMLInputElement[]} The latest first. */
  #typed = [];

  /**
   * @param {string[]} names
   * @param {number | null} total
   * @param {{ required: boolean }} options
   */
  constructor(names, total, { required }) {
    const attributes = { type: "number", inputmode: "numeric", min: 0, max: total, required };
    this.#names = names;
    this.#total = total;
    this.#inputs = names.map(() =>
      h("input", { ...attributes, oninput: ({ target }) => this.#complete(target) }),
    );
  }

  /** @param {string} legend */
  fieldset(legend) {
    const fields = this.#inputs.map((input, seat) => h("label", {}, h("bdi", {}, this.#names[seat]), input));
    return h("fieldset", {}, h("legend", {}, legend), h("div", { class: "pad-shares" }, fields));
  }

  /** Undefined if nothing was typed. */
  values() {
    return this.#inputs.some(({ value }) => value)
      ? this.#inputs.map(({ value }) => Number(value))
      : undefined;
  }

  /** @param {HTMLInputElement} changed */
  #complete(changed) {
    const given = this.#inputs.length - 1;
    this.#typed = [changed, ...this.#typed.filter((input) => input !== changed)].slice(0, given);
    const last = this.#inputs.find((input) => !this.#typed.includes(input));
    if (this.#total === null || this.#typed.length < given || !last) return;
    const rest = this.#typed.reduce((left, input) => left - input.valueAsNumber, this.#total);
    last.value = rest >= 0 ? String(rest) : "";
  }
}
