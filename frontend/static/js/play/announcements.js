/** Describes what happens on the table, for screen readers. */

import { capitalised, plural } from "../common/format.js";
import { settings } from "../common/settings.js";
import { DRAW, WASTE, cardName, isCell, isFoundation, pileName, topOf } from "../engine/cards.js";

/** @import {Card, Move, Pile, Position, State} from "../common/types.js" */

/**
 * @param {State} before
 * @param {State} after
 * @param {string | null} action What this tab did, if it made the change.
 */
export function describeChange(before, after, action) {
  if (action === null) return `The table has changed. ${describeStatus(after)}`;
  if (action === "resign") return "Game ended.";
  if (action === "pause") return "Paused.";
  if (action === "resume") return "Resumed.";
  if (action === "undo") return `Undid ${describeStep(before.undo)}.`;
  if (action === "redo") return `Redid ${describeStep(before.redo)}.`;
  if (action === DRAW) return `Drew ${cardName(topOf(after, WASTE))}. ${after.stock} left.`;
  const [source, target] = action.split("-");
  return [
    `${capitalised(cardName(topOf(after, target)))} to ${pileName(target)}.`,
    describeSource(after, source),
    ...(isFoundation(target) && !settings.hideScore ? [`Score ${after.score}.`] : []),
  ].join(" ");
}

/**
 * A run that has moved as one. Its single moves are not read out.
 * @param {Position} before
 * @param {Position} after
 * @param {Move[]} moves
 */
export function describeRun(before, after, moves) {
  const [source, target] = [moves[0].split("-")[0], moves[moves.length - 1].split("-")[1]];
  const run = after.piles[target].slice(before.piles[target].length);
  return (
    `Run of ${run.length} from ${cardName(run[0])} to ${pileName(target)}, ` +
    `in ${moves.length} moves. ${describeSource(after, source)}`
  );
}

/**
 * @param {Position} position
 * @param {Pile} source
 */
function describeSource(position, source) {
  const uncovered = topOf(position, source);
  return `${capitalised(pileName(source))} ${uncovered ? `shows ${cardName(uncovered)}` : "is empty"}.`;
}

/** @param {State} state */
export function describeStatus({ score, moves, stock, piles }) {
  const cells = Object.keys(piles).filter(isCell);
  const left = cells.length
    ? plural(cells.filter((cell) => piles[cell].length === 0).length, "free cell")
    : `${plural(stock, "card")} in the stock`;
  return `Score ${score}, ${plural(moves, "move")}, ${left}.`;
}

/**
 * @param {Card} card
 * @param {Pile[]} targets
 * @param {number} count How many cards are held.
 */
export function describeSelection(card, targets, count) {
  const places = targets.map(pileName);
  const run = count > 1 ? `, in a run of ${count}` : "";
  return `Holding ${cardName(card)}${run}. It can go ${places.length ? `to ${places.join(", ")}` : "nowhere"}.`;
}

/** @param {Move[]} moves */
function describeStep(moves) {
  if (moves.length > 1) return plural(moves.length, "move");
  return moves[0] === DRAW
    ? "a draw"
    : `the move from ${moves[0].split("-").map(pileName).join(" to ")}`;
}
