/** What lies under the cards: mats, the game's name and rule in print, and signs. */

import { grown } from "./geometry.js";
import { paintMat, paintSign, paintTitle } from "./graphics.js";
import { columnStep, gapFor, isNarrow, signHeight } from "./layouts/measures.js";
import { matMargin } from "./layouts/with_cells.js";

/** @import {Rules} from "../engine/rules.js" */
/** @import {FrameState} from "./frame.js" */
/** @import {DrawItem} from "./renderer.js" */

/**
 * @param {FrameState} frame
 * @returns {DrawItem[]}
 */
export function composeFelt(frame) {
  const isBare = isNarrow(frame.rules) || frame.layout.cells;
  return [...(isBare ? [...mats(frame), ...print(frame)] : []), ...signs(frame)];
}

/**
 * A gold mat sets the foundations apart, and a pale one the cells.
 * @param {FrameState} frame
 * @returns {DrawItem[]}
 */
function mats({ layout: { card, foundations, cells }, sprites }) {
  const gap = gapFor(card);
  return (cells ? [foundations, cells] : [foundations]).map((region) => {
    const rect = grown(region, cells ? matMargin(card) : gap * 0.6);
    return { image: sprites.graphic(paintMat, rect, gap * 1.3, region === foundations), rect };
  });
}

/**
 * The game's name and rule, low down, where only a long column covers them.
 * A low table of a game with cells has no such place.
 * @param {FrameState} frame
 * @returns {DrawItem[]}
 */
function print({ rules, layout, sprites }) {
  const { card, columns, aboveWaste, cells } = layout;
  const w = Math.round(Math.min(columns.w * 0.85, Math.max(card.w * 2.7, cells ? 280 : 240)));
  const h = Math.round(w * 0.34);
  const rise = Math.max(
    h * (cells ? 0.55 : 0.7),
    aboveWaste ? 0 : columns.h * (cells ? 0.14 : 0.3),
  );
  const rect = {
    x: columns.x + (columns.w - w) / 2,
    y: columns.y + columns.h - rise - h / 2,
    w,
    h,
  };
  const dealtDownTo = columns.y + card.h + (rules.variant.rows - 1) * columnStep(layout);
  if (cells && dealtDownTo > rect.y) return [];
  return [{ image: sprites.graphic(paintTitle, rect, rules.variant.name, ruleLines(rules)), rect }];
}

/** @param {Rules} rules */
function ruleLines(rules) {
  if (rules.isTwoWay) return ["Each pile builds as its sign shows"];
  const [column, foundation] = [rules.columns[0], rules.foundations[0]];
  return [
    `Columns build ${rules.buildOf(column).summary}`,
    `Foundations build ${rules.buildOf(foundation).summary}`,
  ];
}

/**
 * In a two-way game, a sign above each pile shows the direction that it builds in.
 * @param {FrameState} frame
 * @returns {DrawItem[]}
 */
function signs({ rules, layout, scene, sprites }) {
  const room = signHeight(layout.card, rules);
  if (!room) return [];
  return [...rules.columns, ...rules.foundations].map((pile) => {
    const { x, y, w } = scene[pile].slot;
    const rect = { x, y: y - room, w, h: Math.round(room * 0.85) };
    return { image: sprites.graphic(paintSign, rect, rules.buildOf(pile).direction), rect };
  });
}
