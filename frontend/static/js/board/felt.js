/** What lies under the cards: mats, the game's name and rule in print, and signs. */

import { grown, overlap } from "./geometry.js";
import { GOLD, paintCrown, paintMat, paintSign, paintTitle } from "./graphics.js";
import { columnStep, gapFor, hasLongWaste, isNarrow, signHeight } from "./layouts/measures.js";
import { matMargin } from "./layouts/with_cells.js";

/** @import {Rules} from "../engine/rules.js" */
/** @import {FrameState} from "./frame.js" */
/** @import {DrawItem} from "./renderer.js" */

/**
 * @param {FrameState} frame
 * @returns {DrawItem[]}
 */
export function composeFelt(frame) {
  const { rules, layout } = frame;
  const hasMats = isNarrow(rules) || layout.cells || rules.variant.removes_runs;
  const hasPrint = isNarrow(rules) || !(hasLongWaste(rules) || rules.variant.clears_columns);
  return [
    ...(hasMats ? mats(frame) : []),
    ...(hasPrint ? print(frame) : []),
    ...crowns(frame),
    ...signs(frame),
  ];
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
 * A crown marks the place of each run that is still to be finished.
 * @param {FrameState} frame
 * @returns {DrawItem[]}
 */
function crowns({ rules, layout: { foundations: mat, foundationCard }, sprites }) {
  if (!rules.variant.removes_runs) return [];
  const count = rules.foundations.length;
  const [across, down] = mat.w > mat.h ? [count, 1] : [1, count];
  const side = Math.round(Math.min(foundationCard.w * 0.7, mat.w / across, mat.h / down));
  return rules.foundations.map((_, index) => {
    const x = mat.x + (mat.w * ((index % across) + 0.5)) / across - side / 2;
    const y = mat.y + (mat.h * ((index % down) + 0.5)) / down - side / 2;
    const rect = { x, y, w: side, h: side };
    return { image: sprites.graphic(paintCrown, rect, `${GOLD}47`), rect };
  });
}

/**
 * The game's name and rule, low down, where only a long column covers them.
 * A low table may have no such place, and a picture does without them if a card is in the way.
 * @param {FrameState} frame
 * @returns {DrawItem[]}
 */
function print({ rules, layout, scene, sprites }) {
  const { card, columns, aboveWaste, isPicture } = layout;
  const isWide = !isNarrow(rules);
  const w = Math.round(Math.min(columns.w * 0.85, Math.max(card.w * 2.7, isWide ? 280 : 240)));
  const h = Math.round(w * 0.34);
  const rise = Math.max(
    h * (isWide ? 0.55 : 0.7),
    aboveWaste ? 0 : columns.h * (isWide ? 0.14 : 0.3),
  );
  const rect = {
    x: columns.x + (columns.w - w) / 2,
    y: columns.y + columns.h - rise - h / 2,
    w,
    h,
  };
  const dealtDownTo = columns.y + card.h + (rules.variant.rows - 1) * columnStep(layout, rules);
  const isCovered = isPicture
    ? rules.columns.some((pile) => scene[pile].places.some((place) => overlap(place, rect)))
    : isWide && dealtDownTo > rect.y;
  if (isCovered) return [];
  return [{ image: sprites.graphic(paintTitle, rect, rules.variant.name, ruleLines(rules)), rect }];
}

/** @param {Rules} rules */
function ruleLines(rules) {
  if (rules.isTwoWay) return ["Each pile builds as its sign shows"];
  const [column, foundation] = [rules.columns[0], rules.foundations[0]];
  return [
    `Columns build ${rules.buildOf(column).summary}`,
    rules.variant.removes_runs
      ? "A run from King to Ace in one suit leaves"
      : `Foundations build ${rules.buildOf(foundation).summary}`,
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
