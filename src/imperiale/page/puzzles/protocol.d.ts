/** What the puzzles' routes send. docs/review.md says what each key means. */

import type { Choice, GameEvent, Player, View } from "../protocol.js";

export interface Puzzle {
  id: string;
  theme: string;
  level: number;
}

export interface Collection {
  daily: string;
  themes: Choice[];
  puzzles: Puzzle[];
}

export interface Attempt {
  goal: string;
  status: "open" | "slipped" | "solved" | "failed";
  line: string[];
  right: string[];
  players: Player[];
  view: View;
  events: GameEvent[];
}
