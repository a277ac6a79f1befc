/** A place on a deal, and the outcome of a challenge, in words. */

import { ordinal } from "../common/format.js";
import { _, ngettext } from "../common/language.js";

/** @import {Outcome, Standing} from "./leaderboard.js" */

/** @param {string} name Set apart, so that a right-to-left name moves nothing around it. */
const isolated = (name) => `\u2068${name}\u2069`;

/**
 * @param {Standing} standing
 * @param {{game: string, day: string | null, score: number, moves: number}} ended
 */
export function describePlace({ entries, players, held }, { game, day, score, moves }) {
  if (held?.game === game) return _("This result is held back from the leaderboards for now.");
  const mine = entries.find((entry) => entry.mine);
  if (!mine) return "";
  const values = { place: ordinal(mine.rank), score: mine.score };
  if (mine.game !== game || mine.score !== score || mine.moves !== moves) {
    if (!day)
      return ngettext(
        "Your best result, %(score)s, is %(place)s of %(count)s player on this deal.",
        "Your best result, %(score)s, is %(place)s of %(count)s players on this deal.",
        players,
        values,
      );
    return mine.clean
      ? ngettext(
          "Your ranked result, %(score)s, is %(place)s of %(count)s player on this daily.",
          "Your ranked result, %(score)s, is %(place)s of %(count)s players on this daily.",
          players,
          values,
        )
      : ngettext(
          "Your best result, %(score)s, is %(place)s of %(count)s player on this daily.",
          "Your best result, %(score)s, is %(place)s of %(count)s players on this daily.",
          players,
          values,
        );
  }
  if (mine.late)
    return ngettext(
      "You are %(place)s of %(count)s player on this daily, after those who finished in time.",
      "You are %(place)s of %(count)s players on this daily, after those who finished in time.",
      players,
      values,
    );
  if (players <= 1)
    return day
      ? _("First score on this daily. Send it on!")
      : _("First score on this deal. Send it on!");
  return day
    ? ngettext(
        "You are %(place)s of %(count)s player on this daily.",
        "You are %(place)s of %(count)s players on this daily.",
        players,
        values,
      )
    : ngettext(
        "You are %(place)s of %(count)s player on this deal.",
        "You are %(place)s of %(count)s players on this deal.",
        players,
        values,
      );
}

/** @param {Outcome} outcome */
export function describeVerdict({ player, verdict, mine, theirs }) {
  const name = { player: isolated(player) };
  if (verdict === "tied") return _("You and %(player)s are level.", name);
  const hasWon = verdict === "won";
  if (mine.score !== theirs.score)
    return hasWon ? _("You beat %(player)s.", name) : _("%(player)s beat you.", name);
  if (mine.moves !== theirs.moves)
    return hasWon
      ? _("You beat %(player)s on moves.", name)
      : _("%(player)s beat you on moves.", name);
  return hasWon ? _("You beat %(player)s on time.", name) : _("%(player)s beat you on time.", name);
}

/** @param {Outcome["mine"]} side */
const figures = ({ score, moves, clean }) =>
  clean === false
    ? ngettext(
        "%(score)s in %(count)s move (practice)",
        "%(score)s in %(count)s moves (practice)",
        moves,
        { score },
      )
    : ngettext("%(score)s in %(count)s move", "%(score)s in %(count)s moves", moves, { score });

/** @param {Outcome} outcome */
export const describeScores = ({ player, mine, theirs }) =>
  // Translators: Each result is such as "52 in 130 moves".
  _("You: %(mine)s. %(player)s: %(theirs)s.", {
    player: isolated(player),
    mine: figures(mine),
    theirs: figures(theirs),
  });
