/** `#/progress`: how a person's play has gone, one game at a time. */

import { coachPage } from "../screens/coach.js";
import { startMatch } from "../screens/new-match.js";
import { choices } from "../shell/choices.js";
import { button, rowLink, rowText } from "../shell/controls.js";
import { h, loadStyles, redraw, spoken } from "../shell/dom.js";
import { changeSettings, settings } from "../shell/person.js";
import { plural, say } from "../shell/words.js";
import { likeness } from "../table/seat.js";
import { chart, dayName, figure, interval } from "./chart.js";
import { follow, gaps, mistakeCounts } from "./source.js";
import {
  byWeek,
  compare,
  dealsOf,
  estimate,
  FEWEST_DEALS,
  FEWEST_TO_COMPARE,
  levelDue,
  rivals,
} from "./statistics.js";

/** @import { BotLoss, Choices, CountedMatch } from "../wire.js" */
/** @import { Progress } from "./source.js" */
/** @import { Estimate, Rival } from "./statistics.js" */

await loadStyles(new URL("progress.css", import.meta.url));

/** @param {CountedMatch} match Losses in two games, or in two kinds of points, cannot be added. */
const gameOf = ({ game, by_card_points }) => (by_card_points ? `${game} · ${say("Card points")}` : game);

/** @param {import("../shell/router.js").Visit} visit */
export async function screen({ signal }) {
  const offered = await choices();
  // Each is drawn afresh only if it has changed, so that a review's end disturbs no list that is open.
  const [picker, advice, loss, results, rest] = Array.from({ length: 5 }, () => h("div", { class: "part" }));
  let chosen = "";

  /** @param {Progress} progress */
  const draw = (progress) => {
    const games = [...new Set(progress.matches.map(gameOf))];
    if (!games.includes(chosen)) chosen = games[0];
    const matches = progress.matches.filter((match) => gameOf(match) === chosen);
    const met = rivals(matches);
    latest = progress;
    redraw(picker, games, () => games.length > 1 && gamePicker(games, chosen, choose));
    redraw(advice, [chosen, met], () => (chosen ? nextLevel(matches, offered) : nothingYet()));
    redraw(loss, [chosen, progress], () => [
      matches.length > 0 && lossPanel(matches, progress.bots, offered),
      ...gaps(progress),
    ]);
    redraw(results, met, () => met.length > 0 && resultsPanel(met, offered));
    redraw(rest, mistakeCounts(progress), () => chosen && whatElse(progress));
  };
  /** @type {Progress} */
  let latest;
  /** @param {string} game */
  const choose = (game) => ((chosen = game), draw(latest));

  await follow(signal, draw);
  return coachPage(say("Progress"), picker, advice, loss, results, rest);
}

function nothingYet() {
  return h(
    "section",
    { class: "panel stack" },
    h("h2", {}, say("Nothing to show yet")),
    h(
      "p",
      {},
      say(
        "Finish a match without hints or taking cards back. It is reviewed by itself, and here you will see whom you beat and how well you choose your cards.",
      ),
    ),
    button(say("Play"), () => startMatch("bots"), { look: "primary", "data-action": "play" }),
  );
}

/**
 * @param {string[]} games
 * @param {string} chosen
 * @param {(game: string) => unknown} choose
 */
function gamePicker(games, chosen, choose) {
  return h(
    "select",
    { "aria-label": say("Game"), "data-key": "game", onchange: ({ target }) => choose(target.value) },
    games.map((game) => h("option", { selected: game === chosen }, game)),
  );
}

/**
 * @param {Choices} offered
 * @param {string} level
 */
const nameOf = ({ levels }, level) => levels.find(({ value }) => value === level)?.name ?? level;

/**
 * @param {CountedMatch[]} matches
 * @param {Choices} offered
 */
function nextLevel(matches, offered) {
  const levels = offered.levels.map(({ value }) => value);
  const due = levelDue(matches, levels, settings.level, matches[0].players);
  if (!due) return null;
  const take = () => changeSettings({ level: due.next }).then(() => startMatch("bots"));
  const level = nameOf(offered, settings.level);
  return h(
    "section",
    { class: "invitation felt stack tight" },
    h("h2", {}, say("Time for a stronger opponent")),
    h(
      "p",
      {},
      say("{level}: you have won {won} of your last {count} matches.", {
        level,
        won: due.won,
        count: due.of,
      }),
    ),
    button(say("Play the next level: {level}", { level: nameOf(offered, due.next) }), take, {
      look: "golden",
      "data-action": "play",
    }),
  );
}

/**
 * @param {CountedMatch[]} matches
 * @param {BotLoss[]} measured
 * @param {Choices} offered
 */
