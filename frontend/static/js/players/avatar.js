/** A player's generated picture, as the `avatar` template tag draws it. */

import { find, makeSvg } from "../common/dom.js";

/** @typedef {{colour: string, pattern: string, emblem: string}} Avatar */

const FORMER_PLAYER = { colour: "#7d837e", pattern: "ring", emblem: "nobody" };

/**
 * @param {Avatar | null} [value] A player's `avatar`, or nothing for a former player.
 * @param {"" | "small" | "large" | "huge"} [size]
 */
export function avatar(value, size = "") {
  const { colour, pattern, emblem } = value ?? FORMER_PLAYER;
  const sheet = find("svg.icon use").getAttribute("href")?.split("#")[0];
  return makeSvg(
    "svg",
    { class: `avatar ${size}`, viewBox: "0 0 40 40", "aria-hidden": "true" },
    makeSvg("rect", { width: 40, height: 40, fill: colour }),
    makeSvg("use", { href: `${sheet}#pattern-${pattern}` }),
    makeSvg("use", { href: `${sheet}#emblem-${emblem}` }),
  );
}
