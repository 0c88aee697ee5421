/** The line above the player's seat: what is happening, or what he can do. */

import { h, refill } from "../shell/dom.js";
import { announce } from "../shell/notices.js";

/** @import { Children } from "../shell/dom.js" */

const REMARK_MS = 5000;

export class Caption {
  element = h("div", { class: "caption" });
  /** @type {Children} */
  #told = null;
  /** @type {Children} What stands in front of it for a while. */
  #front = null;

  /**
   * @param {string} headline
   * @param {{ detail?: string, action?: HTMLElement | null }} [more] An action takes the place of the detail.
   */
  tell(headline, { detail, action } = {}) {
    const line = h("p", { class: "headline" }, headline);
    this.#told = action
      ? h("div", { class: "with-action" }, line, action)
      : h("div", {}, line, detail && h("p", { class: "detail" }, detail));
    this.#draw();
  }

  /**
   * Answer the player: a rule, or a hint.
   * @param {string} text
   * @param {{ lasting?: boolean }} [options] A lasting remark stays until he does something.
   */
  remark(text, { lasting = false } = {}) {
    const remark = h("div", {}, h("p", { class: "remark" }, text));
    this.putInFront(remark);
    announce(text);
    if (!lasting) setTimeout(() => this.#front === remark && this.putInFront(null), REMARK_MS);
  }

  /** @param {Children} content Null uncovers what was told. */
  putInFront(content) {
    if (content === this.#front) return;
    this.#front = content;
    this.#draw();
  }

  #draw() {
    const content = this.#front ?? this.#told;
    if (content !== this.element.firstChild) refill(this.element, content);
  }
}
