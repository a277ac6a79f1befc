/** A place on a deal, and the outcome of a challenge, in words. */

import { ordinal, plural } from "../common/format.js";

/** @import {Outcome, Standing} from "./leaderboard.js" */

/** @param {string} name Set apart, so that a right-to-left name moves nothing around it. */
const isolated = (name) => `\u2068${name}\u2069`;

/**
 * @param {Standing} standing
 * @param {{game: string, day: string | null, score: number, moves: number}} ended
 */
export function describePlace({ entries, players, held }, { game, day, score, moves }) {
  if (held?.game === game) return "This result is held back from the leaderboards for now.";
  const mine = entries.find((entry) => entry.mine);
  if (!mine) return "";
  const where = day ? "this daily" : "this deal";
  const place = `${ordinal(mine.rank)} of ${plural(players, "player")} on ${where}`;
  if (mine.game !== game || mine.score !== score || mine.moves !== moves)
    return `Your ${day && mine.clean ? "ranked" : "best"} result, ${mine.score}, is ${place}.`;
  if (mine.late) return `You are ${place}, after those who finished in time.`;
  return players > 1 ? `You are ${place}.` : `First score on ${where}. Send it on!`;
}

/** @param {Outcome} outcome */
export function describeVerdict({ player, verdict, mine, theirs }) {
  const name = isolated(player);
  if (verdict === "tied") return `You and ${name} are level.`;
  const margin = mine.moves === theirs.moves ? " on time" : " on moves";
  const how = mine.score === theirs.score ? margin : "";
  return verdict === "won" ? `You beat ${name}${how}.` : `${name} beat you${how}.`;
}

/** @param {Outcome} outcome */
export function describeScores({ player, mine, theirs }) {
  const figures = (/** @type {Outcome["mine"]} */ { score, moves, clean }) =>
    `${score} in ${plural(moves, "move")}${clean === false ? " (practice)" : ""}`;
  return `You: ${figures(mine)}. ${isolated(player)}: ${figures(theirs)}.`;
}
