import assert from "node:assert/strict";
import { test } from "node:test";

import { advance, start } from "../../src/imperiale/page/match/state.js";
import { playable } from "../../src/imperiale/page/table/state.js";
import { pick, played, PLAYERS, runner, view } from "./support.js";

const run = runner(advance);
const TABLE = { phase: "playing", seats: PLAYERS, undo: null };
const CAN = { undo: true, hint: true, hold: [] };
const FIRST = { type: "state", state: 5, whole: true, events: [], table: TABLE, can: CAN, view: view() };

const [BEGIN, FINISH] = [{ type: "begin", firstVisit: true }, { type: "finish" }];
const receive = (message) => ({ type: "receive", message });
const update = (state, changes) => receive({ type: "state", state, whole: false, events: [], ...changes });
const shown = (state, changes) => [update(state, changes), BEGIN, FINISH];
const error = (code) => receive({ type: "error", code, text: "" });
const command = (type) => ({ type: "command", command: { type } });

const TURN = run(start(FIRST), BEGIN, FINISH);
const SENT = run(TURN, pick("7S"));
const ANSWER = { events: [played(0, "7S")], view: view({ turn: 1, legal: [], played: ["JS", "7S"] }) };
const ACTING = run(SENT, update(6, ANSWER), BEGIN);

test("a card is sent with the number of the state that the player saw", () => {
  assert.equal(TURN.line.headline, "Your turn");
  assert.deepEqual(run(TURN, update(6), pick("7S")).outgoing, { type: "play", card: "7S", state: 5 });
});

test("a key that a message leaves out is unchanged, and a card on its way stays so", () => {
  const state = run(SENT, shown(6));
  assert.deepEqual([state.view, state.chosen, playable(state)], [view(), "7S", []]);
  assert.equal(state.outgoing, SENT.outgoing);
});

test("no card can be picked while events are acted out", () => {
  assert.deepEqual([ACTING.acting, playable(ACTING)], [true, []]);
  assert.equal(run(ACTING, FINISH).line.headline, "Novice is thinking…");
});

test("a refused card is the player's again", () => {
  assert.deepEqual(playable(run(SENT, error("store"))), ["KS", "7S"]);
});

test("after a break a card is sent again, but only into the same position", () => {
  const again = run(SENT, shown(5, { whole: true }));
  assert.notEqual(again.outgoing, SENT.outgoing);
  assert.deepEqual(again.outgoing, SENT.outgoing);
  const moved = run(SENT, shown(6, { ...ANSWER, whole: true }));
  assert.equal(moved.outgoing, SENT.outgoing);
  assert.equal(moved.chosen, null);
});

test("a table that is far behind catches up without acting", () => {
  const behind = (count) => Array.from({ length: count }, (_, at) => update(6 + at, ANSWER));
  assert.equal(run(TURN, behind(7), BEGIN).acting, true);
  assert.equal(run(TURN, behind(8), BEGIN).acting, false);
});

test("the opening is acted out from an empty table, on the first visit only", () => {
  const opening = start({ ...FIRST, events: [played(1, "JS")], view: view({ deal_number: 1 }) });
  const begun = run(opening, BEGIN);
  assert.deepEqual([begun.acting, begun.view.hand], [true, []]);
  assert.equal(run(opening, { type: "begin", firstVisit: false }).acting, false);
});

test("the rest is played out card by card, until the deal ends", () => {
  const forced = { events: [played(1, "9D")], view: view({ forced: true, legal: ["8D"] }) };
  const offered = run(TURN, shown(6, { view: view({ forced: true }) }));
  assert.equal(offered.line.action.name, "play-out");
  const going = run(offered, { type: "play out" }, shown(7, forced));
  assert.deepEqual(going.outgoing, { type: "play", card: "8D", state: 7 });
  const over = run(going, shown(8, { ...ANSWER, table: { ...TABLE, phase: "between" } }));
  assert.equal(run(over, shown(9, { ...forced, table: TABLE })).chosen, null);
});

test("a bot is offered for the player who is waited for and away", () => {
  const seats = [PLAYERS[0], { name: "Ben", connected: false }];
  const { line } = run(SENT, shown(6, { ...ANSWER, table: { ...TABLE, seats }, can: { ...CAN, hold: [1] } }));
  assert.deepEqual([line.headline, line.action.seat], ["Ben is away", 1]);
});

test("an undo cuts the acting short, and is not sent again until its answer is on show", () => {
  const asked = run(ACTING, update(7, ANSWER), command("undo"));
  assert.deepEqual([asked.hurried, asked.outgoing], [true, { type: "undo", state: 7 }]);
  const answered = run(asked, update(8, { whole: true, view: view() }), FINISH, BEGIN);
  assert.equal(answered.acting, false);
  assert.equal(run(answered, FINISH, command("undo")).outgoing, asked.outgoing);
  assert.deepEqual(run(answered, FINISH, BEGIN, FINISH, command("undo")).outgoing, {
    type: "undo",
    state: 8,
  });
});

test("an undo that crossed the bot's card is sent again, but not one that crossed another undo", () => {
  const asked = run(ACTING, FINISH, command("undo"));
  assert.deepEqual(run(asked, shown(7, ANSWER), error("stale")).outgoing, { type: "undo", state: 7 });
  assert.equal(run(asked, update(7, { whole: true }), error("stale")).outgoing, asked.outgoing);
});

test("a command waits for a newer state, a refusal, or word that it never left", () => {
  const asked = run(TURN, command("bot"));
  assert.equal(run(asked, shown(5), command("bot")).outgoing, asked.outgoing);
  for (const end of [shown(6), error("not_now"), { type: "unsent" }])
    assert.deepEqual(run(asked, end).pending, {});
});

test("a hint is waited for until it comes", () => {
  const asked = run(TURN, command("hint"), shown(6));
  assert.deepEqual([asked.remark.text, asked.pending], ["Looking for a good card…", { hint: 5 }]);
  const hinted = run(asked, receive({ type: "hint", card: "7S", text: "Keep the king." }));
  assert.deepEqual([hinted.pointed, hinted.pending], ["7S", {}]);
});

test("a slow table's sheet stays until he has read it, and the host is not told", () => {
  const table = { ...TABLE, slow: true, phase: "between" };
  const sheet = run(TURN, shown(6, { table, deal: { number: 1 }, view: view({ turn: null, legal: [] }) }));
  assert.deepEqual([sheet.reading, sheet.shown.can.next], [true, true]);
  const read = run(sheet, command("next"));
  assert.deepEqual([read.reading, read.outgoing], [false, null]);
});

test("what he has missed is acted out from where he left off, and no sheet is shown twice", () => {
  const [from, after] = [view({ played: [], legal: [] }), view({ legal: [] })];
  const ended = { events: [], view: from, deal: { number: 1 } };
  const missed = { view: from, deals: [ended, { events: [played(1, "JS")], view: after, deal: null }] };
  const sheet = run(start({ ...FIRST, missed }), BEGIN, FINISH);
  assert.equal(sheet.reading, true);
  const acting = run(sheet, command("next"), BEGIN);
  assert.deepEqual([acting.acting, acting.view, playable(acting)], [true, from, []]);
  assert.equal(run(acting, { type: "skip" }).hurried, true);
  assert.equal(run(acting, FINISH, BEGIN, FINISH).line.headline, "Your turn");

  const broken = run(TURN, shown(6, { deal: ended.deal }), update(8, { whole: true, missed, deal: null }));
  assert.deepEqual(
    broken.queue.map(({ deal }) => deal),
    [null, null],
  );
});
