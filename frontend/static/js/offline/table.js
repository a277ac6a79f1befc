/** The table without the server: which game it opens, what it says, and going back online. */

import { showWhen } from "../common/conditions.js";
import { openDialog, showDialog } from "../common/dialogs.js";
import { announce, find, onActions, setText } from "../common/dom.js";
import { _ } from "../common/language.js";
import { GAME_PREFIX } from "./boot.js";
import { showChoices } from "./choices.js";
import { heldDeals, nextDeal, putBack } from "./deals.js";
import { addressOf, newKey, readGame, storeGame, uploadedAs } from "./games.js";
import { LocalServer } from "./local_server.js";
import { leftGame } from "./offers.js";
import { askToDiscard } from "./outbox.js";
import "./settings.js";
import { followTable, onOutcome, uploadGames } from "./uploads.js";

/** @import {State, Variant} from "../common/types.js" */
/** @import {GameTable} from "../play/table.js" */
/** @import {HeldDeal} from "./deals.js" */

const NEWS_STAYS_MS = 4000;
const LONGEST_HOLD_MS = 4000;

const bar = find("#offline-bar");

/**
 * Opens the game that the address names, or else deals one.
 * @param {Variant} variant
 * @returns {Promise<LocalServer | undefined>} Nothing if the page is leaving, or has no deal.
 */
export async function openGame(variant) {
  const [, , , number, named] = location.pathname.split("/");
  const stored = named ? readGame(named) : undefined;
  const code = named && !stored && uploadedAs(named);
  if (code) return void location.replace(`/game/${code}`);
  // A game is stored with its first move. Until then, its address is all there is of it.
  const known = stored?.deal ?? heldDeals(variant.id).find((deal) => deal.number === number);
  const deal = known ?? (await chooseDeal(variant));
  if (!deal) return undefined;
  const key = known && named ? named : newKey();
  history.replaceState(null, "", addressOf({ deal, key }));
  try {
    return new LocalServer(variant, deal, key);
  } catch {
    const refusal = _("Its stored moves are damaged");
    if (stored) storeGame({ refusal, ...stored });
    return void location.replace("/offline");
  }
}

/** @param {Variant} variant */
async function chooseDeal({ id }) {
  const deal = nextDeal(id);
  if (!deal || deal.isPlayed) {
    const dialog = showDialog("no-deal");
    showWhen(dialog, { "none-held": !deal, "all-played": deal, others: showChoices(id) });
    find(".buttons .primary:not([hidden])", dialog).focus();
    await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
    if (!deal) return void location.assign("/");
  }
  putBack(deal);
  return deal;
}

/**
 * The same cards under a new key.
 * @param {HeldDeal} deal
 */
export function restart(deal) {
  putBack({ ...deal, isPlayed: true });
  location.assign(addressOf({ deal, key: newKey() }));
}

/**
 * @param {LocalServer} local
 * @param {GameTable} table
 * @param {(state: State) => void} wentOnline
 */
export function playUntilUploaded(local, table, wentOnline) {
  const { key } = local.game;
  const offline = new AbortController();
  const { signal } = offline;
  const showState = () => {
    const [{ refusal }, { isStored }] = [local.game, local];
    if (refusal) setText("#refused-reason", `${refusal}.`);
    showWhen(bar, { offline: !refusal && isStored, unstored: !refusal && !isStored, refusal });
  };

  local.addEventListener("stored", showState);
  local.addEventListener("forked", () => location.reload());
  addEventListener("beforeunload", (event) => local.isStored || event.preventDefault(), { signal });
  const followStorage = () => {
    local.readStorage();
    showState();
    void uploadGames(); // Another tab may have found the server.
  };
  addEventListener("pageshow", followStorage, { signal });
  addEventListener(
    "storage",
    (event) => {
      if (event.key !== GAME_PREFIX + key) return;
      if (event.newValue === null && local.game.refusal)
        location.replace("/"); // Discarded.
      else followStorage();
    },
    { signal },
  );
  onActions({ discard: async () => (await askToDiscard(key)) && location.replace("/") });

  onOutcome(({ game, state }) => {
    if (game.key !== key) return;
    if (!state) return void showDialog("refused");
    offline.abort();
    history.replaceState(null, "", `/game/${state.game}`);
    table.goOnline(state);
    wentOnline(state);
    sayOnline(table);
    if (openDialog()?.id === "result") table.showResult();
  });
  showState();
  announce(bar.innerText);
  if (local.game.refusal) showDialog("refused");
  followTable(local, () => holdInput(table));
}

/**
 * The player's inputs wait in their queue, so none is lost.
 * @param {GameTable} table
 * @returns {() => void} Lets them through.
 */
function holdInput({ queue }) {
  let isHeld = true;
  const release = () => {
    isHeld = false;
    queue.process();
  };
  queue.waitUntil(() => !isHeld);
  setTimeout(release, LONGEST_HOLD_MS);
  return release;
}

/** @param {GameTable} table */
function sayOnline(table) {
  const left = leftGame();
  leftGame("");
  bar.classList.add("online");
  showWhen(bar, { online: true, left });
  find("[data-when=left]", bar).setAttribute("href", `/game/${left}`);
  if (left) return;
  // The cards shift as the bar goes, so it goes after a move and never under a finger.
  setTimeout(async () => {
    const { version } = table.session.forecast;
    await table.until(() => table.session.forecast.version !== version);
    bar.hidden = true;
  }, NEWS_STAYS_MS);
}
