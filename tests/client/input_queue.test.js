import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";

import { FACE_DOWN } from "../../frontend/static/js/engine/cards.js";
import { InputQueue } from "../../frontend/static/js/engine/input_queue.js";
import { Session } from "../../frontend/static/js/engine/session.js";
import { RULES, table } from "./support.js";

const RUN = { t1: "2C 9S 8S", t2: "TH" };
const NINE = { pile: "t1", index: 1, card: "9S" };

beforeEach(() => mock.timers.enable({ apis: ["setTimeout", "Date"] }));
afterEach(() => mock.timers.reset());

/** A queue on a made-up table. `answer` confirms the next command with the given cards. */
function start(cards, { options = {}, state = {}, agrees = true, rules = RULES.penta } = {}) {
  const [sent, refusals] = [[], []];
  const base = { type: "state", status: "playing", clean: true, harmless: [], undo: [], redo: [] };
  const first = { ...base, version: 0, moves: 0, ...table(rules, cards, 2), ...state };
  const session = new Session(rules, first, (command) => sent.push(command), {
    changed: () => queue.process(),
    confirmed() {},
    refused: () => queue.clear(),
  });
  const queue = new InputQueue(rules, session, options, {
    played() {},
    refused: (message) => refusals.push(message),
    stockIsEmpty: () => refusals.push("empty stock"),
    mayUndoReveal: async () => agrees,
  });
  function answer(after, fields = {}) {
    const { id, version } = sent[session.state.version];
    const next = { version: version + 1, moves: version + 1, ...table(rules, after, 1) };
    session.receive({ ...base, ...next, reply_to: id, ...fields });
  }
  const actions = () => sent.map((command) => (command.auto ? "+" : "") + command.do).join(" ");
  return { session, queue, refusals, answer, actions };
}

test("a move of a card that is still face down waits for it, and so do later inputs", () => {
  const { queue, answer, actions } = start({});
  queue.draw();
  queue.move({ pile: "w", index: 0, card: FACE_DOWN });
  queue.draw();
  assert.equal(actions(), "d");
  answer({ w: "AS" });
  assert.equal(actions(), "d w-f1 d");
});

test("offline, a face-down card is neither moved nor drawn over, then or later", () => {
  const { session, queue, refusals, answer, actions } = start({ t1: "AS" });
  session.stall();
  queue.draw();
  queue.move({ pile: "w", index: 0, card: FACE_DOWN });
  queue.draw();
  queue.move({ pile: "t1", index: 0, card: "AS" });
  answer({ t1: "AS", w: "AH" });
  assert.equal(actions(), "d t1-f1");
  assert.equal(refusals.length, 2);
  for (const refusal of refusals) assert.match(refusal, /face down until the connection is back/);
});

test("inputs that were waiting when the server went quiet are refused, not saved up", () => {
  const { queue, refusals, answer, actions } = start({});
  queue.draw();
  queue.move({ pile: "w", index: 0, card: FACE_DOWN });
  queue.draw();
  mock.timers.tick(3000);
  answer({ w: "AS" });
  assert.deepEqual([actions(), refusals.length], ["d", 1]);
});

test("a draw waits for an answer that is late, and still counts", () => {
  const { queue, refusals, answer, actions } = start({});
  queue.draw();
  mock.timers.tick(1500);
  queue.draw();
  assert.equal(actions(), "d");
  answer({ w: "9S" });
  assert.deepEqual([actions(), refusals], ["d d", []]);
});

test("a draw from an empty stock is not sent", () => {
  const { queue, refusals, actions } = start({}, { state: { stock: 0 } });
  queue.draw();
  assert.deepEqual([actions(), refusals], ["", ["empty stock"]]);
});

test("a move is dropped if another card has taken that place", () => {
  const { queue, refusals, actions } = start({ t1: "AS" });
  queue.move({ pile: "t1", index: 0, card: "AH" });
  assert.deepEqual([actions(), refusals], ["", []]);
});

test("a run moves only with the shortcut on", () => {
  const { queue, refusals, actions } = start(RUN);
  queue.move(NINE, ["t2"]);
  assert.equal(actions(), "");
  assert.match(refusals[0], /one at a time/);
});

