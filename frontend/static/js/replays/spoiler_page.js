/** The page that asks before showing a game on a deal that the visitor has not finished. */

import { call, messageOf } from "../common/api.js";
import { onActions } from "../common/dom.js";
import { toast } from "../common/toast.js";
import "../site.js";

onActions({
  look: ({ dataset }) =>
    call(`/api/games/${dataset.game}/look`, {}).then(
      () => location.reload(),
      (error) => toast(`${messageOf(error)}.`),
    ),
});
