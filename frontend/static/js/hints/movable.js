/** "What can move?" It tells nothing that the table does not show, so the game stays clean. */

import { openDialog } from "../common/dialogs.js";
import { capitalised } from "../common/format.js";
import { _ } from "../common/language.js";
import { settings } from "../common/settings.js";
import { toast } from "../common/toast.js";
import { STOCK, topOf } from "../engine/cards.js";
import { canDraw } from "../engine/legal.js";
import { Reach } from "../engine/reach.js";
import { cardName } from "../words/cards.js";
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
  const spaces = describeSpaces(rules.cells.some(isSpace), rules.columns.some(isSpace));
  const cards = movable.map(({ card }) => cardName(card)).join(", ");
  const mayDraw = canDraw(rules, position);
  const one = rules.hasWaste ? _("Draw one") : _("Deal one");
  const none = _("No card can move.");
  const otherwise = mayDraw ? `${none} ${capitalised(describeDraw(rules, position, one))}.` : none;
  const sentences = [cards && _("Can move: %(cards)s.", { cards }), spaces];
  input.lightUp(cards || spaces || !mayDraw ? movable : [{ pile: STOCK, index: -1 }]);
  toast(sentences.filter(Boolean).join(" ") || otherwise);
}

/**
 * @param {boolean} hasCell
 * @param {boolean} hasColumn
 */
function describeSpaces(hasCell, hasColumn) {
  if (hasCell && hasColumn) return _("Any top card can go to a free cell or an empty column.");
  if (hasCell) return _("Any top card can go to a free cell.");
  return hasColumn ? _("Any top card can go to an empty column.") : "";
}
