/**
 * Where a state is kept between events, and who is told of each change.
 * @template State, Event
 */
export class Store {
  /** @type {Set<(state: State, before: State) => void>} */
  #watchers = new Set();
  /** @type {Event[]} */
  #events = [];
  #advance;

  /**
   * @param {State} state
   * @param {(state: State, event: Event) => State} advance
   */
  constructor(state, advance) {
    this.state = state;
    this.#advance = advance;
  }

  /**
   * An event that a watcher dispatches waits its turn, so that all watchers see the states in order.
   * @param {Event} event
   */
  dispatch(event) {
    if (this.#events.push(event) > 1) return;
    try {
      for (const next of this.#events) {
        const before = this.state;
        this.state = this.#advance(before, next);
        if (this.state !== before) for (const watcher of this.#watchers) watcher(this.state, before);
      }
    } finally {
      this.#events = [];
    }
  }

  /** @param {(state: State, before: State) => void} watcher */
  watch(watcher) {
    this.#watchers.add(watcher);
  }

  /**
   * @param {(state: State) => boolean} condition
   * @returns {Promise<void>}
   */
  until(condition) {
    return new Promise((resolve) => {
      const check = () => {
        if (!condition(this.state)) return;
        this.#watchers.delete(check);
        resolve();
      };
      this.watch(check);
      check();
    });
  }
}
