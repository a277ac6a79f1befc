/** The introduction to a first game. It is not modal, so the player can start at once. */

import { openDialog } from "../common/dialogs.js";
import { find, findAll, onActions, setText } from "../common/dom.js";
import { changeSettings, settings } from "../common/settings.js";

const intro = find("#intro");
const steps = findAll("[data-step]", intro);
const game = intro.dataset.variant ?? "";
const isSeen = () => settings.introsSeen.split(" ").includes(game);
let current = 0;

/** @param {number} step */
function show(step) {
  if (step === steps.length) return endIntro();
  current = step;
  steps.forEach((element, index) => (element.hidden = index !== step));
  setText("#intro-count", `${step + 1} of ${steps.length}`);
  setText("[data-do=intro-next]", step === steps.length - 1 ? "Play" : "Next");
  intro.hidden = false;
}

export function offerIntro() {
  if (!isSeen()) show(0);
}

export function endIntro() {
  if (intro.hidden) return;
  intro.hidden = true;
  if (!isSeen()) changeSettings({ introsSeen: `${settings.introsSeen} ${game}`.trim() });
}

onActions({
  intro() {
    openDialog()?.close();
    show(0);
    find("[data-do=intro-next]").focus();
  },
  "intro-next": () => show(current + 1),
  "intro-skip": endIntro,
});
