/** The script of every page but the table. A feature's own page script imports it. */

import { findAll, onActions } from "./common/dom.js";
import "./common/settings_form.js";
import { shareLink } from "./common/share.js";
import { showPicture } from "./deals/picture.js";
import "./players/name.js";
import "./rankings/live_results.js";

for (const picture of findAll(".picture")) showPicture(picture);

onActions({
  share: ({ dataset }) => shareLink(dataset.path ?? "", dataset.text ?? ""),
});

// Back must not show a list of games as it was before the last one.
addEventListener("pageshow", (event) => event.persisted && location.reload());
