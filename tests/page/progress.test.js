import assert from "node:assert/strict";
import process from "node:process";
import { test } from "node:test";

import { byWeek, compare, estimate, levelDue, rivals } from "../../src/imperiale/page/progress/statistics.js";

process.env.TZ = "Europe/Kyiv";

let state = 1;
const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

/** Deals as people's are: of unlike stakes, many without a loss, and a few with most of it. */
const deals = (count, loss) =>
  times(count, () => {
    const weight = 0.02 - 0.05 * Math.log(random());
    return [random() < 0.3 ? 0 : (-Math.log(random()) * loss * weight) / 0.7, weight];
  });
const share = (holds) => times(2000, holds).filter(Boolean).length / 2000;

test("the interval holds the true loss about 19 times in 20, however few the deals", () => {
  for (const count of [8, 20, 100]) {
    const held = share(() => {
      const { low, high } = estimate(deals(count, 2));
      return low < 2 && 2 < high;
    });
    assert.ok(0.92 < held && held < 0.98, `${held} of ${count} deals`);
  }
  assert.equal(estimate(deals(7, 2)), null);
});

test("noise is seldom called a change, and a halved loss mostly is", () => {
  const clear = (count, later) => compare([{ deals: deals(count, 2) }, { deals: deals(count, later) }]).clear;
  assert.ok(share(() => clear(20, 2)) < 0.025);
  assert.ok(share(() => clear(100, 2)) < 0.025);
  assert.ok(share(() => clear(200, 1)) > 0.85);
  assert.equal(compare([{ deals: deals(19, 2) }, { deals: deals(100, 1) }]), null);
  assert.equal(compare([{ deals: deals(100, 2) }]), null);
  assert.equal(compare([]), null);
});

test("weeks begin on Monday here, across a change of the clocks, and reach half a year back", () => {
  const match = (time) => ({ updated: +new Date(time) / 1000, losses: [[1, 1]] });
  const matches = ["2027-04-12T00:10", "2027-03-28T23:50", "2027-03-22T00:10", "2026-10-01T12:00"].map(match);
  const weeks = byWeek([{ ...match("2027-05-01"), losses: [] }, ...matches]);
  assert.deepEqual(
    weeks.map(({ start, deals }) => [new Date(start).toLocaleString("sv"), deals.length]),
    [
      ["2027-03-22 00:00:00", 2],
      ["2027-03-29 00:00:00", 0],
      ["2027-04-05 00:00:00", 0],
      ["2027-04-12 00:00:00", 1],
    ],
  );
  assert.deepEqual(byWeek([]), []);
});

const against = (id, outcome, name = id) => ({ outcome, opponents: [{ id, name }] });

test("a friend is one row under his last name, and a namesake another", () => {
  const met = rivals([
    against("1", "won", "Ben"),
    against("2", "shared", "Ben"),
    against("1", null),
    against("1", "lost", "Benjamin"),
  ]);
  assert.deepEqual(
    met.map(({ name, won, lost, shared }) => [name, won, lost, shared]),
    [
      ["Ben", 1, 1, 0],
      ["Ben", 0, 0, 1],
    ],
  );
});

test("the next level is due after eight wins in the last ten, or six with three players", () => {
  const due = (run, level = "novice", players = 2) => {
    const matches = [...run].map((sign) => against(level, { "+": "won", "-": "lost" }[sign] ?? null));
    return levelDue([against("friend", "won"), ...matches], ["novice", "club"], level, players);
  };
  assert.deepEqual(due("+-++?+-++++---"), { next: "club", won: 8, of: 10 });
  assert.equal(due("+++++++"), null);
  assert.equal(due("---++++++++++"), null);
  assert.equal(due("++++++++++", "club"), null);
  assert.equal(due("++-++--++-", "novice", 3).next, "club");
});
