/** The graph of a game's expected score or moves. It stretches with its box, so labels are HTML. */

import { make, makeSvg } from "../common/dom.js";
import { _ } from "../common/language.js";
import { movesOfWins } from "./text.js";

/** @import {Analysis} from "../common/types.js" */

const MARGIN = 4; // In cards or moves, above and below the lines.

/**
 * @param {HTMLElement} box Its `--at` places the cursor, from 0 to 1.
 * @param {Analysis} analysis
 */
export function drawGraph(box, analysis) {
  const { luck, mistakes, version } = analysis;
  const moves = movesOfWins(analysis);
  const expected = moves?.map((each) => -each) ?? analysis.expected; // So that down is worse.
  const withoutLuck = expected.map((score, at) => score - luck[at]);
  const all = [...expected, ...withoutLuck];
  const top = Math.ceil(all.reduce((a, b) => Math.max(a, b)) + MARGIN);
  const bottom = Math.floor(all.reduce((a, b) => Math.min(a, b)) - MARGIN);
  const x = (/** @type {number} */ at) => (100 * at) / version;
  const y = (/** @type {number} */ score) => (100 * (top - score)) / (top - bottom);
  const points = (/** @type {number[]} */ scores) =>
    scores.map((score, at) => `${x(at).toFixed(2)},${y(score).toFixed(1)}`).join(" ");

  /**
   * @param {string} kind
   * @param {number} at
   * @param {number | string} text
   */
  function label(kind, at, text) {
    const element = make("span", { class: kind, "aria-hidden": "true" }, String(text));
    Object.assign(element.style, { left: `${x(at)}%`, top: `${y(expected[at])}%` });
    return element;
  }

  const [start, end] = [Math.round(expected[0]), expected[version]].map(Math.abs);
  const name = moves
    ? _("The moves needed to win, from %(start)s at the opening to %(end)s at the end", {
        start,
        end,
      })
    : _("The expected score, from %(start)s at the opening to %(end)s at the end", { start, end });
  box.replaceChildren(
    makeSvg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img", "aria-label": name },
      makeSvg("polygon", { points: `0,100 ${points(expected)} 100,100` }),
      makeSvg("polyline", { class: "without-luck", points: points(withoutLuck) }),
      makeSvg("polyline", { class: "expected", points: points(expected) }),
    ),
    label("start", 0, start),
    label("end", version, end),
    ...mistakes.map((mistake) => label("mistake", mistake.version, "")),
  );
}