test("a run's moves are paced, but a new input does not wait for the timer", () => {
  const { queue, actions } = start(RUN, { options: { runShortcut: true } });
  queue.move(NINE, ["t2"]);
  assert.equal(actions(), "t1-t3");
  mock.timers.tick(150);
  assert.equal(actions(), "t1-t3 +t1-t2");
  queue.draw();
  assert.equal(actions(), "t1-t3 +t1-t2 +t3-t2 d");
});

test("with cells, a run is sent at once as one step, and auto-play follows its last move", () => {
  const options = { cellRuns: true, autoPlay: true };
  const cards = { t1: "AC 9S 8H 7S", t2: "TH" };
  const { session, queue, answer, actions } = start(cards, { options, rules: RULES.freecell });
  queue.move(NINE, ["t2"]);
  const run = "t1-c1 +t1-c2 +t1-t2 +c2-t2 +c1-t2";
  assert.deepEqual([actions(), session.forecast.done.length], [run, 1]);
  for (let step = 0; step < 5; step++) answer({ t1: "AC" }, { harmless: ["t1-f1"] });
  mock.timers.tick(1000);
  assert.equal(actions(), `${run} +t1-f1`);
});

test("with cells, the other games' run shortcut does not count, and nothing is drawn", () => {
  const options = { runShortcut: true, cellRuns: false };
  const cards = { t1: "2C 9S 8H", t2: "TH" };
  const { queue, refusals, actions } = start(cards, { options, rules: RULES.freecell });
  queue.move(NINE, ["t2"]);
  queue.draw();
  assert.deepEqual(
    [actions(), refusals],
    ["", ["Cards move one at a time, from the top of a pile"]],
  );
});

test("auto-play follows the player's move, but not while a card is pressed", () => {
  const { queue, answer, actions } = start({}, { options: { autoPlay: true } });
  queue.draw();
  answer({ w: "AS" }, { harmless: ["w-f1"] });
  queue.pause(true);
  mock.timers.tick(1000);
  assert.equal(actions(), "d");
  queue.pause(false);
  mock.timers.tick(1000);
  assert.equal(actions(), "d +w-f1");
});

test("auto-play that is switched on elsewhere waits for the player's next move", () => {
  const options = { autoPlay: false };
  const { queue, answer, actions } = start({}, { options });
  queue.draw();
  answer({ w: "AS" }, { harmless: ["w-f1"] });
  options.autoPlay = true;
  queue.process();
  mock.timers.tick(1000);
  assert.equal(actions(), "d");
});

test("auto-play does not follow a hinted move", () => {
  const { queue, answer, actions } = start({}, { options: { autoPlay: true } });
  queue.hinted = "d";
  queue.playHint();
  answer({ w: "AS" }, { harmless: ["w-f1"] });
  mock.timers.tick(1000);
  assert.equal(actions(), "d");
});

for (const agrees of [true, false]) {
  test(`undoing a draw in a clean run is ${agrees ? "sent once agreed" : "dropped if declined"}`, async () => {
    const { queue, actions } = start({}, { agrees });
    queue.draw();
    queue.undo();
    assert.equal(actions(), "d");
    await new Promise(setImmediate);
    assert.equal(actions(), agrees ? "d undo" : "d");
  });
}

for (const [kind, value] of Object.entries({ race: "abc", tournament: { code: "abc" } }))
  test(`a draw cannot be undone in a ${kind}`, () => {
    const { queue, refusals, actions } = start({}, { state: { [kind]: value } });
    queue.draw();
    queue.undo();
    assert.deepEqual([actions(), refusals], ["d", [`A draw cannot be undone in a ${kind}`]]);
  });

const { klondike, golf, pyramid, "spider-2": spider } = RULES;
const ref = (pile, index, card) => ({ pile, index, card });

test("a run that the rules lift is one move, whatever the run shortcut says", () => {
  const options = { runShortcut: true };
  const { queue, refusals, actions } = start(
    { t1: "?? TC 9H 8H", t2: "TH", t3: "JC" },
    { rules: spider, options },
  );
  queue.move(ref("t1", 0, FACE_DOWN));
  queue.move(ref("t1", 1, "TC"), ["t3"]);
  queue.move(ref("t1", 2, "9H"));
  assert.equal(actions(), "t1-t2:2");
  assert.deepEqual(refusals, [
    "A face-down card cannot move",
    "Cards move together only if they run down by suit",
  ]);
});

