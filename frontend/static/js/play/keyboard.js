/** The keyboard. `play/keys.html` is the player's list of these. */

import { openDialog } from "../common/dialogs.js";
import { NEXT, WASTE } from "../engine/cards.js";

/** @import {GameTable} from "./table.js" */

/** The number row, by position, so that it works on any keyboard layout. */
const COLUMN_KEYS = [..."1234567890"]
  .map((digit) => `Digit${digit}`)
  .concat("Minus", "Equal", "Backspace");
/** @type {Record<string, string>} The number pad has no "=", so its "+" stands in. */
const PAD_SIGNS = { "-": "Minus", "+": "Equal", "=": "Equal", "*": "Backspace" };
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
  h: "hint",
  p: "solver-hint",
  o: "movable",
  c: "verdict",
  t: "take-back",
  a: "finish",
  v: "waste",
  n: "unseen",
  s: "status",
  k: "pause",
  pause: "pause",
  m: "mute",
  "?": "keys",
  "؟": "keys",
  "？": "keys",
};

/**
 * @param {Pick<GameTable, "rules" | "input" | "buttons" | "queue"> & Partial<Pick<GameTable, "hints">>} table
 * @param {Record<string, () => unknown>} actions
 */
export function listenToKeys({ rules, input, buttons, queue, hints }, actions) {
  // Keys can be faster than the server, so each waits for the inputs before it.
  const select = (/** @type {string} */ pile) => {
    buttons.focus(pile);
    queue.runInOrder(() => input.select(pile));
  };
  const selectUncovered = (/** @type {number} */ place) =>
    queue.runInOrder(() => {
      const pile = buttons.uncovered[place];
      if (pile) select(pile);
    });
  const moveFrom = (/** @type {string} */ pile, /** @type {string[] | undefined} */ wanted) =>
    queue.runInOrder(() => input.moveFrom(pile, wanted));
  /** @type {Record<string, () => unknown>} */
  const onPiles = {
    ...(rules.hasWaste && rules.gives(WASTE) && { w: () => select(WASTE) }),
    ...(rules.variant.draw.shows_next && { e: () => select(NEXT) }),
    ...(rules.cells.length && { e: () => moveFrom(buttons.current, rules.cells) }),
    ...(!rules.isClosed(rules.foundations[0]) && {
      f: () => moveFrom(buttons.current, rules.foundations),
    }),
    b: () => moveFrom(buttons.current, undefined),
    l: () => input.peekAtTop(buttons.current),
    escape() {
      if (!input.selected) hints?.dismiss();
      input.cancel();
    },
  };
  const mayRepeat = (/** @type {string} */ action) =>
    MAY_REPEAT.includes(action) || (action === "hint" && hints?.isFollowing);

  /** @param {KeyboardEvent} event */
  function actionFor(event) {
    const key = keyName(event);
    if (key in ARROWS) return () => buttons.step(...ARROWS[key]);
    // A key held a moment too long must not run through the stock.
    if (event.repeat && !mayRepeat(SHORTCUTS[key])) return undefined;
    if (key in SHORTCUTS) return actions[SHORTCUTS[key]];
    const row = event.shiftKey && rules.cells.length ? rules.cells : rules.columns;
    const place = key.startsWith("ctrl") ? -1 : COLUMN_KEYS.indexOf(placeInRow(event));
    if (!row[place]) return onPiles[key];
    return () => (rules.hasPlaces ? selectUncovered(place) : select(row[place]));
  }

  addEventListener("keydown", (event) => {
    if (event.altKey || openDialog()) return;
    const action = actionFor(event);
    if (action || (event.repeat && event.key === "Enter")) event.preventDefault();
    action?.();
  });
}

/**
 * The number pad counts as the number row, while Num Lock is on.
 * @param {KeyboardEvent} event
 */
const placeInRow = ({ key, code }) =>
  code.startsWith("Numpad") ? (PAD_SIGNS[key] ?? `Digit${key}`) : code;

/** @param {KeyboardEvent} event */
function keyName({ key, code, ctrlKey, metaKey, shiftKey }) {
  // On a layout without Latin letters, go by where the key is. Hebrew has an apostrophe on W.
  const isForeign =
    (code.startsWith("Key") && !/^[ -~]$/.test(key)) || (code === "KeyW" && key === "'");
  const name = (isForeign ? code.slice(3) : key).toLowerCase();
  return ctrlKey || metaKey ? `ctrl+${shiftKey ? "shift+" : ""}${name}` : name;
}
