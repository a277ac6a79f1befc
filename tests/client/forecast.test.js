import assert from "node:assert/strict";
import { test } from "node:test";

import { FACE_DOWN } from "../../frontend/static/js/engine/cards.js";
import { afterCommand, fromState } from "../../frontend/static/js/engine/forecast.js";
import { loadCases } from "./support.js";

const games = loadCases("games");

function assertMatches(forecast, state, piles, where) {
  const { version, moves, position, done, undone, status } = forecast;
  assert.deepEqual(
    { version, moves, position },
    { version: state.version, moves: state.moves, position: { stock: state.stock, piles } },
    where,
  );
  // Only the server can tell that a move has won or lost the game.
  assert.equal(status, state.status === "resigned" ? "resigned" : "playing", where);
  if (state.status === "playing") {
    assert.deepEqual([done.at(-1) ?? [], undone.at(-1) ?? []], [state.undo, state.redo], where);
  }
}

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

test("each forecast equals the engine's next state, with a new card face down", () => {
  for (const { variant, commands, states } of games) {
    let forecast = fromState(states[0]);
    let smallestStock = states[0].stock;
    commands.forEach((command, index) => {
      const state = states[index + 1];
      const isNewCard = state.stock < smallestStock;
      smallestStock = Math.min(smallestStock, state.stock);
      const expected = afterCommand(forecast, command);
      const piles = isNewCard
        ? { ...state.piles, w: state.piles.w.with(-1, FACE_DOWN) }
        : state.piles;
      assertMatches(expected, state, piles, `${variant}, command ${index}: ${command.do}`);
      forecast = fromState(state, expected);
    });
  }
});

test("a whole game can be forecast with no answers, once its stock is known", () => {
  for (const { variant, commands, states } of games) {
    const drawn = [];
    for (const { stock, piles } of states) {
      if (states[0].stock - stock > drawn.length) drawn.push(piles.w.at(-1));
    }
    let forecast = { ...fromState(states[0]), returned: drawn.toReversed() };
    commands.forEach((command, index) => {
      const state = states[index + 1];
      forecast = afterCommand(forecast, command);
      assertMatches(forecast, state, state.piles, `${variant}, command ${index}: ${command.do}`);
    });
  }
});

test("a hint in the log takes a version and changes nothing else", () => {
  const before = fromState(games[0].states[5]);
  assert.deepEqual(afterCommand(before, { do: "hint" }), { ...before, version: 6 });
});

test("remembered steps are dropped when the server's next undo is a different one", () => {
  const state = { ...games[0].states[1], undo: ["d"] };
  const remembering = (done) => fromState(state, { ...fromState(state), done }).done;
  assert.deepEqual(remembering([["t1-t2"], ["d"]]), [["t1-t2"], ["d"]]);
  assert.deepEqual(remembering([["d"], ["t1-t2"]]), [["d"]]);
});
