/** Sets up the board in a page, and keeps it and the notices over it in step with the settings. */

import { Board } from "../board/board.js";
import { find } from "../common/dom.js";
import { settings } from "../common/settings.js";
import { WASTE } from "../engine/cards.js";
import { place } from "./pile_buttons.js";

/** @import {Position} from "../common/types.js" */
/** @import {Rules} from "../engine/rules.js" */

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
  // Notices go at the foot of the columns, where they are least likely to cover a card.
  const placeNotices = () => {
    const { columns, tray } = board.layout;
    place(find("#notices"), tray ? columns : { ...columns, x: 0, w: board.canvas.clientWidth });
  };
  board.addEventListener("arranged", placeNotices);
  placeNotices();

  const look = () => [settings.back, settings.fourColours, settings.leftHanded].join();
  let shown = look();
  addEventListener("settingschange", () => {
    if (shown !== look()) board.refit();
    shown = look();
  });
  return board;
}

/**
 * The table before the deal.
 * @param {Rules} rules
 * @returns {Position}
 */
export function emptyPosition({ columns, foundations, cardCount }) {
  const piles = [WASTE, ...columns, ...foundations].map((pile) => [pile, []]);
  return { stock: cardCount, piles: Object.fromEntries(piles) };
}
