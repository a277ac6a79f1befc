/** The analysis on a replay: its graph, and each mistake on the table with the better move. */

import { messageOf } from "../common/api.js";
import { find, findAll, make, onActions, setText } from "../common/dom.js";
import { _, pgettext } from "../common/language.js";
import { DRAW } from "../engine/cards.js";
import { retryFrom } from "../hints/api.js";
import { HintArrow, hintHighlights } from "../hints/arrow.js";
import { fetchAnalysis } from "./api.js";
import { drawGraph } from "./graph.js";
import { describeGame, describeMistake, movesOfWins } from "./text.js";

/** @import {Board} from "../board/board.js" */
/** @import {Analysis, Mistake} from "../common/types.js" */
/** @import {Message} from "../hints/text.js" */
/** @import {ReplayControls} from "../replays/controls.js" */
/** @import {Playback} from "../replays/playback.js" */

/**
 * @param {string} code
 * @param {Playback} game
 * @param {ReplayControls} controls
 * @param {Board} board
 */
export function offerAnalysis(code, game, controls, board) {
  const [panel, graph, arrow] = [find("#analysis"), find("#analysis-graph"), new HintArrow(board)];
  /** @type {Analysis | undefined} */
  let analysis;
  /** @type {Mistake | undefined} */
  let shown;
  /** @type {Playback | undefined} The better line, while it is on the table. */
  let better;

  /**
   * @param {"waiting" | "trouble" | "summary" | "mistake"} stage
   * @param {Message} words
   */
  function show(stage, [headline, detail]) {
    panel.dataset.stage = stage;
    setText("#analysis-headline", headline);
    setText("#analysis-detail", detail);
  }

  /** @param {number} index Of a mistake, or -1 for the whole game. */
  function select(index) {
    if (!analysis) return;
    [shown, better] = [analysis.mistakes[index], undefined];
    for (const tab of findAll("#analysis-tabs button")) {
      tab.ariaPressed = String(tab.dataset.index === String(index));
    }
    controls.load(game, shown?.version ?? game.at);
    if (!shown) return show("summary", describeGame(analysis));
    const { position } = game.frames[shown.version];
    const played = game.finalLine[shown.moves];
    return show("mistake", describeMistake(game.rules, shown, position, played));
  }

  /** The arrow points out the next better move, whenever its position is on the table. */
  function update() {
    const isAtMistake = !panel.hidden && game.at === shown?.version;
    const move = better ? shown?.better[better.at] : isAtMistake ? shown?.better[0] : undefined;
    arrow.show(move);
    board.highlight(hintHighlights(board.position, move));
    graph.style.setProperty("--at", String(game.at / game.last));
    setText("[data-do=better] span", better ? _("Back to the game") : _("Play it out"));
    find("[data-do=better]").hidden = String(shown?.better) === DRAW;
  }

  function toggleBetter() {
    if (!shown) return;
    const moves = shown.better.slice(0, shown.better.at(-1) === DRAW ? -1 : undefined);
    better = better ? undefined : game.branch(shown.version, moves);
    controls.load(better ?? game, better ? 0 : shown.version);
    better?.toggle();
  }

  /** @param {Analysis} found */
  function fill(found) {
    const tab = (/** @type {string} */ text, /** @type {number} */ index) =>
      make("button", { "data-do": "finding", "data-index": String(index) }, text);
    find("#analysis-tabs").replaceChildren(
      tab(pgettext("analysis of the whole game", "Game"), -1),
      ...found.mistakes.map(({ moves }, index) =>
        tab(_("Move %(number)s", { number: moves + 1 }), index),
      ),
    );
    drawGraph(graph, found);
    if (movesOfWins(found)) setText("#analysis figcaption .expected", _("Moves needed to win"));
  }

  async function open() {
    for (const review of findAll("#review")) review.hidden = true;
    panel.hidden = false;
    if (analysis) return select(-1);
    if (panel.dataset.stage === "waiting") return undefined;
    show("waiting", ["", _("The coach is going through the game…")]);
    try {
      const found = await fetchAnalysis(code);
      if (found && found.version !== game.last) {
        throw new Error(_("This game has gone on since the page was opened. Reload it"));
      }
      analysis = found;
    } catch (error) {
      return show("trouble", ["", `${messageOf(error)}.`]);
    }
    if (!analysis) return show("trouble", ["", _("Finish your ranked game on this deal first.")]);
    fill(analysis);
    return select(-1);
  }

  function close() {
    panel.hidden = true;
    select(-1);
  }

  graph.addEventListener("click", ({ clientX }) => {
    const { left, width } = graph.getBoundingClientRect();
    better = undefined;
    controls.load(game, Math.round(((clientX - left) / width) * game.last));
  });
  controls.addEventListener("changed", update);
  onActions({
    analysis: () => (panel.hidden || panel.dataset.stage === "trouble" ? open() : close()),
    review: close,
    finding: ({ dataset }) => select(Number(dataset.index)),
    better: toggleBetter,
    retry: () => shown && retryFrom(code, shown.version),
  });
  if (location.hash === "#analysis") void open();
}
