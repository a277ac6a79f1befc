/** Plays out a game that needs no more thought. */

import { DRAW, FACE_DOWN, WASTE, splitMove, topOf, valueOf } from "./cards.js";
import { apply } from "./effects.js";
import { legalMoves } from "./legal.js";

/** @import {Move, Pile, Position} from "../common/types.js" */
/** @import {Rules} from "./rules.js" */

/**
 * The moves that win, if no card is hidden and only routine moves are left.
 * @param {Rules} rules
 * @param {Position} position
 * @returns {Move[] | undefined}
 */
export function planFinish(rules, position) {
  const { stock, piles, known } = position;
  const { clears_columns, removes_runs, draw } = rules.variant;
  const seen = draw.redeals === null && position.redeals ? (known?.stock ?? []) : [];
  const isHidden = [seen, ...Object.values(piles)].some((cards) => cards.includes(FACE_DOWN));
  if (clears_columns || isHidden || stock > seen.length) return undefined;
  if (removes_runs) return playOut(rules, position, (now) => joinRuns(rules, now));
  // Where two cards compete for one foundation, or two kinds of foundation for one card, the
  // order can matter.
  const preferences = [rules.foundations];
  if (rules.isTwoWay) preferences.push([...rules.foundations].reverse());
  const orders = rules.hasWaste ? [rules.sources, [...rules.columns, WASTE]] : [rules.sources];
  return orders
    .flatMap((sources) =>
      preferences.map((targets) =>
        playOut(rules, position, (now) => sendUp(rules, now, sources, targets)),
      ),
    )
    .find(Boolean);
}

/**
 * @param {Rules} rules
 * @param {Position} position
 * @param {(position: Position) => Move | undefined} choose Without a move, the stock goes round.
 */
function playOut(rules, position, choose) {
  const moves = [];
  // A second redeal with no card played since the first would only repeat a pass.
  for (let redeals = 0; redeals < 2;) {
    const move = choose(position);
    if (move) redeals = 0;
    else if (rules.canRedeal(position)) redeals++;
    else if (!position.stock) break;
    moves.push(move ?? DRAW);
    position = apply(rules, position, move ?? DRAW).position;
  }
  return moves.length && rules.score(position) === rules.variant.goal ? moves : undefined;
}

/**
 * @param {Rules} rules
 * @param {Position} position
 * @param {Pile[]} sources
 * @param {Pile[]} targets
 */
function sendUp(rules, position, sources, targets) {
  // With one deck the order is free, and the lowest card first looks best.
  const rankOn = (/** @type {Pile} */ pile) => valueOf(topOf(position, pile));
  const isFree = rules.variant.decks === 1;
  for (const source of isFree ? [...sources].sort((a, b) => rankOn(a) - rankOn(b)) : sources) {
    const target = targets.find((pile) => rules.accepts(position, pile, topOf(position, source)));
    if (target) return `${source}-${target}`;
  }
  return undefined;
}

/**
 * A move that puts the whole of a run in one suit on the next card of that suit.
 * @param {Rules} rules
 * @param {Position} position
 */
const joinRuns = (rules, position) =>
  legalMoves(rules, position).find((move) => {
    const { source, target, cards } = splitMove(move);
    const pile = position.piles[source];
    const isWhole = pile.length - cards === rules.liftStart(position, source, "suit");
    return isWhole && topOf(position, target)[1] === pile[pile.length - cards][1];
  });
