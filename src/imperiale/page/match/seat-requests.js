/** The strip above a table that tells of its seats: asking for one, answering, taking one back, and the mark. */

import { nameField } from "../screens/settings.js";
import { button, form, options } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { h, redraw } from "../shell/dom.js";
import { changeName, person } from "../shell/person.js";
import { listed, say } from "../shell/words.js";

/** @import { SeatRequest, TableInfo } from "../wire.js" */
/** @import { Send } from "./match.js" */
/** @import { WholeState } from "./state.js" */

/**
 * @param {HTMLElement} strip
 * @param {WholeState} state
 * @param {Send} send
 */
export function showSeats(strip, { table, can }, send) {
  const { seat_request, seat_note, you, phase } = table;
  // The result tells of the mark itself.
  const mark = phase !== "over" && table.mark;
  const people = table.seats.flatMap(({ bot, left }, seat) => (bot || left ? [] : [seat]));
  const mayAsk = you === null && people.length > 1 && ["playing", "between"].includes(phase);
  const likely = can.request_seat.at(-1) ?? people[0];
  redraw(strip, [seat_request, seat_note, mark, can.reclaim, mayAsk && [people, likely]], () => {
    const reclaim = () => send("reclaim");
    const ask = () => askForSeat(table, people, likely, send);
    const offer = can.reclaim
      ? button(say("Take my seat back"), reclaim, { look: "primary", "data-action": "reclaim" })
      : mayAsk &&
        button(say("Ask for my seat"), ask, { "data-action": "request-seat", "data-key": "request-seat" });
    const note = seat_note ?? (mayAsk && say("Were you playing here in another browser?"));
    return [
      seat_request ? requestLine(seat_request, table, send) : note && line([h("p", {}, note)], offer),
      mark && h("p", { class: "muted" }, mark),
    ];
  });
}

/**
 * @param {HTMLElement[]} texts
 * @param {(HTMLElement | false)[]} buttons
 */
function line(texts, ...buttons) {
  return h("div", { class: "strip-line" }, h("div", {}, texts), h("div", { class: "actions" }, buttons));
}

/**
 * @param {SeatRequest} request
 * @param {TableInfo} table
 * @param {Send} send
 */
function requestLine({ number, seat, code, awaited, text }, { you, seats }, send) {
  /** @param {string} more */
  const texts = (more) => [h("p", {}, h("strong", {}, text)), h("p", {}, more)];
  if (you === null)
    return line(
      texts(say("Tell the other players this number, so that they know it is you: {code}", { code })),
      button(say("Withdraw"), () => send("withdraw_request"), { "data-key": "request-seat" }),
    );
  if (!awaited.includes(you))
    return line(texts(say("Waiting for {names}…", { names: listed(awaited.map((at) => seats[at].name)) })));
  /** @param {boolean} agree */
  const answer = (agree) => () => send("answer_request", { request: number, agree });
  const { name } = seats[seat];
  return line(
    texts(
      say("This shows the hand. Allow it only if {name} has told you the number {code}.", { name, code }),
    ),
    button(say("Refuse"), answer(false)),
    button(say("Allow"), answer(true), { look: "primary", "data-action": "allow" }),
  );
}

/**
 * A seat that cannot be had just now is offered too, since the server's refusal says what to do.
 * @param {TableInfo} table
 * @param {number[]} people
 * @param {number} seat
 * @param {Send} send
 */
function askForSeat({ seats }, people, seat, send) {
  const { label, input } = nameField();
  const choices = people.map((at) => ({ value: String(at), name: seats[at].name }));
  const ask = async () => {
    if (input.value.trim() !== person.name) await changeName(input.value);
    dialog.close();
    send("request_seat", { seat, name: person.name });
  };
  const terms = say(
    "The other players must agree. The seat’s owner is told and can take it back, and the match is marked.",
  );
  const dialog = openDialog(
    say("Ask for my seat"),
    [
      options(say("Which seat was yours?"), choices, String(seat), (value) => (seat = Number(value))),
      form(ask, {}, label),
      h("p", { class: "muted" }, terms),
    ],
    { actions: button(say("Ask for my seat"), ask, { look: "primary", "data-action": "confirm" }) },
  );
}
