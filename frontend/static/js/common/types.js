/** The shapes that the server sends and that modules pass to each other. */

/** @typedef {string} Card Rank then suit, such as "TD". */
/** @typedef {string} Pile "w", "t1", "c1", "s", "f1"…, or "stock". */
/** @typedef {string} Move "d", "source-target", "source-target:cards" or "pile+pile". */
/** @typedef {"playing" | "won" | "lost" | "resigned"} Status */
/** @typedef {{x: number, y: number, w: number, h: number}} Rect */
/** @typedef {{w: number, h: number}} Size */

/**
 * @typedef {object} Position
 * @property {number} stock
 * @property {Record<Pile, Card[]>} piles Bottom to top.
 * @property {number} [redeals] How often the waste has been turned over, where it can be.
 * @property {Secrets} [known]
 */

/**
 * @typedef {object} Secrets What is known of the cards that lie face down.
 * @property {Card[]} stock As far down as it is known. The next card is the last.
 * @property {Record<Pile, Card[]>} piles The cards that were dealt face down, from the bottom.
 */

/**
 * @typedef {object} Revealed The hidden cards that a game showed, for replaying it.
 * @property {Card[]} drawn Of the opening's stock, in their order.
 * @property {Record<Pile, Card[]>} [turned_up] As in `Secrets`.
 */

/**
 * @typedef {object} Build A pile's rule as tables, keyed by its top card, or "" when it is empty.
 * @property {string} summary
 * @property {"up" | "down" | "up or down"} direction
 * @property {Record<Card, Card[]>} takes
 * @property {Record<Card, string>} refusals
 */

/**
 * @typedef {object} Draw
 * @property {"waste" | "columns"} to
 * @property {number} cards
 * @property {number | null} redeals Null for no limit.
 * @property {boolean} starts_waste
 * @property {boolean} shows_next The stock's next card lies face up, as the pile "s".
 * @property {boolean} needs_full_columns
 */

/**
 * @typedef {object} Variant
 * @property {string} id
 * @property {string} name In English.
 * @property {string} title The name in the reader's language.
 * @property {number} decks
 * @property {string} suits Those of each deck. Spider with one suit names it four times.
 * @property {number} rows The cards of the tallest column at the start.
 * @property {number} stock Its cards at the start. A game with none has no stock and no waste.
 * @property {number} goal The score that wins.
 * @property {Draw} draw
 * @property {"card" | "run" | "suit" | "any"} lifts What moves together.
 * @property {boolean} foundations_give
 * @property {boolean} removes_runs
 * @property {boolean} removes_pairs
 * @property {boolean} clears_columns The score counts the cards gone from the columns.
 * @property {number} face_down How many cards are dealt face down.
 * @property {Record<Pile, [number, number]>} places Half cards from the left, and the row.
 * @property {Record<Pile, Pile[]>} covered_by
 * @property {number} max_gap_seconds
 * @property {boolean} has_coach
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
 * @property {boolean} paused
 * @property {boolean} clean
 * @property {number} stock
 * @property {Record<Pile, Card[]>} piles
 * @property {number} [redeals]
 * @property {Move[]} legal
 * @property {Move[]} harmless
 * @property {Move[]} undo
 * @property {Move[]} redo
 * @property {{undo?: "clean", hint?: "clean"}} costs The commands that would end a clean run.
 * @property {number | null} solver_opens_at Set while a daily is open.
 * @property {string | null} day
 * @property {string | null} race
 * @property {TournamentDeal | null} tournament
 * @property {boolean} watchable
 * @property {Challenge | null} challenge
 * @property {boolean} winnable The deal is known to be winnable.
 * @property {string | null} difficulty
 * @property {number | null} par
 * @property {boolean} [offline] It was begun offline, so its time is not known.
 */

