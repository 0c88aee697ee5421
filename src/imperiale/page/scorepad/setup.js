/** Setting up the scorepad: the game, who plays, and for how long. */

import { choices } from "../shell/choices.js";
import { form, options, page, toggle } from "../shell/controls.js";
import { ask } from "../shell/dialog.js";
import { fill, h, range } from "../shell/dom.js";
import { notify } from "../shell/notices.js";
import { person } from "../shell/person.js";
import { go } from "../shell/router.js";
import { say } from "../shell/words.js";
import { startPad, VERSION } from "./stored.js";

/** @import { Choices } from "../wire.js" */
/** @import { Pad } from "./stored.js" */

/** The house rules that change what a pad counts. */
const SCORING_RULES = ["draw", "ace_honour", "turnup_scores", "point_scores", "capot"];
const LONGEST_NAME = 40;
const LONGEST_MATCH = 1000;

/**
 * @param {object} before
 * @param {Pad} [before.last] The last match, whose choices are offered again.
 * @param {boolean} [before.unfinished] It is still in play.
 * @param {boolean} [before.unreadable] A pad is stored that this release cannot read.
 */
export async function setup({ last, unfinished = false, unreadable = false }) {
  const offered = await choices();
  const chosen = new Form(offered, last);
  const start = async () => {
    const warning = say("The score of the match in play will be lost.");
    if (unfinished && !(await ask(say("Start a new match?"), warning, say("Start")))) return;
    if (!(await startPad(chosen.pad())))
      notify(say("This browser stores nothing, so a reload will clear the score."));
    go("scorepad", { replace: true });
  };
  const actions = h(
    "div",
    { class: "actions pinned" },
    last && h("a", { class: "button", href: "#/scorepad" }, say("Cancel")),
    h("button", { class: "button primary", "data-key": "start" }, say("Start")),
  );
  return page(
    say("Scorepad"),
    h("p", { class: "muted" }, say("Playing with real cards? Tap what scores, and this page does the sums.")),
    unreadable &&
      h("p", { class: "problem" }, say("The score kept here cannot be read. A new match will replace it.")),
    form(start, { class: "pad-setup stack" }, chosen.fields(), actions),
  );
}

class Form {
  #players = h("div", { class: "stack tight" });
  #switches = h("div", { class: "rows" });
  #count = h("input", { type: "number", inputmode: "numeric", min: 1, max: LONGEST_MATCH, required: true });
  #countLabel = h("span");
  /** @type {Record<string, string>} */
  #houseRules;
  #offered;
  #game;
  #names;
  #kind;

  /**
   * @param {Choices} offered
   * @param {Pad} [last]
   */
  constructor(offered, last) {
    const rules = last?.rules ?? "";
    const [kind, count] = (last?.format ?? offered.lengths[0].value).split(" ");
    this.#offered = offered;
    this.#game = offered.games.findLast(({ value }) => rules.startsWith(value)) ?? offered.games[0];
    const changed = rules.slice(this.#game.value.length).split(" ").filter(Boolean);
    this.#houseRules = Object.fromEntries(changed.map((rule) => rule.split("=")));
    this.#names = [...(last?.names ?? [person.name])];
    this.#kind = kind;
    this.#count.value = count;
  }

  fields() {
    const kinds = [
      { value: "race", name: say("A race to so many imperials") },
      { value: "deals", name: say("So many deals, for imperials") },
      { value: "cards", name: say("So many deals, for card points") },
    ];
    const open = Object.keys(this.#houseRules).length > 0;
    this.#drawGame();
    this.#chooseKind(this.#kind);
    return [
      options(say("The game"), this.#offered.games, this.#game.value, (value) => this.#chooseGame(value)),
      h("fieldset", {}, h("legend", {}, say("The players, clockwise from the first dealer")), this.#players),
      options(say("The length"), kinds, this.#kind, (kind) => this.#chooseKind(kind)),
      h("label", { class: "pad-number" }, this.#countLabel, this.#count),
      h("details", { class: "panel rows", open }, h("summary", {}, say("House rules")), this.#switches),
    ];
  }

  /** @returns {Pad} */
  pad() {
    const houseRules = Object.entries(this.#houseRules).map(([key, value]) => `${key}=${value}`);
    return {
      version: VERSION,
      rules: [this.#game.value, ...houseRules].join(" "),
      format: `${this.#kind} ${this.#count.valueAsNumber}`,
      names: range(this.#game.players).map((seat) => this.#names[seat] ?? ""),
      dealer: 0,
      entries: [],
    };
  }

  /** @param {string} value */
  #chooseGame(value) {
    this.#game = this.#offered.games.find((game) => game.value === value) ?? this.#game;
    this.#houseRules = {};
    this.#drawGame();
  }

  /** @param {string} kind */
  #chooseKind(kind) {
    this.#kind = kind;
    fill(this.#countLabel, kind === "race" ? say("How many imperials?") : say("How many deals?"));
  }

  #drawGame() {
    const { players, options: usual } = this.#game;
    const switches = this.#offered.options
      .filter(({ key }) => key in usual && SCORING_RULES.includes(key))
      .map(({ key, on, off, ...label }) =>
        toggle(label, (this.#houseRules[key] ?? usual[key]) === on, (checked) => {
          this.#houseRules[key] = checked ? on : off;
        }),
      );
    fill(this.#switches, switches);
    fill(
      this.#players,
      range(players).map((seat) => this.#nameField(seat)),
    );
  }

  /** @param {number} seat */
  #nameField(seat) {
    const label = say("Seat {number}", { number: seat + 1 });
    return h("input", {
      type: "text",
      value: this.#names[seat],
      placeholder: label,
      "aria-label": label,
      maxlength: LONGEST_NAME,
      autocomplete: "off",
      oninput: ({ target }) => (this.#names[seat] = target.value),
    });
  }
}
