// The type of a route's answer, from its method and its path as a caller writes it.

import type { Answers, Me } from "../wire.js";
import type { Pad } from "../scorepad/stored.js";

/** With the two that only a device has. */
interface Routes extends Answers {
  "GET backup": object;
  "POST backup": { matches: number; scorepad?: Pad; analyses?: string[] } & Partial<
    Pick<Me, "name" | "settings">
  >;
}

type Part<Text> = string extends Text ? ":" : `${number}` extends Text ? ":" : Text & string;
type Shape<Path> = Path extends `${infer First}/${infer Rest}` ? `${Part<First>}/${Shape<Rest>}` : Part<Path>;
type Lookup<Route> = Route extends keyof Routes ? Routes[Route] : unknown;

export type Answer<
  Method extends string,
  Path extends string,
> = Lookup<`${Method} ${Shape<Path extends `${infer Route}?${string}` ? Route : Path>}`>;
