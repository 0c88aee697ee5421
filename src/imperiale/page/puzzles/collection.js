/** The puzzles, and which of them this person has solved. */

import { api, withQuery } from "../shell/host.js";
import { changeSettings, settings } from "../shell/person.js";
import { gettext_noop, say, today } from "../shell/words.js";

/** @import { Collection, Puzzle } from "../wire.js" */

const LEVELS = [gettext_noop("Easy"), gettext_noop("Medium"), gettext_noop("Hard")];

export const loadCollection = () => api("GET", withQuery("puzzles", { day: today() }));

/** @param {number} level */
export const levelName = (level) => say(LEVELS[level - 1]);

/**
 * @param {Collection} collection
 * @param {Puzzle} puzzle
 */
export const themeName = ({ themes }, { theme }) =>
  themes.find(({ value }) => value === theme)?.name ?? theme;

/** @returns {string[]} Kept as one text, since all of a person's settings share 4 KB. */
const solvedIds = () => (typeof settings.solvedPuzzles === "string" ? settings.solvedPuzzles.split(" ") : []);

/** @param {Puzzle} puzzle */
export const isSolved = ({ id }) => solvedIds().includes(id);

/** @param {Puzzle} puzzle */
export async function markSolved(puzzle) {
  if (!isSolved(puzzle)) await changeSettings({ solvedPuzzles: [...solvedIds(), puzzle.id].join(" ") });
}

/**
 * The first of these that is unsolved, going round from `after`; if all are solved, simply the next.
 * @param {Puzzle[]} puzzles
 * @param {Puzzle} [after]
 */
export function nextOf(puzzles, after) {
  const at = after ? puzzles.indexOf(after) : -1;
  const round = [...puzzles.slice(at + 1), ...puzzles.slice(0, Math.max(at, 0))];
  return round.find((puzzle) => !isSolved(puzzle)) ?? round[0];
}
