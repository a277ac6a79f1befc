/** What this browser keeps of offline play. Nothing here throws, whatever the storage holds. */

/** A release that changes the shape of an entry must raise this, and still read the old one. */
const FORMAT = 1;

/**
 * @param {string} name
 * @returns {any} Undefined if it is missing, damaged or from a later release.
 */
export function read(name) {
  try {
    const { format, value } = JSON.parse(localStorage.getItem(name) ?? "");
    return format === FORMAT ? value : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @param {unknown} value Undefined removes the entry.
 * @returns {boolean} False if storage is blocked or full.
 */
export function write(name, value) {
  try {
    if (value === undefined) localStorage.removeItem(name);
    else localStorage.setItem(name, JSON.stringify({ format: FORMAT, value }));
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} prefix
 * @returns {string[]} The rest of each name that starts with it.
 */
export function namesAfter(prefix) {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(prefix));
    return names.map((name) => name.slice(prefix.length));
  } catch {
    return [];
  }
}
