/** Choosing a match: the bot's level, the game, the length and the house rules. */

import { choices } from "../shell/api.js";
import { button, icon, options, page, segments, toggle } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { changeSettings, settings } from "../shell/person.js";
import { say } from "../shell/words.js";
import { chosenMatch, startMatch } from "./new-match.js";

/** @import { Choices } from "../protocol.js" */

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
    h("details", { class: "panel rows", open: changed > 0 }, h("summary", {}, say("House rules")), rules),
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
    .map((option) => {
      const chosen = settings.houseRules[option.key] ?? game.options[option.key];
      /** @param {string} value */
      const choose = (value) =>
        changeSettings({ houseRules: { ...settings.houseRules, [option.key]: value } });
      if (option.values.some(({ value }) => value === "yes"))
        return toggle(option, chosen === "yes", (on) => choose(on ? "yes" : "no"));
      return h(
        "div",
        { class: "house-rule stack tight" },
        segments(option.name, option.values, chosen, choose),
        h("p", { class: "muted" }, option.about),
      );
    });
}
