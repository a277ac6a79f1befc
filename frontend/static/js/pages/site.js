/** Every page but the table. */

import { findAll, onActions } from "../ui/dom.js";
import "../ui/live_results.js";
import { showPicture } from "../ui/picture.js";
import "../ui/rename.js";
import "../ui/settings_form.js";
import { shareLink } from "../ui/share.js";

for (const picture of findAll(".picture")) showPicture(picture);

onActions({
  share: ({ dataset }) => shareLink(dataset.path ?? "", dataset.text ?? ""),
});

// Back must not show a list of games as it was before the last one.
addEventListener("pageshow", (event) => event.persisted && location.reload());
