/** The rules in force, in the server's words, with their examples as cards. */

import { cardRow } from "../cards/card.js";
import { choices } from "../shell/choices.js";
import { page, rowLink } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { api, withQuery } from "../shell/host.js";
import { say } from "../shell/words.js";
import { chosenMatch } from "./new-match.js";

export async function screen() {
  const offered = await choices();
  const { game, rules, length } = chosenMatch(offered);
  const text = h("div", {}, await rulesText(rules, length.value));
  const games = offered.games.map(({ value, name }) =>
    h("option", { value, selected: value === game.value }, name),
  );
  const select = h("select", {}, games);
  select.addEventListener("change", async () => {
    const { value } = select;
    const chosen = await rulesText(value === game.value ? rules : value, length.value);
    if (value === select.value) fill(text, chosen);
  });
  return page(
    say("Rules"),
    h("label", { class: "field" }, h("span", {}, say("The game")), select),
    text,
    h("div", { class: "panel rows" }, rowLink("hint", say("How to play well"), "#/strategy")),
  );
}

/** @param {{ rules: string, format: string }} table */
export async function openRules({ rules, format }) {
  openDialog(say("Rules"), await rulesText(rules, format), { wide: true });
}

/**
 * @param {string} rules
 * @param {string} format
 */
async function rulesText(rules, format) {
  const { sections } = await api("GET", withQuery("rules", { rules, format }));
  const parts = sections.map(({ title, paragraphs }) =>
    h(
      "section",
      { class: "stack tight" },
      h("h2", {}, title),
      paragraphs.map(({ text, cards }) =>
        cards.length > 0
          ? h(
              "figure",
              { class: "example" },
              h("figcaption", {}, text),
              h("div", { class: "felt" }, cardRow(cards)),
            )
          : h("p", {}, text),
      ),
    ),
  );
  return h("div", { class: "rules-text" }, parts);
}