function lossPanel(matches, measured, offered) {
  const [{ rules, by_card_points }] = matches;
  const weeks = byWeek(matches);
  const change = compare(weeks);
  const now = change?.since ?? estimate(dealsOf(weeks));
  const bots = measured
    .filter((bot) => bot.rules === rules && !by_card_points)
    .map((bot) => ({ ...bot, name: nameOf(offered, bot.level) }))
    .sort((one, other) => one.loss - other.loss);
  const about = by_card_points
    ? say("The card points that your choices give up, on average. Lower is better.")
    : say("The points that your choices give up, on average. Lower is better.");
  const rows = [...bots, ...(now ? [{ ...now, name: null }] : [])].sort(
    (one, other) => one.loss - other.loss,
  );
  const charted = weeks.length > 1 && Boolean(change || weeks.some(({ deals }) => estimate(deals)));
  return h(
    "section",
    { class: "panel stack tight" },
    h("h2", {}, say("Loss per decision")),
    h("p", { class: "muted" }, about),
    h("p", { class: "finding" }, finding(change, dealsOf(weeks).length)),
    charted && chart(weeks, bots, change),
    charted &&
      h(
        "p",
        { class: "muted" },
        say("A dot is a week of {count} deals or more. Its bar shows how far chance may have moved it.", {
          count: FEWEST_DEALS,
        }),
        change && ` ${say("The line shows the two figures above.")}`,
      ),
    rows.length > 0 && ladder(rows, change && say("You, since {day}", { day: dayName(change.start) })),
  );
}

/**
 * @param {ReturnType<typeof compare>} change
 * @param {number} deals
 */
function finding(change, deals) {
  if (deals < FEWEST_DEALS)
    return plural(
      "Your figure comes after {n} more reviewed deal.",
      "Your figure comes after {n} more reviewed deals.",
      FEWEST_DEALS - deals,
    );
  if (!change)
    return say(
      "It is too early to speak of a change. That takes {count} deals, and as many in later weeks.",
      {
        count: FEWEST_TO_COMPARE,
      },
    );
  const { start, before, since, clear } = change;
  const figures = { day: dayName(start), before: figure(before.loss), since: figure(since.loss) };
  if (!clear)
    return say("No clear change: {before} before {day}, and {since} since. That could be noise.", figures);
  return since.loss < before.loss
    ? say("You have improved: {before} before {day}, and {since} since. That is more than noise.", figures)
    : say("You give up more: {before} before {day}, and {since} since. That is more than noise.", figures);
}

/**
 * His own figure among the bots'.
 * @param {({ name: string | null } & Pick<Estimate, "loss" | "low" | "high">)[]} rows
 * @param {string | null} own
 */
function ladder(rows, own) {
  const heads = [spoken(say("Player")), say("Loss"), say("Likely range")].map((head) =>
    h("th", { scope: "col" }, head),
  );
  const lines = rows.map((row) =>
    h(
      "tr",
      { class: row.name ? null : "own" },
      h("th", { scope: "row" }, row.name ?? own ?? say("You")),
      h("td", {}, figure(row.loss)),
      h("td", {}, interval(row)),
    ),
  );
  return h("table", { class: "ladder" }, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, lines));
}

/**
 * The levels in their order, and then people.
 * @param {Rival[]} met
 * @param {Choices} offered
 */
function resultsPanel(met, { levels }) {
  const order = levels.map(({ value }) => value);
  /** @param {Rival} rival */
  const place = ({ id }) => (order.includes(id) ? order.indexOf(id) : order.length);
  const rows = [...met]
    .sort((one, other) => place(one) - place(other))
    .map((rival) => {
      const namesake = met.some(({ id, name }) => name === rival.name && id !== rival.id);
      const about = [
        namesake && say("last met {day}", { day: dayName(1000 * rival.last) }),
        rival.shared > 0 && plural("{n} shared win", "{n} shared wins", rival.shared),
      ].filter(Boolean);
      const { won, lost } = rival;
      return h(
        "li",
        { class: "row-link" },
        likeness(rival, 1),
        rowText(h("bdi", {}, rival.name), about.join(" · ")),
        h("span", { class: won > lost ? "badge golden" : "badge", "aria-hidden": true }, `${won} : ${lost}`),
        spoken(say("Won: {won}. Lost: {lost}.", { won, lost })),
      );
    });
  return h(
    "section",
    { class: "stack tight" },
    h("h2", {}, say("Wins and losses")),
    h("ul", { class: "rivals panel rows" }, rows),
  );
}

/** @param {Progress} progress */
function whatElse(progress) {
  const { due } = mistakeCounts(progress);
  const about = due > 0 ? plural("{n} to put right", "{n} to put right", due) : undefined;
  return [
    h("div", { class: "panel rows" }, rowLink("puzzle", say("My mistakes"), "#/mistakes", about)),
    h(
      "p",
      { class: "muted" },
      say("Only matches that you played yourself, to the end and without help, count."),
    ),
  ];
}