/**
 * @typedef {object} OpenDeal A numbered deal with all of its cards, for playing offline.
 * @property {string} variant
 * @property {string} number
 * @property {string | null} difficulty Null unless it is known to be winnable.
 * @property {Position} opening
 * @property {Card[]} drawn The whole stock, in the order in which it is drawn.
 * @property {Record<Pile, Card[]>} [turned_up] Every card that is dealt face down.
 */

/**
 * @typedef {object} TournamentDeal
 * @property {string} code
 * @property {string} name
 * @property {number} deal Its place, from 1.
 * @property {number} deals
 * @property {number} closes_at
 */

/** @typedef {"winnable" | "unwinnable" | "unknown"} Verdict */

/** @typedef {{version: number, move: Move | null, reason: string}} CoachHint */

/**
 * @typedef {object} Mistake
 * @property {number} version The game's, before the mistake.
 * @property {number} moves The move counter there.
 * @property {Move[]} better
 * @property {number} cost In cards.
 * @property {number} [extra_moves] For a move that cost no card, but made the win longer.
 * @property {string} reason
 */

/**
 * @typedef {object} Analysis Its lists have a figure for each version.
 * @property {true} done
 * @property {number} version
 * @property {number[]} expected The expected final score.
 * @property {(number | null)[] | null} [expected_moves] With no hidden card: the best win's length.
 * @property {number[]} luck The part of its change, so far, that came from the cards drawn.
 * @property {number} given_up The cards still expected when the player resigned.
 * @property {Mistake[]} mistakes The costliest comes first.
 */

/**
 * @typedef {object} Hint A request for a verdict gets only `verdict` and `version`.
 * @property {number} version
 * @property {Verdict} verdict
 * @property {Move | null} move
 * @property {number} score The score at the end of the solver's line.
 * @property {number} moves_left
 */

/**
 * @typedef {object} Review
 * @property {true} done
 * @property {number} version
 * @property {{version: number, moves: number, undos: number} | null} winnable The last known win.
 * @property {{version: number, moves: number} | null} lost The first position proved unwinnable.
 * @property {boolean} mistake One step leads from `winnable` to `lost`.
 * @property {({moves: Move[]} & Revealed) | null} win From `winnable`, once the game has ended.
 */

/** @typedef {{player: string, score: number, moves: number, clean: boolean | null, pace: number}} Challenge */

/**
 * @typedef {object} Replay
 * @property {string} game
 * @property {boolean} offline
 * @property {Position} opening
 * @property {Card[]} drawn
 * @property {Record<Pile, Card[]>} [turned_up]
 * @property {{do: string, auto: boolean, seconds: number}[]} events
 */

/**
 * @typedef {object} Racer
 * @property {string} player
 * @property {import("../players/avatar.js").Avatar | null} avatar
 * @property {number | null} computer A computer rival's level.
 * @property {number} seat
 * @property {number} score
 * @property {Status | "waiting"} status
 * @property {number | null} rank
 * @property {number} scored_after
 * @property {string | null} game
 * @property {boolean} mine
 * @property {boolean} host
 * @property {boolean} present
 * @property {number | null} rating_change
 */

/**
 * @typedef {object} Race
 * @property {"race"} type
 * @property {string} code
 * @property {string} variant
 * @property {"waiting" | "running" | "finished"} status
 * @property {boolean} dealing Its start waits for a winnable deal.
 * @property {boolean} public
 * @property {number | null} starts_with
 * @property {number | null} starts_at
 * @property {number | null} ends_at
 * @property {number} now
 * @property {string | null} game
 * @property {string | null} deal
 * @property {string | null} rematch
 * @property {Racer[]} players
 */

/** @typedef {{type: "error", code: string, message: string, reply_to?: string}} Refusal */
/** @typedef {{id: string, version: number, do: string, auto?: boolean, after?: string}} Command */

/**
 * @typedef {object} Entry A row of a leaderboard.
 * @property {number} rank
 * @property {string} player
 * @property {number} score
 * @property {number} moves
 * @property {number | null} seconds Null for a game that was begun offline.
 * @property {boolean} clean
 * @property {boolean} mine
 * @property {string} game
 */

export {};
