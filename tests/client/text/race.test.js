import assert from "node:assert/strict";
import { test } from "node:test";

import { describeLobby, describeOutcome } from "../../../frontend/static/js/races/text.js";

const NAME = "שרה!";
const ISOLATED = `\u2068${NAME}\u2069`;
const me = { player: "Ada", mine: true, present: true, rank: 2 };
const rival = { player: NAME, host: true, present: true, rank: 1 };

test("a right-to-left name is isolated in a sentence", () => {
  const players = [rival, me];
  assert.equal(describeLobby({ players }), `Waiting for ${ISOLATED} to start.`);
  assert.equal(
    describeOutcome({ players, status: "finished" }),
    `${ISOLATED} wins the race. You are 2nd of 2.`,
  );
});

test("a player who is away does not count towards a start", () => {
  const players = [{ ...rival, present: false }, me];
  assert.equal(
    describeLobby({ players, starts_with: 2 }),
    "It starts as soon as 1 more player comes.",
  );
  assert.match(describeLobby({ players }), /is away/);
});
