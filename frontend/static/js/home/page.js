/** The home page: a race's clock, giving up a game, and keeping the activity current. */

import { call, messageOf } from "../common/api.js";
import { Countdown } from "../common/countdown.js";
import { confirmed } from "../common/dialogs.js";
import { find, findAll, onActions } from "../common/dom.js";
import { formatClock } from "../common/format.js";
import { _, pgettext } from "../common/language.js";
import { toast } from "../common/toast.js";
import { refreshFromServer } from "../rankings/live_results.js";
import "../site.js";

const ACTIVITY_REFRESH_MS = 60_000;

/** @type {Countdown[]} */
let clocks = [];

function startClocks() {
  for (const clock of clocks) clock.stop();
  clocks = findAll("[data-ends]").map((timer) => {
    const clock = new Countdown((seconds) => {
      timer.textContent = seconds
        ? _("%(time)s left", { time: formatClock(seconds) })
        : _("Time is up");
    });
    clock.to(Number(timer.dataset.ends), Number(timer.dataset.now));
    return clock;
  });
}

/** @param {DOMStringMap} game */
function describeCost({ kind, moves, score = "" }) {
  if (kind === "race")
    return _("You stop racing with a score of %(score)s, and cannot go back in.", { score });
  if (kind === "tournament")
    return _(
      "It counts in the tournament with a score of %(score)s, and you cannot play it again.",
      { score },
    );
  if (moves === "0") return _("It has no move, so it counts nowhere.");
  const result = _("It ends with a score of %(score)s.", { score });
  if (kind !== "daily") return result;
  return [result, _("Only your first try at a daily is ranked.")].join(" ");
}

onActions({
  async "give-up"({ dataset }) {
    const question = {
      title: _("Give up this game?"),
      yes: _("Give up"),
      no: pgettext("a game in play", "Keep it"),
    };
    if (!(await confirmed({ ...question, text: describeCost(dataset) }))) return;
    try {
      await call(`/api/games/${dataset.game}/resign`, {});
    } catch (error) {
      return toast(`${messageOf(error)}.`);
    }
    await refreshFromServer("lead", "unfinished");
    startClocks();
    document.getElementById("continue")?.focus();
  },
});

startClocks();
setInterval(() => {
  // New rows would take the keyboard's focus away.
  if (!document.hidden && !find("#activity").matches(":focus-within"))
    void refreshFromServer("activity");
}, ACTIVITY_REFRESH_MS);
