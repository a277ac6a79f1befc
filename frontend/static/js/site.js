/** The script of every page but the table. A feature's own page script imports it. */

import { findAll, onActions } from "./common/dom.js";
import "./common/settings_form.js";
import { shareLink } from "./common/share.js";
import { showPicture } from "./deals/picture.js";
import "./players/name.js";
import "./rankings/live_results.js";

for (const picture of findAll(".picture:not(.deferred)")) showPicture(picture);

// A page with many pictures draws each only as it comes near.
const nearing = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      nearing.unobserve(target);
      showPicture(/** @type {HTMLElement} */ (target));
    }
  },
  { rootMargin: "100% 0px" },
);
for (const picture of findAll(".picture.deferred")) nearing.observe(picture);

onActions({
  share: ({ dataset }) => shareLink(dataset.path ?? "", dataset.text ?? ""),
});

// Back must not show a list of games as it was before the last one.
addEventListener("pageshow", (event) => event.persisted && location.reload());
