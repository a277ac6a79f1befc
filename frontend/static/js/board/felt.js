/** What lies under the cards: mats, the game's name and rule in print, and signs. */

import { _ } from "../common/language.js";
import { WASTE } from "../engine/cards.js";
import { grown, overlap } from "./geometry.js";
import { GOLD, paintCrown, paintMat, paintSign, paintTitle } from "./graphics.js";
import { columnStep, gapFor, hasLongWaste, isNarrow, signHeight } from "./layouts/measures.js";
import { matMargin } from "./layouts/top_row.js";

/** @import {Rect} from "../common/types.js" */
/** @import {Rules} from "../engine/rules.js" */
/** @import {FrameState} from "./frame.js" */
/** @import {Layout} from "./layouts/measures.js" */
/** @import {DrawItem} from "./renderer.js" */

/**
 * @param {FrameState} frame
 * @returns {DrawItem[]}
 */
export function composeFelt(frame) {
  const { rules, layout } = frame;
  const isAtSide = layout.foundationsPerRow === 1 && rules.foundations.length > 1;
  const hasMats = isNarrow(rules) || layout.cells || rules.variant.removes_runs || isAtSide;
  return [...(hasMats ? mats(frame) : []), ...print(frame), ...crowns(frame), ...signs(frame)];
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
  return rules.foundations.map((_pile, index) => {
    const x = mat.x + (mat.w * ((index % across) + 0.5)) / across - side / 2;
    const y = mat.y + (mat.h * ((index % down) + 0.5)) / down - side / 2;
    const rect = { x, y, w: side, h: side };
    return { image: sprites.graphic(paintCrown, rect, `${GOLD}47`), rect };
  });
}

/**
 * The game's name and rule. A picture does without them if a card is in the way.
 * @param {FrameState} frame
 * @returns {DrawItem[]}
 */
function print({ rules, layout, scene, sprites }) {
  const rect = placeOfPrint(layout, rules);
  if (!rect) return [];
  const isCovered = () =>
    Object.values(scene).some(({ places }) => places.some((place) => overlap(place, rect)));
  if (layout.isPicture && isCovered()) return [];
  return [
    { image: sprites.graphic(paintTitle, rect, rules.variant.title, ruleLines(rules)), rect },
  ];
}

/**
 * Low down, where only a long column covers it, or above columns that never grow.
 * Many tables have no such place.
 * @param {Layout} layout
 * @param {Rules} rules
 * @returns {Rect | undefined}
 */
function placeOfPrint(layout, rules) {
  const { card, columns, aboveWaste, cells, step } = layout;
  const isWide = !isNarrow(rules);
  const w = Math.round(Math.min(columns.w * 0.85, Math.max(card.w * 2.7, isWide ? 280 : 240)));
  const h = Math.round(w * 0.34);
  const x = columns.x + (columns.w - w) / 2;
  if (step) return columns.y > h * 1.3 ? { x, y: (columns.y - h) / 2, w, h } : undefined;

  const rise = Math.max(
    h * (isWide ? 0.55 : 0.7),
    aboveWaste ? 0 : columns.h * (isWide ? 0.14 : 0.3),
  );
  const y = columns.y + columns.h - rise - h / 2;
  const dealtDownTo = columns.y + card.h + (rules.variant.rows - 1) * columnStep(layout, rules);
  const isTall = !hasLongWaste(rules) && columns.h > columns.w;
  return !isWide || ((cells || isTall) && dealtDownTo <= y) ? { x, y, w, h } : undefined;
}

/** @param {Rules} rules */
function ruleLines(rules) {
  const { variant, columns, foundations } = rules;
  const ruleOf = (/** @type {string} */ pile) => ({ rule: rules.buildOf(pile).summary });
  if (rules.isTwoWay) return [_("Each pile builds as its sign shows")];
  if (variant.removes_pairs) return [_("Remove pairs that add up to 13"), _("A King leaves alone")];
  if (variant.clears_columns) return [_("The waste builds %(rule)s", ruleOf(WASTE))];
  return [
    // Translators: Printed on the felt, so keep it short. The rule is a phrase such as "down by suit".
    _("Columns build %(rule)s", ruleOf(columns[0])),
    variant.removes_runs
      ? _("A run from King to Ace in one suit leaves")
      : _("Foundations build %(rule)s", ruleOf(foundations[0])),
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
    const direction = /** @type {"up" | "down"} */ (rules.buildOf(pile).direction);
    return { image: sprites.graphic(paintSign, rect, direction), rect };
  });
}
