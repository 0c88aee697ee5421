/** A computer's first run compiles the solver, and whatever searches has to wait for that. */

import { h } from "./dom.js";
import { api } from "./host.js";
import { say } from "./words.js";

const ASK_EVERY_MS = 2000;

export async function tellWhileCompiling() {
  const text = say("Getting the solver ready. That takes up to a minute, and only this once.");
  const notice = h("p", { class: "notice compiling" }, text);
  document.querySelector("body > .notices")?.append(notice);
  do await new Promise((again) => setTimeout(again, ASK_EVERY_MS));
  while ((await api("GET", "me").catch(() => null))?.compiling);
  notice.remove();
}
