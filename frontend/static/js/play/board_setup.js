/** Sets up the board in a page, and keeps it and the notices over it in step with the settings. */

import { Board } from "../board/board.js";
import { clearestTop } from "../board/notice_place.js";
import { find } from "../common/dom.js";
import { settings } from "../common/settings.js";
import { WASTE } from "../engine/cards.js";
import { setGroupedFoundations, setPileKinds } from "../words/piles.js";

/** @import {Position} from "../common/types.js" */
/** @import {Rules} from "../engine/rules.js" */

/** @type {(keyof typeof settings)[]} The settings that the board is redrawn for. */
const LOOK = ["back", "fourColours", "largePrint", "leftHanded", "groupBySuit", "animation"];

/**
 * @param {Rules} rules
 * @param {Position} position
 */
export function setUpBoard(rules, position) {
  const board = new Board(
    /** @type {HTMLCanvasElement} */ (find("#board")),
    rules,
    position,
    settings,
  );
  const places = Object.keys(rules.variant.places).map((pile) => [pile, "place"]);
  if (rules.variant.removes_pairs) places.push([rules.foundations[0], "discards"]);
  setPileKinds(Object.fromEntries(places));
  keepNoticesClear(board);
  followFoundations(board, rules);

  const look = () => LOOK.map((name) => settings[name]).join();
  let shown = look();
  addEventListener("settingschange", () => {
    if (shown !== look()) board.refit();
    shown = look();
  });
  return board;
}

/**
 * While foundations are grouped by suit, targets and names go by where each one lies.
 * @param {Board} board
 * @param {Rules} rules
 */
function followFoundations(board, rules) {
  const follow = () => {
    const order = board.foundationOrder;
    const grouped = order.piles.filter((pile) => order.suitOf(pile));
    rules.suits = Object.fromEntries(grouped.map((pile) => [pile, order.suitOf(pile)]));
    setGroupedFoundations(grouped);
  };
  board.addEventListener("arranged", follow);
  follow();
}

/**
 * Notices go at the foot of the columns, or higher up if they hide fewer cards there.
 * @param {Board} board
 */
function keepNoticesClear(board) {
  const notices = find("#notices");
  let size = { w: 0, h: 0 };
  const place = () => {
    const { columns, aboveWaste, cells } = board.layout;
    const { x, w } = aboveWaste || cells ? columns : { x: 0, w: board.canvas.clientWidth };
    const lowest = { ...size, x: x + (w - size.w) / 2, y: columns.y + columns.h - size.h };
    const top = clearestTop(board.scene, lowest);
    Object.assign(notices.style, { left: `${x}px`, width: `${w}px`, top: `${top}px` });
  };
  const observer = new ResizeObserver(() => {
    const widths = [...notices.children].map((child) => child.clientWidth);
    size = { w: Math.max(...widths), h: notices.offsetHeight };
    place();
  });
  for (const element of [notices, ...notices.children]) observer.observe(element);
  board.addEventListener("arranged", place);
  place();
}

/**
 * The table before the deal.
 * @param {Rules} rules
 * @returns {Position}
 */
export function emptyPosition({ sources, foundations, cardCount, hasStock }) {
  const piles = [WASTE, ...sources, ...foundations].map((pile) => [pile, []]);
  return { stock: hasStock ? cardCount : 0, piles: Object.fromEntries(piles) };
}
