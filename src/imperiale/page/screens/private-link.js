/** Arriving by a private link, which makes this device another one's person. */

import { button, page } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { becomePerson } from "../shell/person.js";
import { go } from "../shell/router.js";
import { say } from "../shell/words.js";

/** @param {import("../shell/router.js").Visit} visit */
export function screen({ args: [token] }) {
  // Replacing the address keeps the token out of the way of the Back button.
  const leave = () => go("", { replace: true });
  const adopt = async () => {
    await becomePerson(token);
    leave();
  };
  return page(
    say("Continue on this device?"),
    h(
      "p",
      {},
      say("This private link brings your seats, matches and settings here. Use it only if it is your own."),
    ),
    h("p", { class: "note" }, say("The matches that this browser has now will no longer be listed in it.")),
    h(
      "div",
      { class: "actions" },
      button(say("Cancel"), leave),
      button(say("Continue here"), adopt, { look: "primary", "data-action": "confirm" }),
    ),
  );
}
