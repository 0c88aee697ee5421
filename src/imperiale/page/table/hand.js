/** The player's own cards: where they lie, and how a mouse, a finger or the keyboard picks one. */

import { cardFace } from "../cards/card.js";
import { cardName } from "../cards/names.js";
import { assign, focusOn, h, svg } from "../shell/dom.js";
import { settings } from "../shell/person.js";
import { say } from "../shell/words.js";

/** @import { HeldCard, View } from "../protocol.js" */

/** More cards than this take two rows on a narrow table. */
const ONE_ROW = 6;
const DOUBLE_TAP_MS = 350;

export class Hand {
  element = h("div", { class: "hand", role: "group", "aria-label": say("Your cards") });
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  /** @type {HeldCard[]} */
  #held = [];
  /** @type {string[]} */
  #legal = [];
  /** @type {string | null} The card that a first tap has lifted. */
  #raised = null;
  #byTouch = false;
  #pickedAt = -Infinity;
  #listener;

  /**
   * @param {object} listener
   * @param {(held: HeldCard) => void} listener.choose
   * @param {(held: HeldCard) => void} listener.refuse A card that cannot be played now was picked.
   * @param {(held: HeldCard | null) => void} listener.raise A first tap lifted a card, or it went down again.
   */
  constructor(listener) {
    this.#listener = listener;
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
    this.element.addEventListener("pointerdown", (event) => (this.#byTouch = event.pointerType !== "mouse"));
    this.element.addEventListener("focusin", (event) => this.#makeTabStop(event.target));
  }

  /** @param {Pick<View, "hand" | "legal">} view */
  show({ hand, legal }) {
    const turnBegins = legal.length > 0 && this.#legal.length === 0;
    const focusedAt = this.#cards().findIndex((button) => button === document.activeElement);
    [this.#held, this.#legal] = [hand, legal];
    this.#arrange();
    if (this.#raised && !legal.includes(this.#raised)) this.lower();

    const cards = this.#cards();
    const near = cards[Math.min(Math.max(focusedAt, 0), cards.length - 1)];
    const kept = cards.find((button) => button === document.activeElement) ?? near;
    const playable = cards.filter((button) => legal.includes(button.dataset.card ?? ""));
    const stop = turnBegins && !playable.includes(kept) ? playable[0] : kept;
    this.#makeTabStop(stop);
    const focusIsIdle = document.activeElement?.matches("body, h1");
    if (focusedAt >= 0 || (turnBegins && focusIsIdle)) focusOn(stop);
  }

  #cards() {
    return [...this.element.querySelectorAll("button")];
  }

  /**
   * The drawing of a card, for moving it.
   * @param {string} card
   */
  find(card) {
    return this.#buttons.get(card)?.firstElementChild;
  }

  /**
   * Make a card stand out until the next is played.
   * @param {string | null} card
   */
  point(card) {
    for (const [each, button] of this.#buttons) button.classList.toggle("pointed", each === card);
  }

  /** @param {string} card */
  isRaised(card) {
    return card === this.#raised;
  }

  /** Put down the card that a first tap has lifted. */
  lower() {
    if (this.#raised) this.#raise(null);
  }

  /** Buttons that stay are left in the document, so they keep their focus and slide to their new places. */
  #arrange() {
    for (const [card, button] of this.#buttons) {
      if (this.#held.some((held) => held.card === card)) continue;
      button.remove();
      this.#buttons.delete(card);
    }
    this.#held.forEach((held, rank) => {
      const button = this.#buttons.get(held.card) ?? this.#create(held.card);
      if (this.element.children[rank] !== button)
        this.element.insertBefore(button, this.element.children[rank]);
      const legal = this.#legal.includes(held.card);
      assign(button, {
        ...place(rank, this.#held.length),
        "aria-disabled": !legal,
        "aria-label": describe(held),
      });
      button.classList.toggle("barred", !legal && this.#legal.length > 0);
      button.classList.toggle("marked", Boolean(held.marked));
      button.querySelector(".honour")?.toggleAttribute("hidden", !held.honour);
    });
  }

  /** @param {string} card */
  #create(card) {
    const honour = svg("svg", { class: "honour", viewBox: "-20 -20 40 40" }, svg("use", { href: "#star" }));
    const button = h(
      "button",
      { type: "button", "data-card": card, onclick: (event) => this.#onPick(card, event) },
      h("span", { class: "lifted", "aria-hidden": true }, cardFace(card), honour),
    );
    this.#buttons.set(card, button);
    return button;
  }

  /**
   * @param {string} card
   * @param {MouseEvent} event
   */
  #onPick(card, event) {
    const held = this.#held.find((each) => each.card === card);
    const tapped = this.#byTouch && event.detail > 0;
    const careful = tapped && settings.tapTwice;
    // The second of a pair lands on whichever card has slid into the place of the one played. Safari does not count taps.
    const second = event.detail > 1 || (tapped && event.timeStamp - this.#pickedAt < DOUBLE_TAP_MS);
    this.#pickedAt = event.timeStamp;
    if (!held || (second && !careful)) return;
    // A double tap leaves no time to read a warning, so it only lifts the card.
    if (second && this.isRaised(card) && warningFor(held)) return;
    if (!this.#legal.includes(card)) {
      this.lower();
      this.#listener.refuse(held);
    } else if (careful && !this.isRaised(card)) this.#raise(held);
    else this.#listener.choose(held);
  }

  /** @param {HeldCard | null} held */
  #raise(held) {
    this.#raised = held?.card ?? null;
    if (held) this.point(null);
    for (const [card, button] of this.#buttons) button.classList.toggle("raised", this.isRaised(card));
    this.#listener.raise(held);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    // A key held down must not play card after card.
    if (event.key === "Enter" && event.repeat) return event.preventDefault();
    const cards = this.#cards();
    const at = cards.findIndex((button) => button === document.activeElement);
    const to = {
      ArrowLeft: at - 1,
      ArrowUp: at - 1,
      ArrowRight: at + 1,
      ArrowDown: at + 1,
      Home: 0,
      End: -1,
    }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    focusOn(cards.at(to % cards.length));
  }

  /** @param {EventTarget | null | undefined} stop The one card at which the Tab key stops. */
  #makeTabStop(stop) {
    for (const button of this.#buttons.values())
      assign(button, { tabindex: button === stop ? 0 : -1, "data-first-focus": button === stop });
  }
}

/**
 * What the player wants to be told before this card is played.
 * @param {HeldCard} held
 */
export function warningFor({ breaks }) {
  return settings.askBeforeBreaking ? breaks : undefined;
}

/**
 * A card's place both in one row and in two. The stylesheet takes whichever fits.
 * @param {number} rank
 * @param {number} count
 */
function place(rank, count) {
  const upper = count > ONE_ROW ? Math.ceil(count / 2) : count;
  const [row, column, columns] = rank < upper ? [0, rank, upper] : [1, rank - upper, count - upper];
  return {
    "--rank": rank,
    "--count": count,
    "--row": count > ONE_ROW ? row : 0.5,
    "--column": column,
    "--columns": columns,
  };
}

/** @param {HeldCard} held */
function describe({ card, honour, marked }) {
  return [cardName(card), honour && say("honour"), marked && say("part of an imperial")]
    .filter(Boolean)
    .join(", ");
}
