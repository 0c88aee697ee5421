import assert from "node:assert/strict";
import { test } from "node:test";

import { readAddress } from "../../src/imperiale/page/shell/address.js";

test("what a sentence puts after a link is no part of it", () => {
  for (const after of ["", ".", ",", ")", ").", "!", "?", "%20", "%20come", " ", "%C2%BB", "…", "%", "/"]) {
    const { name, args, cutShort } = readAddress(`#/table/k3-J_9-${after}`);
    assert.deepEqual([name, args[0], cutShort], ["table", "k3-J_9-", false], after);
  }
  assert.equal(readAddress("#/rules.").name, "rules");
  assert.equal(readAddress("#/review/k3/2?seat=1&step=5).").query.get("step"), "5");
});

test("a link without its id is cut short", () => {
  for (const hash of ["#/table", "#/table/", "#/table/.", "#/review/", "#/me/%20"])
    assert.equal(readAddress(hash).cutShort, true, hash);
  for (const hash of ["", "#", "#/", "#/learn/", "#/puzzles"])
    assert.equal(readAddress(hash).cutShort, false, hash);
});
