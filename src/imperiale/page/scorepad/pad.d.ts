/** What the scorepad stores, and what POST /scorepad makes of it. docs/learning.md says what each key means. */

import type { Score } from "../protocol.js";

export interface Count {
  tricks: number[];
  card_points?: number[];
}

export type Entry = { seat: number; for: string } | Count;

export interface Pad {
  version: number;
  rules: string;
  format: string;
  names: string[];
  dealer: number;
  entries: Entry[];
}

export interface PadDeal {
  number: number;
  lines: { seat: number; points: number; gained: number; text: string }[];
  tricks: number[] | null;
  card_points: number[] | null;
}

export interface Standing {
  game: string;
  length: string;
  goal: { kind: "race" | "deals" | "cards"; count: number };
  dealer: number;
  seats: (Score & { name: string; card_points: number })[];
  taps: { for: string; text: string; points: number; seats: number[] }[];
  totals: { tricks: number; card_points: number | null };
  deals: PadDeal[];
  news: string[];
  result: { winners: number[]; text: string } | null;
}
