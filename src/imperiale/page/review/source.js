/** One table's review as the server has it. What cannot change is fetched once. */

import { api, withQuery } from "../shell/host.js";
import { go } from "../shell/router.js";

/** @import { Grades, Overview, Step } from "../wire.js" */
/** @typedef {{ deal: number, step: number, seat: number, open: boolean }} Place */

export class Source {
  /** @type {Map<string, Promise<any>>} */
  #fetched = new Map();

  /**
   * @param {string} table
   * @param {Overview} overview
   */
  constructor(table, overview) {
    this.table = table;
    this.overview = overview;
  }

  /**
   * @param {Place} place
   * @returns {Promise<Step[]>}
   */
  async steps({ deal, seat, open }) {
    return (await this.#once(`${deal}/steps`, { seat: String(seat), open: String(open) })).steps;
  }

  /**
   * @param {number} deal
   * @returns {Promise<Grades | null>}
   */
  async grades(deal) {
    return this.overview.reviewed.some(({ number }) => number === deal) ? this.#once(`${deal}/review`) : null;
  }

  /**
   * Sit down against the bot in this seat, after so many cards of the deal.
   * @param {number} deal
   * @param {number} seat
   * @param {number} cards
   */
  async replay(deal, seat, cards) {
    go(`table/${(await api("POST", `tables/${this.table}/deals/${deal}/replay`, { seat, cards })).id}`);
  }

  /**
   * @param {string} path
   * @param {Record<string, string>} [query]
   */
  #once(path, query = {}) {
    const route = withQuery(`tables/${this.table}/deals/${path}`, query);
    const answer = this.#fetched.get(route) ?? api("GET", route);
    this.#fetched.set(route, answer);
    answer.catch(() => this.#fetched.delete(route));
    return answer;
  }
}
