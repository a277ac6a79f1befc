/** Lists the waste under the board where the board cannot show all of it: no card is hidden. */

import { buildScene } from "../board/scene.js";
import { find } from "../common/dom.js";
import { WASTE } from "../engine/cards.js";
import { cardTile } from "../play/panels.js";

/** @import {Board} from "../board/board.js" */
/** @import {Position} from "../common/types.js" */
/** @import {Rules} from "../engine/rules.js" */

/**
 * @param {Board} board
 * @param {Rules} rules
 * @param {Position} start Decides whether the list is needed, so that it stays during play.
 */
export function showWholeWaste(board, rules, start) {
  const list = find("#whole-waste");
  let listed = -1;
  let shownAt = "";
  const update = () => {
    // The list takes room from the board. Asking again at the same size could make it flicker.
    const size = `${innerWidth} ${innerHeight}`;
    if (list.hidden || shownAt !== size) {
      const { places } = buildScene(board.layout, rules, start)[WASTE];
      list.hidden = !places.some((place) => place.isHidden);
      shownAt = size;
    }
    const cards = board.position.piles[WASTE];
    if (cards.length !== listed) list.replaceChildren(...cards.map(cardTile));
    listed = cards.length;
  };
  // Not at once, because the board may be in the middle of a resize.
  board.addEventListener("arranged", () => requestAnimationFrame(update));
  update();
}
