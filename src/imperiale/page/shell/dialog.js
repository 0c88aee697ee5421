/** Modal dialogs, on the browser's own element: it keeps the focus inside, and gives it back. */

import { button, tool } from "./controls.js";
import { focusOn, h } from "./dom.js";
import { shieldAll } from "./guard.js";
import { say } from "./words.js";

/** @import { Children } from "./dom.js" */

/**
 * Open a dialog. Escape, its cross, a tap outside and a change of screen all close it.
 * @param {string} title
 * @param {Children} content
 * @param {{ actions?: Children, wide?: boolean, unasked?: boolean }} [options]
 *   An `unasked` dialog opens while he is doing something else, so no stray tap or key answers it.
 */
export function openDialog(title, content, { actions, wide = false, unasked = false } = {}) {
  const opener = document.activeElement?.getAttribute("data-key");
  const dialog = h("dialog", { class: wide ? "wide" : null, "aria-label": title });
  dialog.append(
    h(
      "div",
      { class: "dialog-head" },
      h("h2", {}, title),
      tool("close", say("Close"), () => dialog.close()),
    ),
    h("div", { class: "dialog-body stack", tabindex: 0, autofocus: unasked }, content),
    h("div", { class: "notices", role: "status" }),
    actions ? h("div", { class: "dialog-foot actions" }, actions) : "",
  );
  dialog.addEventListener("click", ({ target }) => target === dialog && !unasked && dialog.close());
  dialog.addEventListener("close", () => {
    dialog.remove();
    if (document.activeElement === document.body) refocus(opener);
  });
  document.body.append(dialog);
  dialog.showModal();
  if (unasked) shieldAll();
  return dialog;
}

/**
 * The browser cannot give the focus back to a control that has been drawn afresh, as in another language.
 * @param {string | null | undefined} key
 */
function refocus(key) {
  const twin = key ? document.querySelector(`main [data-key="${CSS.escape(key)}"]`) : null;
  focusOn(twin ?? document.querySelector("main [data-first-focus]") ?? document.querySelector("main h1"));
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
