/** The coach's analysis in words. */

import { capitalised } from "../common/format.js";
import { _, ngettext, pgettext } from "../common/language.js";
import { DRAW } from "../engine/cards.js";
import { describeMove } from "../hints/text.js";

/** @import {Analysis, Mistake, Move, Position} from "../common/types.js" */
/** @import {Rules} from "../engine/rules.js" */
/** @import {Message} from "../hints/text.js" */

/**
 * What luck and play each did to the score.
 * @param {number} luck
 * @param {number} play
 */
function describeEffects(luck, play) {
  const sizes = { luck: Math.abs(luck), play: Math.abs(play) };
  if (luck > 0) {
    if (play > 0) return _("The cards added %(luck)s, and the choices added %(play)s.", sizes);
    if (play < 0) return _("The cards added %(luck)s, and the choices cost %(play)s.", sizes);
    return _("The cards added %(luck)s, and the choices made no difference.", sizes);
  }
  if (luck < 0) {
    if (play > 0) return _("The cards cost %(luck)s, and the choices added %(play)s.", sizes);
    if (play < 0) return _("The cards cost %(luck)s, and the choices cost %(play)s.", sizes);
    return _("The cards cost %(luck)s, and the choices made no difference.", sizes);
  }
  if (play > 0) return _("The cards made no difference, and the choices added %(play)s.", sizes);
  if (play < 0) return _("The cards made no difference, and the choices cost %(play)s.", sizes);
  return _("The cards made no difference, and the choices made no difference.");
}

/**
 * The length of the best known win at each version, if no card was hidden and none was lost.
 * @param {Analysis} analysis
 */
export const movesOfWins = ({ expected_moves: moves }) =>
  moves?.every(Boolean) ? /** @type {number[]} */ (moves) : undefined;

/**
 * Its figures are rounded so that they add up to the score.
 * @param {Analysis} analysis
 * @returns {Message}
 */
export function describeGame(analysis) {
  if (analysis.expected_moves) return describeOpenGame(analysis, analysis.expected_moves);
  const { expected, luck, given_up: givenUp, mistakes } = analysis;
  const [start, score] = [Math.round(expected[0]), expected[expected.length - 1]];
  const [cards, left] = [Math.round(luck[luck.length - 1]), Math.round(givenUp)];
  const sentences = [
    describeEffects(cards, score + left - start - cards),
    left > 0 &&
      ngettext(
        "The game was ended with about %(count)s card still to come.",
        "The game was ended with about %(count)s cards still to come.",
        left,
      ),
    mistakes.length === 0 && _("The coach is sure of no single mistake."),
  ];
  return [
    _("From this opening the coach expects %(start)s, and the game scored %(score)s.", {
      start,
      score,
    }),
    sentences.filter(Boolean).join(" "),
  ];
}

/**
 * @param {Analysis} analysis
 * @param {(number | null)[]} moves
 * @returns {Message}
 */
function describeOpenGame({ expected, given_up: givenUp, mistakes }, moves) {
  const [fewest, last, score] = [moves[0], moves.at(-1), expected[expected.length - 1]];
  const best = fewest
    ? ngettext(
        "The coach finds a win in %(count)s move.",
        "The coach finds a win in %(count)s moves.",
        fewest,
      )
    : _("The coach finds no win, and scores %(score)s.", { score: expected[0] });
  const own =
    last && !givenUp
      ? _("This game took %(moves)s.", { moves: last })
      : _("This game scored %(score)s.", { score });
  const sentences = [
    _("Every card was in sight, so luck played no part."),
    last && givenUp && _("The game could still be won when it was ended."),
    mistakes.length === 0 && _("No single move cost much."),
  ];
  return [`${best} ${own}`, sentences.filter(Boolean).join(" ")];
}

/**
 * @param {Rules} rules
 * @param {Mistake} mistake
 * @param {Position} position Before it.
 * @param {Move | undefined} played
 * @returns {Message}
 */
export function describeMistake(
  rules,
  { better, cost, reason, extra_moves: extra },
  position,
  played,
) {
  const more = better.slice(1).filter((move) => move !== DRAW).length;
  const first = { move: describeMove(rules, position, better[0]) };
  const advice = more
    ? ngettext(
        "Better: %(move)s, and %(count)s more move.",
        "Better: %(move)s, and %(count)s more moves.",
        more,
        first,
      )
    : _("Better: %(move)s.", first);
  const isExact = !position.stock && !rules.variant.face_down;
  const price = describeCost(nameMove(rules, position, played), Math.round(cost), extra, isExact);
  return [capitalised(price), `${advice} ${reason}`];
}

/**
 * @param {Rules} rules
 * @param {Position} position
 * @param {Move | undefined} move
 */
function nameMove(rules, position, move) {
  if (!move) return pgettext("a mistake", "this move");
  if (move !== DRAW) return describeMove(rules, position, move);
  return rules.hasWaste ? pgettext("a mistake", "drawing") : pgettext("a mistake", "dealing");
}

/**
 * @param {string} move
 * @param {number} cards
 * @param {number | undefined} extraMoves
 * @param {boolean} isExact
 */
function describeCost(move, cards, extraMoves, isExact) {
  if (extraMoves) {
    // Translators: "move" is a phrase such as "drawing" or "7 of hearts to column 1".
    return ngettext(
      "%(move)s cost about %(count)s move.",
      "%(move)s cost about %(count)s moves.",
      extraMoves,
      { move },
    );
  }
  return isExact
    ? ngettext("%(move)s cost %(count)s card.", "%(move)s cost %(count)s cards.", cards, { move })
    : ngettext(
        "%(move)s cost about %(count)s card.",
        "%(move)s cost about %(count)s cards.",
        cards,
        { move },
      );
}
