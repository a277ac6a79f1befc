/** The keyboard. `table/keys.html` is the player's list of these. */

import { WASTE } from "../cards.js";
import { openDialog } from "../ui/dialogs.js";

/** @import {Rules} from "../play/rules.js" */
/** @import {Hand} from "./hand.js" */
/** @import {PileButtons} from "./pile_buttons.js" */

/** The number row, by position, so that it works on any keyboard layout. */
const COLUMN_KEYS = [..."1234567890"].map((digit) => `Digit${digit}`).concat("Minus", "Equal");
const MAY_REPEAT = ["undo", "redo"];

/** @type {Record<string, [number, number]>} */
const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };

/** @type {Record<string, string>} Keys that do what a button does. */
const SHORTCUTS = {
  d: "draw",
  u: "undo",
  "ctrl+z": "undo",
  r: "redo",
  "ctrl+y": "redo",
  "ctrl+shift+z": "redo",
  a: "finish",
  v: "waste",
  n: "unseen",
  s: "status",
  m: "mute",
  "?": "keys",
};

/**
 * @param {Rules} rules
 * @param {Hand} hand
 * @param {PileButtons} buttons
 * @param {Record<string, () => unknown>} actions
 */
export function listenToKeys(rules, hand, buttons, actions) {
  const choose = (/** @type {string} */ pile) => {
    buttons.focus(pile);
    hand.choose(pile);
  };
  /** @type {Record<string, () => unknown>} */
  const onPiles = {
    w: () => choose(WASTE),
    f: () => hand.send(buttons.current, rules.foundations),
    b: () => hand.send(buttons.current),
    l: () => hand.peekAtTop(buttons.current),
    escape: () => hand.letGo(),
  };

  /** @param {KeyboardEvent} event */
  function actionFor(event) {
    const key = keyName(event);
    if (key in ARROWS) return () => buttons.step(...ARROWS[key]);
    // A key held a moment too long must not run through the stock.
    if (event.repeat && !MAY_REPEAT.includes(SHORTCUTS[key])) return undefined;
    if (key in SHORTCUTS) return actions[SHORTCUTS[key]];
    const column = key.startsWith("ctrl")
      ? undefined
      : rules.columns[COLUMN_KEYS.indexOf(event.code)];
    return column ? () => choose(column) : onPiles[key];
  }

  addEventListener("keydown", (event) => {
    if (event.altKey || openDialog()) return;
    const action = actionFor(event);
    if (action || (event.repeat && event.key === "Enter")) event.preventDefault();
    action?.();
  });
}

/** @param {KeyboardEvent} event */
function keyName({ key, code, ctrlKey, metaKey, shiftKey }) {
  // On a layout without Latin letters, go by where the key is.
  const isForeign = code.startsWith("Key") && !/^[ -~]$/.test(key);
  const name = (isForeign ? code.slice(3) : key).toLowerCase();
  return ctrlKey || metaKey ? `ctrl+${shiftKey ? "shift+" : ""}${name}` : name;
}
