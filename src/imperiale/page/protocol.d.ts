/** What the server sends. docs/protocol.md says what each key means. */

export interface Choice {
  value: string;
  name: string;
  about?: string;
}

export interface Choices {
  games: (Choice & { players: number; options: Record<string, string> })[];
  lengths: Choice[];
  levels: Choice[];
  options: { key: string; name: string; about: string; on: string; off: string }[];
  phrases: { value: string; text: string }[];
}

export interface RulesSection {
  id: string;
  title: string;
  paragraphs: { text: string; cards: string[] }[];
}

export interface Score {
  imperials: number;
  points: number;
}

export interface HeldCard {
  card: string;
  honour?: boolean;
  marked?: boolean;
  why?: string;
  breaks?: string;
}

export interface PlayedCard {
  seat: number;
  card: string;
}

export interface SeatView extends Score {
  cards: number;
  tricks: number;
  trick_points: number;
  card_points: number;
  point: number | null;
  speech: string | null;
  known: string[];
}

export interface Goal {
  kind: "race" | "deals" | "cards";
  count: number;
  card_points: boolean;
}

export interface View {
  seat: number | null;
  deal_number: number;
  dealer: number | null;
  turn: number | null;
  trumps: string | null;
  goal: Goal;
  turnup: string | null;
  talon: number;
  hand: HeldCard[];
  legal: string[];
  forced: boolean;
  marks: { kind: string; cards: string[]; text: string }[];
  trick: PlayedCard[];
  last_trick: { winner: number; cards: PlayedCard[] } | null;
  played: string[];
  seats: SeatView[];
}

export type GameEvent = { seat: number; text: string } & (
  | { type: "dealt"; deal_number: number; turnup: string; hand: string[]; talon: number; lot?: string | null }
  | { type: "announced"; answer: string; value: number | null; speech: string }
  | { type: "played"; card: string }
  | { type: "took"; cards: string[] }
  | { type: "drew"; card: string | null }
  | { type: "showed"; kind: string; name: string; cards: string[] }
  | { type: "scored" | "wiped"; points: number; score: Score }
);

/** Who sits in a seat. Only a live table says more than the name. */
export interface Player {
  name: string;
  bot?: string | null;
  taken?: boolean;
  connected?: boolean;
  held?: boolean;
  ready?: boolean;
}

export interface TableInfo {
  id: string;
  link: string;
  link_note: string | null;
  phase: "waiting" | "playing" | "between" | "over";
  you: number | null;
  helped: boolean;
  watchers: number;
  rules: string;
  format: string;
  game: string;
  length: string;
  house_rules: string[];
  seats: Player[];
  undo: { seat: number; agreed: number[]; text: string } | null;
  rematch: { asked: number[]; table: string | null };
}

export interface SheetLine {
  deal: number;
  trick: number;
  seat: number;
  for: string;
  points: number;
  text: string;
}

export interface OpenDeal {
  number: number;
  dealer: number;
  turnup: string;
  talon: string[];
  seats: { hand: string[]; tricks: number; card_points: number; points: number }[];
  sheet: SheetLine[];
}

type Offer = "join" | "bot" | "next" | "undo" | "consent" | "hint" | "resign" | "rematch" | "say";

export interface State {
  type: "state";
  state: number;
  whole: boolean;
  events: GameEvent[];
  notices: { code: string; text: string }[];
  table: TableInfo;
  view: View;
  can: Record<Offer, boolean> & { hold: number[] };
  deal: OpenDeal | null;
  result: { winners: number[]; resigned: number | null; text: string } | null;
}

export type Message =
  | State
  | { type: "hint"; state: number; card: string; text: string }
  | { type: "said"; seat: number; text: string }
  | { type: "error"; code: string; text: string }
  | { type: "pong" };

export interface ListedMatch {
  id: string;
  source: "table" | "shelf";
  updated: number;
  phase: TableInfo["phase"];
  game: string;
  length: string;
  deals: number;
  helped: boolean;
  you: number | null;
  seats: (Player & Score)[];
  winners: number[];
  text: string;
}
