/** The page of the guided game. */

import { showDialog } from "../common/dialogs.js";
import { announce, find, findAll, onActions, pageData, setText } from "../common/dom.js";
import { pgettext } from "../common/language.js";
import { rememberGames } from "../common/settings.js";
import "../common/settings_form.js";
import { Rules } from "../engine/rules.js";
import { setUpBoard } from "../play/board_setup.js";
import { listenToKeys } from "../play/keyboard.js";
import { sounds } from "../play/sounds.js";
import { Lesson } from "./lesson.js";
import { Pointers } from "./pointers.js";
import { GuidedTable } from "./table.js";
import { byKeyboard } from "./text.js";

/** @import {Position, Variant} from "../common/types.js" */
/** @import {Step} from "./lesson.js" */

const END_DELAY_MS = 700; // Time to see the last move, before the dialog covers it.

/** @type {{variant: Variant, start: Position, steps: Step[], teaches: string[]}} */
const setup = pageData("setup");
const rules = new Rules(setup.variant);
const lesson = new Lesson(rules, setup.start, setup.steps);
const board = setUpBoard(rules, setup.start);
const table = new GuidedTable(board, rules, lesson);
const pointers = new Pointers(board, rules);
const texts = findAll("[data-step]");

/** Whether they finish or skip, the table does not offer them this lesson again. */
const remember = () => rememberGames("introsSeen", setup.teaches);

function showStep() {
  const { step, made } = lesson;
  pointers.show(step?.move);
  /** @type {HTMLProgressElement} */ (find("#guide progress")).value = made;
  find("#table").dataset.version = String(made);
  if (!step) return finish();
  texts.forEach((text, index) => text.classList.toggle("current", index === made));
  find(".key-hint", texts[made]).textContent = byKeyboard(step);
  const lines = [...texts[made].children].map((line) => line.textContent?.replace(/\.?$/, "."));
  return announce(lines.join(" "));
}

function finish() {
  remember();
  setText("#skip", pgettext("verb", "Play"));
  setText("#learned-score", rules.score(lesson.position));
  setTimeout(() => {
    sounds.win();
    showDialog("learned");
  }, END_DELAY_MS);
}

table.addEventListener("stepped", showStep);
onActions({ leave: remember, again: () => location.reload() });
listenToKeys(table, rules.hasStock ? { draw: () => table.queue.draw() } : {});
// The keys are spelled out only for someone who uses them.
addEventListener("keydown", () => find("#guide").classList.add("by-keys"), { once: true });
board.deal();
showStep();
