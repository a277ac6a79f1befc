/** Describes what happens on the table, for screen readers. */

import { capitalised, plural } from "../common/format.js";
import { settings } from "../common/settings.js";
import { DRAW, WASTE, cardName, isFoundation, pileName, topOf } from "../engine/cards.js";

/** @import {Card, Move, Pile, State} from "../common/types.js" */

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
  const uncovered = topOf(after, source);
  return [
    `${capitalised(cardName(topOf(after, target)))} to ${pileName(target)}.`,
    `${capitalised(pileName(source))} ${uncovered ? `shows ${cardName(uncovered)}` : "is empty"}.`,
    ...(isFoundation(target) && !settings.hideScore ? [`Score ${after.score}.`] : []),
  ].join(" ");
}

/** @param {State} state */
export const describeStatus = ({ score, moves, stock }) =>
  `Score ${score}, ${plural(moves, "move")}, ${plural(stock, "card")} in the stock.`;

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
