/** Asks for the player's next game of a tournament, and goes to its table. */

import { SOLVER_TIMEOUT_MS, call, codeOf, messageOf } from "../common/api.js";
import { find, setText } from "../common/dom.js";
import { _ } from "../common/language.js";
import "../site.js";

const code = find("#dealing").dataset.code;

call(`/api/tournaments/${code}/play`, {}, SOLVER_TIMEOUT_MS).then(
  (state) => location.replace(`/game/${state.game}`),
  (error) => {
    // The tournament's page explains each of these.
    if (["finished", "forbidden", "not_open"].includes(codeOf(error))) {
      return location.replace(`/tournament/${code}`);
    }
    setText("h1", _("No deal yet"));
    setText("#dealing [role=status]", `${messageOf(error)}.`);
    find("#dealing .buttons").hidden = false;
  },
);
