/** What a move does. It is the twin of games/engine/moves/effects.py. */

import { DRAW, FACE_DOWN, NEXT, RANKS, STOCK, WASTE, splitMove, topOf } from "./cards.js";

/** @import {Move, Pile, Position, Revealed} from "../common/types.js" */
/** @import {Rules} from "./rules.js" */

/**
 * @typedef {object} Effect Cards go from one pile to another, which may be the stock.
 * @property {Pile} source If it is also the target, its top card turns up.
 * @property {Pile} target
 * @property {number} cards
 * @property {boolean} [reveals] It shows a card for the first time.
 */

/**
 * Makes a legal move. A card that it turns up stays `FACE_DOWN` unless it is in `position.known`.
 * @param {Rules} rules
 * @param {Position} before
 * @param {Move} move
 * @returns {{position: Position, effects: Effect[]}}
 */
export function apply(rules, before, move) {
  const effects = move === DRAW ? draws(rules, before) : transfers(rules, move);
  let position = effects.reduce((now, effect) => act(now, effect), before);
  const add = (/** @type {Effect} */ effect) => {
    effects.push(effect);
    position = act(position, effect);
  };
  for (const pile of rules.variant.removes_runs ? rules.columns : []) {
    const cards = position.piles[pile].slice(-RANKS.length).reverse();
    if ([...RANKS].every((rank, n) => cards[n] === rank + cards[0]?.[1])) {
      const [target] = rules.foundations.filter((each) => !topOf(position, each));
      add({ source: pile, target, cards: RANKS.length });
    }
  }
  for (const pile of rules.variant.face_down ? rules.columns : []) {
    // Any other face-down card on top has been turned up already, and only waits for its name.
    const isFreed = rules.isCovered(before, pile) || effects.some(({ source }) => source === pile);
    if (isFreed && rules.isTurning(position, pile))
      add({ source: pile, target: pile, cards: 1, reveals: true });
  }
  if (position.piles[NEXT]?.length === 0 && position.stock) add(draw(position, NEXT, 1));
  return { position, effects };
}

/**
 * @param {Position} position
 * @param {Effect[]} effects Those that led to it.
 */
export const revert = (position, effects) =>
  effects.reduceRight((now, effect) => act(now, effect, true), position);

/**
 * A move's effects in a game where they do not depend on the position.
 * @param {Rules} rules
 * @param {Move} move
 * @returns {Effect[]}
 */
export const plainEffects = (rules, move) =>
  move === DRAW ? [draw({}, WASTE, 1)] : transfers(rules, move);

/**
 * A position of a finished game, which knows the cards that were revealed after it.
 * @param {Position} position
 * @param {Revealed} revealed
 * @param {number} dealt The size of the stock at the opening.
 * @returns {Position}
 */
export function withRevealed(position, { drawn, turned_up: piles = {} }, dealt) {
  const later = drawn.slice(dealt - position.stock).reverse();
  const stock = position.redeals ? (position.known?.stock ?? []) : later;
  return { ...position, known: { stock, piles } };
}

/**
 * @param {Rules} rules
 * @param {Move} move
 * @returns {Effect[]}
 */
function transfers({ foundations }, move) {
  const { source, target, cards, isPair } = splitMove(move);
  if (!isPair) return [{ source, target, cards }];
  return [source, target].map((pile) => ({ source: pile, target: foundations[0], cards }));
}

/**
 * @param {Rules} rules
 * @param {Position} position
 * @returns {Effect[]}
 */
function draws({ variant, columns, hasWaste }, position) {
  const cards = Math.min(variant.draw.cards, position.stock);
  if (position.piles[NEXT]?.length) return [{ source: NEXT, target: WASTE, cards: 1 }];
  if (!cards) return [{ source: WASTE, target: STOCK, cards: position.piles[WASTE].length }];
  if (hasWaste) return [draw(position, WASTE, cards)];
  return columns.slice(0, cards).map((pile) => draw(position, pile, 1));
}

/**
 * @param {Pick<Position, "redeals">} position
 * @param {Pile} target
 * @param {number} cards
 * @returns {Effect}
 */
const draw = ({ redeals }, target, cards) => ({ source: STOCK, target, cards, reveals: !redeals });

/**
 * @param {Position} position
 * @param {Effect} effect
 * @param {boolean} [isUndone] Cards that it hides again become known.
 * @returns {Position}
 */
function act(position, { source, target, cards }, isUndone = false) {
  const [from, to] = isUndone ? [target, source] : [source, target];
  const after = { ...position, piles: { ...position.piles } };
  const { piles, known = { stock: [], piles: {} } } = after;
  if (target === STOCK) after.redeals = (after.redeals ?? 0) + (isUndone ? -1 : 1);
  if (from === to) {
    const [under, dealt] = [piles[to].slice(0, -1), [...(known.piles[to] ?? [])]];
    if (isUndone) dealt[under.length] = topOf(position, to);
    piles[to] = [...under, (!isUndone && dealt[under.length]) || FACE_DOWN];
    after.known = { ...known, piles: { ...known.piles, [to]: dealt } };
  } else if (from === STOCK) {
    const stock = [...known.stock];
    piles[to] = [...piles[to], ...Array.from({ length: cards }, () => stock.pop() ?? FACE_DOWN)];
    after.stock -= cards;
    if (after.known) after.known = { ...known, stock };
  } else {
    const moved = piles[from].slice(-cards);
    piles[from] = piles[from].slice(0, -cards);
    if (to === STOCK) {
      after.stock += cards;
      after.known = { ...known, stock: [...known.stock, ...moved.reverse()] };
    } else piles[to] = [...piles[to], ...moved];
  }
  return after;
}
