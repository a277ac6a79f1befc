/** "What can move?" It tells nothing that the table does not show, so the game stays clean. */

import { openDialog } from "../common/dialogs.js";
import { toast } from "../common/toast.js";
import { STOCK, WASTE, cardName, isFoundation, topOf } from "../engine/cards.js";

/** @import {GameTable} from "../play/table.js" */

/** @param {GameTable} table */
export function showMovable(table) {
  const { rules, queue, input, hints, session } = table;
  if (!queue.isPlaying) return;
  openDialog()?.close();
  hints?.dismiss();
  table.clearNotices();
  const { position } = session;
  const isEmptyColumn = (/** @type {string} */ pile) =>
    !isFoundation(pile) && position.piles[pile].length === 0;
  // An empty column would light up every card, so it is only mentioned.
  const piles = [WASTE, ...rules.columns].filter(
    (pile) => !rules.targets(position, pile).every(isEmptyColumn),
  );
  const hasSpace = rules.columns.some(isEmptyColumn);
  const cards = piles.map((pile) => cardName(topOf(position, pile))).join(", ");
  const otherwise = position.stock ? "No card can move. Draw one." : "No card can move.";
  const sentences = [
    cards && `Can move: ${cards}.`,
    hasSpace && "Any top card can go to an empty column.",
  ];
  input.lightUp(piles.length || hasSpace || !position.stock ? piles : [STOCK]);
  toast(sentences.filter(Boolean).join(" ") || otherwise);
}
