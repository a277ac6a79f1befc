import assert from "node:assert/strict";
import { test } from "node:test";

import { FACE_DOWN } from "../../frontend/static/js/engine/cards.js";
import { withRevealed } from "../../frontend/static/js/engine/effects.js";
import { afterCommand, fromState, lastEffects } from "../../frontend/static/js/engine/forecast.js";
import { RULES, loadCases, shown, table } from "./support.js";

const games = loadCases("games");

function assertMatches(rules, forecast, state, piles, where) {
  const { version, moves, position, done, undone, status } = forecast;
  assert.deepEqual(
    { version, moves, position: shown(position) },
    { version: state.version, moves: state.moves, position: shown({ ...state, piles }) },
    where,
  );
  // Only the server can tell that a move has won or lost the game.
  assert.equal(status, state.status === "resigned" ? "resigned" : "playing", where);
  if (state.status === "playing") {
    assert.deepEqual([done.at(-1) ?? [], undone.at(-1) ?? []], [state.undo, state.redo], where);
    const reveals = (lastEffects(rules, forecast) ?? []).some((effect) => effect.reveals);
    assert.equal(reveals, state.undo_hides_a_card, where);
  }
}

const countFaceDown = ({ piles }) =>
  Object.values(piles)
    .flat()
    .filter((card) => card === FACE_DOWN).length;

test("the games cover draws, automatic moves, and undos and redos of several moves", () => {
  const kinds = games.flatMap(({ commands, states }) =>
    commands.map((command, index) => {
      const size = Math.abs(states[index + 1].moves - states[index].moves);
      return command.auto ? "auto" : `${command.do} ${Math.min(size, 2)}`;
    }),
  );
  for (const kind of ["d 1", "auto", "undo 1", "undo 2", "redo 1", "redo 2", "resign 0"]) {
    assert.ok(kinds.includes(kind), kind);
  }
});

test("each forecast equals the engine's next state, with only a new card face down", () => {
  for (const { variant, commands, states } of games) {
    const rules = RULES[variant];
    let forecast = fromState(states[0]);
    commands.forEach((command, index) => {
      const [state, where] = [states[index + 1], `${variant}, command ${index}: ${command.do}`];
      const expected = afterCommand(rules, forecast, command);
      const piles = Object.entries(state.piles).map(([pile, cards]) => [
        pile,
        cards.map((card, n) => (expected.position.piles[pile][n] === FACE_DOWN ? FACE_DOWN : card)),
      ]);
      assertMatches(rules, expected, state, Object.fromEntries(piles), where);
      const mayReveal = state.undo_hides_a_card && !["undo", "redo"].includes(command.do);
      if (!mayReveal && state.status === "playing")
        assert.equal(countFaceDown(expected.position), countFaceDown(state), where);
      forecast = fromState(state, expected);
    });
  }
});

test("a whole game can be forecast with no answers, once its hidden cards are known", () => {
  for (const { variant, secrets, commands, states } of games) {
    const [rules, start] = [RULES[variant], fromState(states[0])];
    let forecast = { ...start, position: withRevealed(start.position, secrets, states[0].stock) };
    commands.forEach((command, index) => {
      const [state, where] = [states[index + 1], `${variant}, command ${index}: ${command.do}`];
      forecast = afterCommand(rules, forecast, command);
      assertMatches(rules, forecast, state, state.piles, where);
    });
  }
});

test("after a reload, an undo is either forecast rightly or left to the server", () => {
  const outcomes = new Set();
  for (const { variant, commands, states } of games) {
    commands.forEach((command, index) => {
      if (command.do !== "undo") return;
      const { position, isBehind } = afterCommand(
        RULES[variant],
        fromState(states[index]),
        command,
      );
      assert.deepEqual(shown(position), shown(states[isBehind ? index : index + 1]), variant);
      outcomes.add(`${variant} ${isBehind ? "waits" : "shows"}`);
    });
  }
  for (const each of ["penta shows", "golf shows", "klondike waits"]) assert.ok(outcomes.has(each));
});

test("a deal that finishes a run is not undone from the forecast that missed it", () => {
  const rules = RULES.scorpion;
  const run = [..."KQJT98765432"].map((rank) => `${rank}S`).join(" ");
  const fields = { status: "playing", redo: [] };
  const before = { ...fields, version: 0, moves: 0, undo: [], ...table(rules, { t1: run }, 3) };
  const dealt = table(rules, { f1: `${run} AS`, t2: "5H", t3: "6H" });
  const expected = afterCommand(rules, fromState(before), { do: "d" });
  const after = fromState({ ...fields, version: 1, moves: 1, undo: ["d"], ...dealt }, expected);
  assert.equal(afterCommand(rules, after, { do: "undo" }).isBehind, true);
});

test("a hint in the log takes a version and changes nothing else", () => {
  const before = fromState(games[0].states[5]);
  assert.deepEqual(afterCommand(RULES[games[0].variant], before, { do: "hint" }), {
    ...before,
    version: 6,
  });
});

test("remembered steps are dropped when the server's next undo is a different one", () => {
  const state = { ...games[0].states[1], undo: ["d"] };
  const remembering = (done) => fromState(state, { ...fromState(state), done }).done;
  assert.deepEqual(remembering([["t1-t2"], ["d"]]), [["t1-t2"], ["d"]]);
  assert.deepEqual(remembering([["d"], ["t1-t2"]]), [["d"]]);
});
