/** Modal dialogs, on the browser's own element: it keeps the focus inside, and gives it back. */

import { button, tool } from "./controls.js";
import { h } from "./dom.js";
import { say } from "./words.js";

/** @import { Children } from "./dom.js" */

/**
 * Open a dialog. Escape, its cross, a tap outside and a change of screen all close it.
 * @param {string} title
 * @param {Children} content
 * @param {{ actions?: Children, wide?: boolean }} [options]
 */
export function openDialog(title, content, { actions, wide = false } = {}) {
  const dialog = h("dialog", { class: wide ? "wide" : null, "aria-label": title });
  dialog.append(
    h(
      "div",
      { class: "dialog-head" },
      h("h2", {}, title),
      tool("close", say("Close"), () => dialog.close()),
    ),
    h("div", { class: "dialog-body stack", tabindex: 0 }, content),
    h("div", { class: "notices", role: "status" }),
    actions ? h("div", { class: "dialog-foot actions" }, actions) : "",
  );
  // The second tap of a double tap lands outside the dialog that the first one opened.
  dialog.addEventListener("click", (event) => event.target === dialog && event.detail < 2 && dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * Ask before doing something.
 * @param {string} title
 * @param {Children} question
 * @param {string} yes The label of the button that agrees.
 * @returns {Promise<boolean>}
 */
export function ask(title, question, yes) {
  const dialog = openDialog(title, h("p", {}, question), {
    actions: [
      button(say("Cancel"), () => dialog.close(), { autofocus: true }),
      button(yes, () => dialog.close("yes"), { look: "primary", "data-action": "confirm" }),
    ],
  });
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")),
  );
}