test("a tap waits for a card that is turning up, but not once the server is silent", () => {
  const cards = { t1: "?? AS", t2: "8H", t3: "?? 9C" };
  const { queue, answer, actions } = start(cards, { rules: klondike });
  queue.move(ref("t1", 1, "AS"));
  queue.move(ref("t2", 0, "8H"));
  assert.equal(actions(), "t1-f1");
  answer({ ...cards, t1: "9S", f1: "AS" });
  assert.equal(actions(), "t1-f1 t2-t1");

  const offline = start(cards, { rules: klondike });
  offline.session.stall();
  offline.queue.move(ref("t1", 1, "AS"));
  offline.queue.move(ref("t2", 0, "8H"));
  assert.equal(offline.actions(), "t1-f1 t2-t3");
});

test("auto-play leaves a card that the player has brought back", () => {
  const options = { autoPlay: true };
  const { queue, answer, actions } = start({ f1: "AS", t1: "2H" }, { rules: klondike, options });
  queue.move(ref("f1", 0, "AS"), ["t1"]);
  answer({ t1: "2H AS" }, { harmless: ["t1-f1"] });
  mock.timers.tick(1000);
  queue.draw();
  answer({ t1: "2H AS", w: "AH" }, { harmless: ["t1-f1", "w-f1"] });
  mock.timers.tick(1000);
  assert.equal(actions(), "f1-t1 d +w-f1");
});

test("undoing a move that turned a card up asks first, and is refused in a race", () => {
  for (const race of [null, "code"]) {
    const cards = { t1: "?? AS", t2: "AH" };
    const setup = { rules: klondike, agrees: false, state: { race } };
    const { queue, refusals, actions } = start(cards, setup);
    queue.move(ref("t1", 1, "AS"), ["f1"]);
    queue.move(ref("t2", 0, "AH"), ["f2"]);
    queue.undo();
    queue.undo();
    assert.equal(actions(), "t1-f1 t2-f2 undo");
    assert.deepEqual(
      refusals,
      race ? ["A move that shows a new card cannot be undone in a race"] : [],
    );
  }
});

test("an input waits for an undo that only the server can work out", () => {
  const state = { moves: 1, undo: ["t1-t2"], costs: {} };
  const { queue, answer, actions } = start({ t2: "9C 8H" }, { rules: klondike, state });
  queue.undo();
  queue.draw();
  assert.equal(actions(), "undo");
  answer({ t1: "8H", t2: "9C" });
  assert.equal(actions(), "undo d");
});

test("a deal with an empty column is refused, unless there are too few cards to fill it", () => {
  const deal = (t1) => {
    const { queue, refusals, actions } = start({ t1 }, { rules: spider });
    queue.draw();
    return actions() + refusals;
  };
  assert.equal(deal("?? ?? ?? ?? ?? 5H 4H 3H 2H AH"), "Fill every empty column before you deal");
  assert.equal(deal("5H 4H"), "d");
});

test("the games of clearing say what they would take", () => {
  const chain = start({ w: "KS", t1: "AH" }, { rules: golf });
  chain.queue.move(ref("t1", 0, "AH"));
  chain.queue.move(ref("w", 0, "KS"));
  assert.match(chain.refusals.join(), /K♠ takes only a Queen,A card on the waste stays there$/);

  const cards = { t16: "KD", t22: "6H", t24: "5C", s: "7S" };
  const { queue, refusals, actions } = start(cards, { rules: pyramid });
  queue.move(ref("t16", 0, "KD"));
  queue.move(ref("s", 0, "7S"), ["t24"]);
  queue.move(ref("s", 0, "7S"), ["t16", "t22"]);
  assert.equal(actions(), "t22+s");
  assert.deepEqual(refusals, [
    "The King of diamonds is still covered",
    "The 7 of spades and the 5 of clubs add up to 12, not 13",
  ]);
});
