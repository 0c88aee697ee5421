/** The bar that shows how much of the engine has come. */

import { h } from "../shell/dom.js";
import { say } from "../shell/words.js";

const bar = h("progress", { max: 1, "aria-labelledby": "download-text" });
const text = h("p", { id: "download-text" });
const element = h("aside", { class: "download", "aria-labelledby": "download-text" }, bar, text);
let broken = false;

/**
 * @param {number} share
 * @param {boolean} brokenOff
 */
export function showProgress(share, brokenOff) {
  if (share === 1) return element.remove();
  [bar.value, broken] = [share, brokenOff];
  word();
  if (!element.isConnected) document.body.append(element);
}

function word() {
  text.textContent = broken
    ? say("The download has broken off. It goes on when the network is back.")
    : say("Downloading the game, to play with no network…");
}

// The bar may be up before the person's words have come.
new MutationObserver(word).observe(document.documentElement, { attributeFilter: ["lang"] });
