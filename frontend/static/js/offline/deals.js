/** The open deals that this browser keeps for each game, in the order in which they are dealt. */

import { call } from "../common/api.js";
import { asOneGuest } from "./boot.js";
import { namesAfter, read, write } from "./storage.js";

/** @import {OpenDeal} from "../common/types.js" */
/** @typedef {OpenDeal & {isPlayed?: boolean}} HeldDeal */

const PREFIX = "patience-hall.offline.deals.";
const DEALS_A_GAME = 5;
const GREETING_TIMEOUT_MS = 8000;

/**
 * @param {any} deal
 * @returns {deal is OpenDeal}
 */
export const isDeal = (deal) =>
  typeof deal?.variant === "string" &&
  typeof deal.number === "string" &&
  Array.isArray(deal.drawn) &&
  Boolean(deal.opening?.piles);

/**
 * @param {string} variant
 * @returns {HeldDeal[]}
 */
export function heldDeals(variant) {
  const held = read(PREFIX + variant);
  return Array.isArray(held) ? held.filter(isDeal) : [];
}

/** @param {string} variant */
export const freshDeals = (variant) => heldDeals(variant).filter((deal) => !deal.isPlayed);

/**
 * A deal that has not been played, or else the one that was dealt longest ago.
 * @param {string} variant
 * @returns {HeldDeal | undefined}
 */
export const nextDeal = (variant) => freshDeals(variant)[0] ?? heldDeals(variant)[0];

/**
 * Sends a deal to the back of its line.
 * @param {HeldDeal} deal
 */
export function putBack(deal) {
  const others = heldDeals(deal.variant).filter(({ number }) => number !== deal.number);
  write(PREFIX + deal.variant, [...others, deal]);
}

/**
 * Makes sure of the cookies that the API needs. A page from the service worker sets none.
 * @returns {Promise<{main: string[], recent: string[]}>} The games to keep deals for.
 */
export const greetServer = () => asOneGuest("exclusive", greet);

async function greet() {
  if (!/(^|; )csrftoken=/.test(document.cookie))
    await fetch("/offline", { method: "HEAD", signal: AbortSignal.timeout(GREETING_TIMEOUT_MS) });
  return call("/api/offline/deals", { wanted: {} }, GREETING_TIMEOUT_MS);
}

/**
 * Replaces the deals that have been played. It asks the server nothing while none is lacking.
 * @param {string} [onTable] A game to keep deals for, besides the main and the recent ones.
 */
export async function restock(onTable) {
  const lacking = (/** @type {string} */ variant) => DEALS_A_GAME - freshDeals(variant).length;
  const known = [...namesAfter(PREFIX), ...(onTable ? [onTable] : [])];
  if (known.length && !known.some((variant) => lacking(variant) > 0)) return;
  const { main, recent } = await greetServer();
  const games = [...main, ...recent, ...known].filter((variant) => lacking(variant) > 0);
  /** @type {(value: (variant: string) => unknown) => object} */
  const byGame = (value) => Object.fromEntries(games.map((variant) => [variant, value(variant)]));
  /** @type {{deals: OpenDeal[]}} */
  const { deals } = await call("/api/offline/deals", {
    wanted: byGame(lacking),
    held: byGame((variant) => heldDeals(variant).map(({ number }) => number)),
  });
  for (const variant of new Set(games)) {
    const fresh = [...freshDeals(variant), ...deals.filter((deal) => deal.variant === variant)];
    write(PREFIX + variant, fresh.slice(0, DEALS_A_GAME)); // Another tab may have restocked too.
  }
}
