/** Choosing a match: the bot's level, the game, the length and the house rules. */

import { choices } from "../shell/choices.js";
import { button, icon, options, page, toggle } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { changeSettings, settings } from "../shell/person.js";
import { say } from "../shell/words.js";
import { chosenMatch, startMatch } from "./new-match.js";

/** @import { Choice, Choices } from "../wire.js" */

/** The level that teaches nothing. */
const RANDOM = "random";

export async function screen() {
  const offered = await choices();
  const { level, game, length, houseRules: changed } = chosenMatch(offered);
  const rules = h("div", { class: "rows" }, houseRules(offered));
  /** @param {string} value */
  const chooseGame = (value) => {
    const saved = changeSettings({ game: value, houseRules: {} });
    fill(rules, houseRules(offered));
    return saved;
  };
  /** @type {(legend: string, listed: Choice[]) => HTMLElement} */
  const levels = (legend, listed) =>
    options(legend, listed, level.value, (value) => changeSettings({ level: value }), "level");
  const unusual = level.value === RANDOM || game !== offered.games[0] || changed.length > 0;
  return page(
    say("New match"),
    levels(
      say("The bot"),
      offered.levels.filter(({ value }) => value !== RANDOM),
    ),
    options(say("The length"), offered.lengths, length.value, (value) => changeSettings({ length: value })),
    h(
      "details",
      { class: "more", open: unusual },
      h("summary", {}, say("Other games and choices")),
      h(
        "div",
        { class: "stack" },
        options(say("The game"), offered.games, game.value, chooseGame),
        h(
          "details",
          { class: "panel rows", open: changed.length > 0 },
          h("summary", {}, say("House rules")),
          rules,
        ),
        levels(
          say("A bot that does not try"),
          offered.levels.filter(({ value }) => value === RANDOM),
        ),
      ),
    ),
    h(
      "div",
      { class: "actions pinned" },
      button([icon("friends"), say("Play a friend")], () => startMatch("friends"), {
        "data-action": "invite",
      }),
      button(say("Play"), () => startMatch("bots"), { look: "primary", "data-action": "play" }),
    ),
  );
}

/** @param {Choices} offered */
function houseRules(offered) {
  const { game } = chosenMatch(offered);
  return offered.options
    .filter(({ key }) => key in game.options)
    .map(({ key, on, off, ...label }) =>
      toggle(label, (settings.houseRules[key] ?? game.options[key]) === on, (checked) =>
        changeSettings({ houseRules: { ...settings.houseRules, [key]: checked ? on : off } }),
      ),
    );
}
