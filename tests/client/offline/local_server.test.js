import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

import { GAME_PREFIX } from "../../../frontend/static/js/offline/boot.js";
import { heldDeals, nextDeal, putBack } from "../../../frontend/static/js/offline/deals.js";
import { readGame, storeGame, storedGames } from "../../../frontend/static/js/offline/games.js";
import { dealOf, emptyStorage, openTab } from "./device.js";

beforeEach(emptyStorage);

test("a move is stored before it is answered, and a new page finds the same table", async () => {
  const { local, play } = openTab();
  const answer = play("t1-w");
  assert.equal(readGame("key").log, "t1-w");
  await answer;
  await play("t2-w", { auto: true });
  await play("undo");
  assert.equal(readGame("key").log, "t1-w *t2-w undo");
  assert.deepEqual(openTab().local.state, local.state);
  assert.deepEqual(local.state.redo, ["t1-w", "t2-w"]);
});

test("an illegal move is refused and leaves nothing behind", async () => {
  assert.equal((await openTab().play("t2-w")).code, "illegal");
  assert.deepEqual(storedGames(), []);
});

test("a tab that is behind catches up, and its move is stale", async () => {
  const [one, two] = [openTab(), openTab()];
  await one.play("t1-w");
  assert.equal((await two.play("d")).code, "stale");
  assert.deepEqual(two.local.state, one.local.state);
});

test("a move is not lost to another tab's older copy of the game", async () => {
  const { local, play } = openTab();
  await play("d");
  const older = readGame("key");
  await play("d");
  storeGame(older);
  local.readStorage();
  assert.equal(readGame("key").log, "d d");
});

test("a pause stops the clock, and takes no version that the server would lack", async (t) => {
  t.mock.timers.enable({ apis: ["Date"] });
  const { play } = openTab();
  for (const action of ["d", "pause", "resume"]) {
    await play(action);
    t.mock.timers.tick(10_000);
  }
  const { seconds, version } = await play("d");
  assert.deepEqual([seconds, version, readGame("key").log], [20, 2, "d d"]);
});

test("play goes on in a full storage, which gets every move once it has room", async () => {
  const { local, play } = openTab();
  await play("d");
  globalThis.localStorage.fill();
  assert.equal((await play("d")).version, 2);
  assert.equal(local.isStored, false);
  globalThis.localStorage.fill(false);
  await play("d");
  assert.equal(readGame("key").log, "d d d");
});

test("damaged entries and those of a later release are left alone", async () => {
  await openTab().play("d");
  const texts = ["{", "null", '{"format":1,"value":{"key":"2"}}', '{"format":2,"value":{}}'];
  texts.forEach((text, n) => globalThis.localStorage.setItem(GAME_PREFIX + n, text));
  assert.equal(storedGames().length, 1);
  storeGame({ ...readGame("key"), log: "t9-w" });
  assert.throws(() => openTab());
});

test("fresh deals come first, and then the played ones in turn", async () => {
  for (const number of "12") putBack(dealOf(number));
  await openTab().play("d");
  assert.equal(nextDeal("golf").number, "2");
  putBack({ ...dealOf("2"), isPlayed: true });
  assert.deepEqual([nextDeal("golf").number, heldDeals("golf").length], ["1", 2]);
});
