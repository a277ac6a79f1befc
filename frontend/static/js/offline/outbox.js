/** Starts the uploads, and lists this device's games on whichever page is open. */

import { confirmed } from "../common/dialogs.js";
import { findAll, make } from "../common/dom.js";
import { _, ngettext, pgettext } from "../common/language.js";
import { toast } from "../common/toast.js";
import { GAME_PREFIX } from "./boot.js";
import { addressOf, discardGame, readGame, storeGame, storedGames } from "./games.js";
import { isOnTable, onOutcome, translateGames, uploadGames } from "./uploads.js";

/** @import {StoredGame} from "./games.js" */

/** @type {Map<string, {game: StoredGame, code: string}>} While this page has been open. */
const uploaded = new Map();
const section = make("section", { id: "outbox", "aria-labelledby": "outbox-title" });
const content = document.getElementById("content"); // A table has none.
const isOfflineHome = Boolean(document.getElementById("offline-home"));
let showsRefused = isOfflineHome || location.pathname === "/";

export function openOutbox() {
  show();
  void uploadGames();
}

/**
 * @param {string} key
 * @returns {Promise<boolean>} Whether the player went through with it.
 */
export async function askToDiscard(key) {
  const agrees = await confirmed({
    title: _("Discard this game?"),
    text: _("The moves that the site has not taken are deleted. This cannot be undone."),
    yes: _("Discard"),
    no: _("Keep it"),
  });
  return agrees && discardGame(key);
}

/** @param {StoredGame} game The offline home page has every title in its own language. */
const titleOf = ({ deal, summary }) =>
  findAll("#offline-choices li")
    .find((each) => each.dataset.variant === deal.variant)
    ?.querySelector("strong")?.textContent ?? summary.title;

/** @param {StoredGame} game */
function describe({ summary: { status, score, moves } }) {
  const facts = [
    ngettext("%(count)s card", "%(count)s cards", score),
    ngettext("%(count)s move", "%(count)s moves", moves),
  ];
  return (status === "won" ? [_("You won!"), facts[1]] : facts).join(" · ");
}

/**
 * @param {StoredGame} game
 * @param {HTMLElement} note
 * @param {HTMLElement[]} controls
 */
function row(game, note, ...controls) {
  const [title, facts] = [make("strong", {}, titleOf(game)), describe(game)];
  const who = make("span", { class: "who" }, title, make("small", {}, facts), note);
  return make("li", {}, who, make("span", { class: "buttons" }, ...controls));
}

/**
 * @param {StoredGame} game
 * @param {string} href
 */
function link({ summary }, href) {
  const label = summary.status === "playing" ? pgettext("game", "Continue") : _("Show result");
  return make("a", { class: "button", href }, label);
}

/**
 * @param {string} label
 * @param {() => unknown} action
 */
function button(label, action) {
  const made = make("button", {}, label);
  made.addEventListener("click", async () => {
    await action();
    openOutbox();
  });
  return made;
}

/** @param {StoredGame} game */
function storedRow(game) {
  const { key, refusal } = game;
  if (!refusal)
    return row(game, make("small", {}, _("Waiting to upload")), link(game, addressOf(game)));
  const why = _("The site did not take this game.") + ` ${refusal}.`;
  return row(
    game,
    make("small", { class: "error", role: "alert" }, why),
    button(_("Try again"), () => storeGame({ ...(readGame(key) ?? game), refusal: undefined })),
    button(_("Discard"), () => askToDiscard(key)),
  );
}

function show() {
  if (!content) return;
  const stored = storedGames().filter((game) => (game.refusal ? showsRefused : isOfflineHome));
  const rows = [
    ...stored.map(storedRow),
    ...[...uploaded.values()].map(({ game, code }) =>
      row(game, make("small", {}, _("Uploaded")), link(game, `/game/${code}`)),
    ),
  ];
  if (rows.length === 0) return section.remove();
  section.replaceChildren(
    make("link", { rel: "stylesheet", href: import.meta.resolve("../../css/offline/lists.css") }),
    make("h2", { id: "outbox-title" }, _("Your offline games")),
    make("ul", { class: "panel roster" }, ...rows),
  );
  if (!section.isConnected) content.firstElementChild?.after(section);
}

// Only as the page opens, or two tabs in different languages would never stop.
if (content) translateGames().then(openOutbox, () => {});

onOutcome(({ game, state }) => {
  if (isOnTable(game.key)) return; // The table tells of its own game.
  if (state) uploaded.set(game.key, { game, code: state.game });
  else showsRefused = true;
  show();
  if (content) return;
  if (state) toast(_("Your offline game has been uploaded."));
  else toast(_("The site did not take an offline game. The home page says why."));
});
addEventListener("storage", ({ key }) => key?.startsWith(GAME_PREFIX) && show());
