/** Describes what happens on the table, for screen readers. */

import { capitalised, plural } from "../common/format.js";
import { settings } from "../common/settings.js";
import { DRAW, FACE_DOWN, NEXT, WASTE, cardName, groupName, pileName } from "../engine/cards.js";
import { splitMove, thePile, topOf, wordFor } from "../engine/cards.js";

/** @import {Move, Pile, Position, State} from "../common/types.js" */
/** @import {CardRef} from "../engine/input_queue.js" */
/** @import {Rules} from "../engine/rules.js" */

/**
 * @param {Rules} rules
 * @param {State} before
 * @param {State} after
 * @param {string | null} action What this tab did, if it made the change.
 */
export function describeChange(rules, before, after, action) {
  if (action === null) return `The table has changed. ${describeStatus(rules, after)}`;
  if (action === "resign") return "Game ended.";
  if (action === "pause") return "Paused.";
  if (action === "resume") return "Resumed.";
  if (action === "undo") return `Undid ${describeStep(rules, before.undo)}.`;
  if (action === "redo") return `Redid ${describeStep(rules, before.redo)}.`;
  const { source, target, cards, isPair } = splitMove(action);
  const hasGrown = (/** @type {Pile} */ pile) =>
    after.piles[pile].length > before.piles[pile].length;
  const runs = rules.variant.removes_runs ? rules.foundations.filter(hasGrown) : [];
  const hasChanged = (/** @type {Pile} */ pile) => {
    if (pile === NEXT && action === DRAW) return true;
    if (pile in rules.variant.places)
      return rules.isCovered(before, pile) && !rules.isCovered(after, pile);
    if (pile === source || (pile === target && isPair)) return true;
    return runs.length && after.piles[pile].length < before.piles[pile].length;
  };
  const moved = () => groupName(before.piles[source].slice(-cards));
  let what;
  if (action === DRAW) what = describeDrawn(rules, before, after);
  else if (isPair) what = `Removed ${moved()} and ${cardName(topOf(before, target))}.`;
  else what = `${capitalised(moved())} to ${thePile(target)}.`;
  return [
    what,
    ...runs.map((pile) => `A run of ${wordFor(topOf(after, pile)[1])} is finished, and leaves.`),
    ...Object.keys(after.piles)
      .filter(hasChanged)
      .map((pile) => describeSource(before, after, pile)),
    ...(after.score !== before.score && !settings.hideScore ? [`Score ${after.score}.`] : []),
  ].join(" ");
}

/**
 * @param {Rules} rules
 * @param {Position} before
 * @param {Position} after
 */
function describeDrawn(rules, before, after) {
  const [count, left] = [before.stock - after.stock, `${after.stock} left.`];
  const top = cardName(topOf(after, WASTE) || FACE_DOWN);
  if (after.redeals !== before.redeals) {
    const more = rules.redealsLeft(after);
    return `Turned the waste over.${more < Infinity ? ` ${plural(more, "redeal")} left.` : ""}`;
  }
  if (rules.variant.draw.shows_next) return `${capitalised(top)} to the waste. ${left}`;
  if (rules.hasWaste)
    return `Drew ${count > 1 ? `${count} cards, ending with ` : ""}${top}. ${left}`;
  // A card that is missing has finished a run.
  const dealt = rules.columns
    .slice(0, count)
    .map((pile) => after.piles[pile][before.piles[pile].length]);
  return `Dealt ${dealt.map((card) => (card ? cardName(card) : "an Ace")).join(", ")}. ${left}`;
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
    `in ${moves.length} moves. ${describeSource(before, after, source)}`
  );
}

/**
 * @param {Position} before
 * @param {Position} after
 * @param {Pile} pile
 */
function describeSource(before, after, pile) {
  const [name, cards] = [capitalised(pileName(pile)), after.piles[pile]];
  if (cards.length === 0) return `${name} is empty.`;
  const verb = before.piles[pile][cards.length - 1] === FACE_DOWN ? "turns up" : "shows";
  return `${name} ${verb} ${cardName(topOf(after, pile))}.`;
}

/**
 * @param {Rules} rules
 * @param {State} state
 */
export function describeStatus(rules, state) {
  const { score, moves, stock, piles } = state;
  const free = rules.cells.filter((cell) => piles[cell].length === 0);
  const faceDown = Object.values(piles)
    .flat()
    .filter((card) => card === FACE_DOWN);
  const facts = [
    `Score ${score}`,
    plural(moves, "move"),
    rules.cells.length && plural(free.length, "free cell"),
    rules.hasStock && `${plural(stock, "card")} in the stock`,
    rules.variant.draw.redeals && `${plural(rules.redealsLeft(state), "redeal")} left`,
    faceDown.length && plural(faceDown.length, "face-down card"),
  ];
  return `${facts.filter(Boolean).join(", ")}.`;
}

/**
 * @param {Rules} rules
 * @param {Position} position
 * @param {CardRef} ref
 * @param {number} first The index of the lowest card that is held.
 * @param {Pile[]} targets
 */
export function describeSelection(rules, position, { pile, card }, first, targets) {
  const [held, choices] = [position.piles[pile].slice(first), rules.choices(targets)];
  if (rules.variant.removes_pairs) {
    const partners = choices.map((to) => `${cardName(topOf(position, to))}, ${pileName(to)}`);
    return `Holding ${cardName(card)}. It pairs with ${partners.join("; ") || "no free card"}.`;
  }
  const run = held.length > 1 ? `, in a run of ${held.length}` : "";
  const what = rules.variant.lifts === "card" ? cardName(card) + run : groupName(held);
  const where = choices.length ? `to ${choices.map(pileName).join(", ")}` : "nowhere";
  return `Holding ${what}. It can go ${where}.`;
}

/**
 * @param {Rules} rules
 * @param {Move[]} moves
 */
function describeStep(rules, moves) {
  if (moves.length > 1) return plural(moves.length, "move");
  if (moves[0] === DRAW) return rules.hasWaste ? "a draw" : "a deal";
  const { source, target, isPair } = splitMove(moves[0]);
  const [from, to] = [source, target].map(pileName);
  return isPair ? `the pair from ${from} and ${to}` : `the move from ${from} to ${to}`;
}
