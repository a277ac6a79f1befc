/** Each player's score over the time of a race. */

import { make, makeSvg } from "../common/dom.js";
import { formatClock } from "../common/format.js";
import { _ } from "../common/language.js";
import { computerIcon } from "./computers.js";

/** @import {Racer} from "../common/types.js" */

const HEIGHT = 260;
const PAD = { left: 34, right: 22, top: 12, bottom: 26 };

/**
 * @param {number} most
 * @param {number[]} steps The first that gives at most five gaps is used.
 */
function ticks(most, steps) {
  const step = steps.find((each) => most / each <= 5) ?? most;
  return Array.from({ length: Math.floor(most / step) + 1 }, (_item, index) => index * step);
}

/**
 * @param {[number, number][][]} lines By seat: the seconds at which the score changed, and to what.
 * @param {number} seconds
 * @param {number} width
 * @param {Racer[]} computers Their lines are dashed, and may run on after the people's end.
 */
export function scoreChart(lines, seconds, width, computers) {
  const top = Math.max(5, ...lines.flat().map(([, score]) => score));
  const span = Math.max(1, seconds, ...lines.flat().map(([at]) => at));
  const x = (/** @type {number} */ at) => PAD.left + (at / span) * (width - PAD.left - PAD.right);
  const y = (/** @type {number} */ score) =>
    HEIGHT - PAD.bottom - (score / top) * (HEIGHT - PAD.top - PAD.bottom);

  const grid = ticks(top, [1, 2, 5, 10, 20, 25, 50]).flatMap((score) => [
    makeSvg("line", { x1: x(0), x2: x(span), y1: y(score), y2: y(score) }),
    makeSvg("text", { x: x(0) - 8, y: y(score) + 4, "text-anchor": "end" }, String(score)),
  ]);
  const times = ticks(span, [1, 2, 5, 10, 30, 60, 120, 300, 600, 900, 1800]).map((at) =>
    makeSvg("text", { x: x(at), y: HEIGHT - 6, "text-anchor": "middle" }, formatClock(at)),
  );
  const paths = lines.map((line, seat) => {
    const steps = line.map(([at, score]) => `H${x(at).toFixed(1)}V${y(score).toFixed(1)}`);
    return makeSvg("path", {
      d: `M${x(0)} ${y(0)}${steps.join("")}H${x(span)}`,
      "data-seat": seat,
      class: computers.some((racer) => racer.seat === seat) ? "computer" : "",
    });
  });
  const label = _("Each player's score over time. The standings give the final scores.");
  const frame = { viewBox: `0 0 ${width} ${HEIGHT}`, role: "img", "aria-label": label };
  return makeSvg("svg", frame, ...grid, ...times, ...paths);
}

/** @param {Racer[]} computers */
export const chartKey = (computers) =>
  computers.map(({ seat, player }) =>
    make("li", { "data-seat": String(seat) }, computerIcon(), player),
  );
