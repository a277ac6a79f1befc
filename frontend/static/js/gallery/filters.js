/** Which games the gallery shows. `games/gallery/filters.py` does the same without scripts. */

/** @param {string} text Decomposing it parts the accents from their letters. */
const plain = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/**
 * @param {Record<string, string | undefined>} game Its `search` text, and a value for each filter.
 * @param {Record<string, string>} wanted The search as `q`, and the filters that are set.
 */
export const matches = (game, { q = "", ...filters }) =>
  Object.entries(filters).every(([name, value]) => game[name] === value) &&
  q.split(/\s+/).every((word) => game.search?.includes(plain(word)));
