/** Choosing a match: the bot's level, the game, the length and the house rules. */

import { choices } from "../shell/choices.js";
import { button, icon, options, page, toggle } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { changeSettings, settings } from "../shell/person.js";
import { say } from "../shell/words.js";
import { chosenMatch, startMatch } from "./new-match.js";

/** @import { Choices } from "../wire.js" */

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
  return page(
    say("New match"),
    options(say("The bot"), offered.levels, level.value, (value) => changeSettings({ level: value })),
    options(say("The game"), offered.games, game.value, chooseGame),
    options(say("The length"), offered.lengths, length.value, (value) => changeSettings({ length: value })),
    h(
      "details",
      { class: "panel rows", open: changed.length > 0 },
      h("summary", {}, say("House rules")),
      rules,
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
