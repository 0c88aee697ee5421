/** The question whether another player may take his card back. It is open for as long as his request is. */

import { button } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { say } from "../shell/words.js";

/** @import { WholeState } from "./state.js" */
/** @import { Send } from "./match.js" */

export class Consent {
  /** @type {HTMLDialogElement | null} */
  #dialog = null;
  #send;

  /**
   * @param {Send} send
   * @param {AbortSignal} signal
   */
  constructor(send, signal) {
    this.#send = send;
    signal.addEventListener("abort", () => this.#withdraw());
  }

  /** @param {WholeState} state */
  show({ can, table }) {
    if (!can.consent || !table.undo) this.#withdraw();
    else this.#dialog ??= this.#ask(table.undo.text);
  }

  #withdraw() {
    this.#dialog?.close("withdrawn");
    this.#dialog = null;
  }

  /** @param {string} request */
  #ask(request) {
    const dialog = openDialog(say("Take a card back?"), h("p", {}, request), {
      unasked: true,
      actions: [
        button(say("Refuse"), () => dialog.close()),
        button(say("Allow"), () => dialog.close("agree"), { look: "primary", "data-action": "confirm" }),
      ],
    });
    dialog.addEventListener("close", () => {
      if (dialog !== this.#dialog) return;
      this.#dialog = null;
      this.#send("consent", { agree: dialog.returnValue === "agree" });
    });
    return dialog;
  }
}
