/** The shapes that the server sends and that modules pass to each other. */

/** @typedef {string} Card Rank then suit, such as "TD". */
/** @typedef {string} Pile "w", "t1", "f1"…, or "stock". */
/** @typedef {string} Move "d", or "source-target". */
/** @typedef {"playing" | "won" | "lost" | "resigned"} Status */
/** @typedef {{x: number, y: number, w: number, h: number}} Rect */
/** @typedef {{w: number, h: number}} Size */

/**
 * @typedef {object} Position
 * @property {number} stock
 * @property {Record<Pile, Card[]>} piles Bottom to top.
 */

/**
 * @typedef {object} Build A pile's rule as tables, keyed by its top card, or "" when it is empty.
 * @property {string} summary
 * @property {Record<Card, Card[]>} takes
 * @property {Record<Card, string>} refusals
 */

/**
 * @typedef {object} Variant
 * @property {string} id
 * @property {string} name
 * @property {number} decks
 * @property {number} rows
 * @property {number} max_gap_seconds
 * @property {Record<Pile, number>} piles Each pile's index in `builds`.
 * @property {Build[]} builds
 */

/**
 * @typedef {object} State
 * @property {"state"} type
 * @property {string} [reply_to]
 * @property {string} game
 * @property {string} deal
 * @property {string | null} number
 * @property {number} version
 * @property {Status} status
 * @property {number} score
 * @property {number} moves
 * @property {number} seconds
 * @property {number | null} moved_at
 * @property {boolean} clean
 * @property {number} stock
 * @property {Record<Pile, Card[]>} piles
 * @property {Move[]} harmless
 * @property {Move[]} undo
 * @property {Move[]} redo
 */

/** @typedef {{type: "error", code: string, message: string, reply_to?: string}} Refusal */
/** @typedef {{id: string, version: number, do: string, auto?: boolean, after?: string}} Command */

/**
 * @typedef {object} Entry A row of a leaderboard.
 * @property {number} rank
 * @property {string} player
 * @property {number} score
 * @property {number} moves
 * @property {number} seconds
 * @property {boolean} clean
 * @property {boolean} mine
 * @property {string} game
 */

export {};
