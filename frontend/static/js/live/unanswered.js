/**
 * Keeps a game's unanswered commands in this browser, so that they outlive the page.
 * Each page has its own entry. Two pages may send the same entry, because a resend is harmless.
 */

/** @import {Unanswered} from "../engine/session.js" */

const pageId = Math.random().toString(36).slice(2);
const prefixOf = (/** @type {string} */ game) => `patience-hall.unanswered.${game}.`;

/**
 * @param {string} game
 * @param {Unanswered | undefined} unanswered
 * @returns {boolean} False if storage is blocked or full.
 */
export function storeUnanswered(game, unanswered) {
  const key = prefixOf(game) + pageId;
  try {
    if (unanswered?.commands.length) localStorage.setItem(key, JSON.stringify(unanswered));
    else localStorage.removeItem(key);
    return true;
  } catch {
    return false;
  }
}

/**
 * Removes and returns one entry that another page left for this game.
 * @param {string} game
 * @returns {Unanswered | undefined}
 */
export function takeUnanswered(game) {
  try {
    const key = Object.keys(localStorage).find(
      (each) => each.startsWith(prefixOf(game)) && !each.endsWith(pageId),
    );
    if (!key) return undefined;
    const text = localStorage.getItem(key) ?? "";
    localStorage.removeItem(key);
    const { commands, base } = JSON.parse(text);
    return commands.length && base.position ? { commands, base } : undefined;
  } catch {
    return undefined; // Storage is blocked or damaged.
  }
}
