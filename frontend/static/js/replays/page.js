/** Someone's game: live while it lasts, and a replay once it has ended. */

import { offerAnalysis } from "../analysis/panel.js";
import { announce, find, onActions, pageData, setText } from "../common/dom.js";
import { _ } from "../common/language.js";
import "../common/settings_form.js";
import { shareLink } from "../common/share.js";
import { WASTE } from "../engine/cards.js";
import { withRevealed } from "../engine/effects.js";
import { Rules } from "../engine/rules.js";
import { offerReview } from "../hints/review.js";
import { Connection } from "../live/connection.js";
import { showOnline } from "../live/offline_notice.js";
import { describeChange } from "../play/announcements.js";
import { emptyPosition, setUpBoard } from "../play/board_setup.js";
import { Clock } from "../play/clock.js";
import { showWaste } from "../play/panels.js";
import { PileButtons } from "../play/pile_buttons.js";
import { ReplayControls } from "./controls.js";
import { Playback } from "./playback.js";

/** @import {Position, Refusal, Replay, State, Variant} from "../common/types.js" */

/** @type {{variant: Variant, now: number, state?: State, replay?: Replay}} */
const setup = pageData("setup");
const rules = new Rules(setup.variant);
const board = setUpBoard(rules, setup.state ?? setup.replay?.opening ?? emptyPosition(rules));
new PileButtons(board, rules, (pile) => pile === WASTE && showWaste(board.position));

/**
 * @param {Position} position
 * @param {number} moves
 */
function show(position, moves) {
  board.show(position);
  setText("#score", rules.score(position));
  setText("#moves", moves);
}

/** @param {State} first */
function watchLive(first) {
  const clock = new Clock(rules.variant.max_gap_seconds, setup.now);
  let shown = first;
  const follow = (/** @type {State} */ state) => {
    const isNext = state.version === shown.version + 1 && state.moves === shown.moves + 1;
    if (state.version > shown.version) {
      announce(describeChange(rules, shown, state, (isNext && state.undo.at(-1)) || null));
      if (state.status === "won") setTimeout(() => board.celebrate());
    }
    shown = state;
    show(state, state.moves);
    clock.follow(state);
    find("#ended").hidden = state.status === "playing";
    setText("#withdrawn", "");
  };
  const pause = () => {
    clock.follow({ ...shown, moved_at: null });
    find("#ended").hidden = true;
    setText(
      "#withdrawn",
      _("The player has stopped showing this game. It resumes here if they show it again."),
    );
  };
  follow(first);
  new Connection(`/ws/games/${first.game}`, {
    opened: () => showOnline(true),
    closed: (trouble) => showOnline(false, trouble),
    received(/** @type {State | Refusal} */ message) {
      if (message.type === "state") follow(message);
      else if (message.code === "forbidden") pause();
    },
  });
}

/** @param {Replay & {offline?: boolean}} replay */
function playBack(replay) {
  const opening = withRevealed(replay.opening, replay, replay.opening.stock);
  const playback = new Playback(rules, opening, replay.events);
  playback.isTimed = !replay.offline;
  const controls = new ReplayControls(playback, rules, show);
  if (document.querySelector("#analysis")) offerAnalysis(replay.game, playback, controls, board);
  if (document.querySelector("#review")) offerReview(replay.game, playback, controls);
}

onActions({
  waste: () => showWaste(board.position),
  share: ({ dataset }) => shareLink(dataset.path ?? "", dataset.text ?? ""),
  reload: () => location.reload(),
});
if (setup.replay) playBack(setup.replay);
else if (setup.state) watchLive(setup.state);
