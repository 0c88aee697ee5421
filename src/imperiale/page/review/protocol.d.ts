/** What the review's routes send. docs/review.md says what each key means. */

import type { GameEvent, ListedMatch, Player, View } from "../protocol.js";

export interface Mistake {
  deal: number;
  step: number;
  trick: number;
  card: string;
  best: string;
  loss: number;
}

export interface Move extends Mistake {
  seat: number;
  verdict: "alike" | "best" | "close" | "slip" | "mistake" | "blunder";
  name: string;
  text: string;
  chances: Record<string, number>;
  guesses: number;
  lines: string[][];
  hindsight: { card: string; gain: number; text: string } | null;
}

export interface Summary {
  decisions: number;
  mistakes: number;
  loss_a_decision: number;
  by_play: number;
  by_luck: number;
  costliest: Mistake[];
}

export interface Overview {
  you: number | null;
  deals: number;
  reviewed: { number: number; changes: number[] }[];
  progress: number;
  estimate: boolean;
  seats: (Player & { summary: Summary })[];
}

export interface Grades {
  moves: Move[];
  standings: number[][];
}

export interface Step {
  view: View;
  events: GameEvent[];
  talon: string[];
}

export interface ReviewedMatch extends ListedMatch {
  reviewed: number;
  summary: Summary;
}
