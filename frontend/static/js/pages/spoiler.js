/** The page that asks before showing a game on a deal that the visitor has not finished. */

import { agreeToLook, messageOf } from "../net/api.js";
import { onActions } from "../ui/dom.js";
import { toast } from "../ui/toast.js";
import "./site.js";

onActions({
  look: ({ dataset }) =>
    agreeToLook(dataset.game ?? "").then(
      () => location.reload(),
      (error) => toast(`${messageOf(error)}.`),
    ),
});
