/** Gives a first game's rules in brief, and offers the guided game. It never blocks the table. */

import { openDialog } from "../common/dialogs.js";
import { find, onActions } from "../common/dom.js";
import { rememberGames, settings } from "../common/settings.js";

const intro = find("#intro");
const link = /** @type {HTMLAnchorElement} */ (find("a", intro));
const game = intro.dataset.variant ?? "";

function show() {
  // The game has an address of its own only once it has been dealt.
  link.search = String(new URLSearchParams({ game, next: location.pathname }));
  intro.hidden = false;
}

export function offerIntro() {
  if (!settings.introsSeen.split(" ").includes(game)) show();
}

export function endIntro() {
  if (intro.hidden) return;
  intro.hidden = true;
  rememberGames("introsSeen", [game]);
}

onActions({
  intro() {
    openDialog()?.close();
    show();
    link.focus();
  },
  "intro-skip": endIntro,
});
