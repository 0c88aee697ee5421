/** A computer's first run compiles the solver, and whatever searches has to wait for that. */

import { api } from "./host.js";
import { holdNotice } from "./notices.js";
import { say } from "./words.js";

const ASK_EVERY_MS = 2000;

export async function tellWhileCompiling() {
  const release = holdNotice(
    say("Compiling the solver, only this once. The stronger bots, hints and reviews wait for it."),
  );
  do await new Promise((again) => setTimeout(again, ASK_EVERY_MS));
  while ((await api("GET", "me").catch(() => null))?.compiling);
  release();
}
