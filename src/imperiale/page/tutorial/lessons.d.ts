/** What the routes under /lessons send. docs/learning.md says what each key means. */

import type { GameEvent, View } from "../protocol.js";

export interface Chapter {
  title: string;
  optional: boolean;
  lessons: { id: string; title: string; introduces: string | null }[];
}

export interface RightAnswer {
  right: true;
  text: string;
  events: GameEvent[];
  view: View;
}

export interface Lesson {
  id: string;
  title: string;
  idea: string;
  example: string[];
  task: string;
  names: string[];
  backdrop: View;
  events: GameEvent[];
  view: View;
  answers: Record<string, RightAnswer | { right: false; text: string }>;
}
