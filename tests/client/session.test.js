import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";

import { FACE_DOWN } from "../../frontend/static/js/engine/cards.js";
import { Session } from "../../frontend/static/js/engine/session.js";
import { RULES, loadCases, shown } from "./support.js";

const games = loadCases("games");

beforeEach(() => mock.timers.enable({ apis: ["setTimeout", "Date"] }));
afterEach(() => mock.timers.reset());

/** A session at the start of a generated game, whose first command is a draw. */
function start({ variant, commands, states } = games[0]) {
  const [sent, confirmed, refused] = [[], [], []];
  const session = new Session(RULES[variant], states[0], (command) => sent.push(command), {
    changed() {},
    confirmed: (before, action) => confirmed.push([before.version, action]),
    refused: ({ code }, lost) => refused.push([code, lost.length]),
  });
  return {
    session,
    states,
    sent,
    confirmed,
    refused,
    play: (...indices) => indices.forEach((n) => session.play(commands[n].do, commands[n].auto)),
    answer: (n) => session.receive({ ...states[n + 1], reply_to: sent[n].id }),
    refuse: (n, code) => session.receive({ type: "error", code, reply_to: sent[n].id }),
  };
}

test("a draw shows at once, face down until the answer names the card", () => {
  const { session, states, confirmed, play, answer } = start();
  play(0);
  assert.deepEqual([session.position.piles.w, session.isSettled], [[FACE_DOWN], false]);
  answer(0);
  assert.deepEqual([shown(session.position), session.isSettled], [shown(states[1]), true]);
  assert.deepEqual(confirmed, [[0, "d"]]);
});

test("commands go out at once, each naming the unanswered one before it", () => {
  const { sent, play, answer } = start();
  play(0, 1);
  [0, 1].forEach(answer);
  play(2);
  assert.deepEqual(
    sent.map(({ version, after }) => [version, after]),
    [
      [0, undefined],
      [1, sent[0].id],
      [2, undefined],
    ],
  );
  assert.equal(new Set(sent.map(({ id }) => id)).size, 3);
});

test("two tabs give their commands different ids", () => {
  const tabs = [start(), start()];
  for (const { play } of tabs) play(0);
  assert.notEqual(tabs[0].sent[0].id, tabs[1].sent[0].id);
});

test("whole games stay in step with the engine when answers come three commands late", () => {
  for (const game of games) {
    const { session, states, confirmed, play, answer } = start(game);
    const count = game.commands.length;
    for (let n = 0; n < count + 3; n++) {
      if (n < count) play(n);
      if (n >= 3) answer(n - 3);
      const expected = states[Math.min(n + 1, count)];
      assert.equal(session.forecast.moves, expected.moves);
      assert.equal(session.position.stock, expected.stock);
      for (const [pile, cards] of Object.entries(session.position.piles)) {
        const named = cards.map((card, at) =>
          card === FACE_DOWN ? expected.piles[pile][at] : card,
        );
        assert.deepEqual(named, expected.piles[pile], `${game.variant}, command ${n}`);
      }
    }
    assert.deepEqual(shown(session.position), shown(states[count]));
    assert.deepEqual(
      confirmed,
      game.commands.map((command, n) => [n, command.do]),
    );
  }
});

test("only unanswered commands are resent, unchanged, and a second answer is ignored", () => {
  const { session, sent, confirmed, play, answer } = start();
  play(0, 1, 2);
  answer(0);
  session.resend();
  assert.deepEqual(sent.slice(3), sent.slice(1, 3));
  [1, 1].forEach(answer);
  assert.deepEqual([session.isSettled, session.forecast.version, confirmed.length], [false, 3, 2]);
});

test("a command whose answer was lost is not applied twice after reconnecting", () => {
  const { session, states, play, answer } = start();
  play(0);
  session.receive(states[1]);
  assert.deepEqual([shown(session.position), session.isSettled], [shown(states[1]), false]);
  answer(0);
  assert.deepEqual([shown(session.position), session.isSettled], [shown(states[1]), true]);
});

test("a refusal takes back every unanswered command, and is reported once", () => {
  const { session, states, refused, play, answer, refuse } = start();
  play(0, 1, 2);
  answer(0);
  refuse(1, "illegal");
  refuse(2, "stale");
  assert.deepEqual([shown(session.position), session.isSettled], [shown(states[1]), true]);
  assert.deepEqual(refused, [["illegal", 2]]);
});

test("another tab's move is shown, and is not reported as this tab's", () => {
  const { session, states, confirmed } = start();
  session.receive(states[2]);
  session.receive(states[1]);
  assert.deepEqual(shown(session.position), shown(states[2]));
  assert.deepEqual(confirmed, [[0, null]]);
});

test("a field can change without a new version", () => {
  const { session, states, confirmed } = start();
  session.receive({ ...states[0], watchable: true });
  assert.deepEqual([session.state.watchable, confirmed], [true, []]);
});

test("a later page takes over unanswered commands, however many of them had arrived", () => {
  const game = games[0];
  const earlier = start(game);
  earlier.play(0, 1, 2);
  const stored = JSON.stringify(earlier.session.unanswered);
  for (const arrived of [0, 1, 2, 3]) {
    const { session, sent } = start({ ...game, states: game.states.slice(arrived) });
    session.restore(JSON.parse(stored));
    assert.equal(JSON.stringify(sent), JSON.stringify(earlier.sent));
    assert.deepEqual([session.forecast.version, session.forecast.moves], [3, game.states[3].moves]);
    sent.forEach(({ id }, n) =>
      session.receive({ ...game.states[Math.max(arrived, n + 1)], reply_to: id }),
    );
    assert.deepEqual([shown(session.position), session.isSettled], [shown(game.states[3]), true]);
  }
});

test("silence stalls the session, but a slow stream of answers does not", () => {
  const { session, play, answer } = start();
  play(0, 1, 2);
  mock.timers.tick(2900);
  answer(0);
  mock.timers.tick(2900);
  assert.equal(session.isStalled, false);
  mock.timers.tick(100);
  assert.equal(session.isStalled, true);
  answer(1);
  assert.equal(session.isStalled, false);
});

for (const code of ["unavailable", "rate_limited"]) {
  test(`after "${code}", commands are kept and resent a second later`, () => {
    const { session, sent, refused, play, answer, refuse } = start();
    play(0, 1);
    refuse(0, code);
    mock.timers.tick(999);
    assert.deepEqual([session.isStalled, session.forecast.version, sent.length], [true, 2, 2]);
    mock.timers.tick(1);
    assert.deepEqual(sent.slice(2), sent.slice(0, 2));
    answer(0);
    assert.deepEqual([session.isStalled, refused], [false, []]);
  });
}
