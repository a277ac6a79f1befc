/** A rules page from the service worker. Only its address says which game its reader came from. */

import { findAll, pageData } from "../common/dom.js";
import { pgettext } from "../common/language.js";
import "../site.js";
import "./settings.js";

const next = new URLSearchParams(location.search).get("next") ?? "";
const isGame = /^\/(game|offline)(\/[\w-]+)+$/.test(next);

for (const link of findAll("main a[href='/offline']")) {
  link.setAttribute("href", isGame ? next : pageData("new-game"));
  if (!isGame) link.textContent = pgettext("verb", "Play");
}
