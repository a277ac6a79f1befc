/** "What can move?" It tells nothing that the table does not show, so the game stays clean. */

import { openDialog } from "../common/dialogs.js";
import { capitalised } from "../common/format.js";
import { settings } from "../common/settings.js";
import { toast } from "../common/toast.js";
import { STOCK, cardName, topOf } from "../engine/cards.js";
import { whyNoDraw } from "../engine/legal.js";
import { Reach } from "../engine/reach.js";
import { describeDraw } from "./text.js";

/** @import {GameTable} from "../play/table.js" */

/** @param {GameTable} table */
export function showMovable(table) {
  const { rules, queue, input, hints, session } = table;
  if (!queue.isPlaying) return;
  openDialog()?.close();
  hints?.dismiss();
  table.clearNotices();
  const { position } = session;
  const movable = new Reach(rules, position, rules.movesRuns(settings)).movable();
  // A pile that takes any card would light up every card, so it is only mentioned.
  const isSpace = (/** @type {string} */ pile) => !topOf(position, pile) && rules.takesAny(pile);
  const spaces = [
    ...(rules.cells.some(isSpace) ? ["a free cell"] : []),
    ...(rules.columns.some(isSpace) ? ["an empty column"] : []),
  ].join(" or ");
  const cards = movable.map(({ card }) => cardName(card)).join(", ");
  const mayDraw = !whyNoDraw(rules, position);
  const draw = capitalised(describeDraw(rules, position).replace("a card", "one"));
  const otherwise = mayDraw ? `No card can move. ${draw}.` : "No card can move.";
  const sentences = [cards && `Can move: ${cards}.`, spaces && `Any top card can go to ${spaces}.`];
  input.lightUp(cards || spaces || !mayDraw ? movable : [{ pile: STOCK, index: -1 }]);
  toast(sentences.filter(Boolean).join(" ") || otherwise);
}
