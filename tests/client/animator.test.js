import assert from "node:assert/strict";
import { test } from "node:test";

import { Animator } from "../../frontend/static/js/board/animator.js";
import { layOut } from "../../frontend/static/js/board/layouts/layout.js";
import { buildScene, dealtFrom } from "../../frontend/static/js/board/scene.js";
import { RULES, table } from "./support.js";

const rules = RULES["eight-off"];
const layout = layOut({ w: 1440, h: 848 }, rules, false);

function show(animator, cards) {
  const position = table(rules, cards);
  const scene = buildScene(layout, rules, position);
  animator.finishAnimations();
  animator.animateTo(position, scene, dealtFrom(layout, scene), 0);
}

test("the cards of a run leave together, and other cards one after another", () => {
  const animator = new Animator();
  const starts = () => new Set(animator.piles.t2.slice(1).map((piece) => piece.flightStart)).size;
  show(animator, { t1: "2C 9S 8S 7S", t2: "TS" });
  show(animator, { t1: "2C", t2: "TS 9S 8S 7S" });
  assert.equal(starts(), 1);
  show(animator, { t1: "2C 9S", t2: "TS", c1: "8S", c2: "7S" });
  show(animator, { t1: "2C", t2: "TS 9S 8S 7S" });
  assert.equal(starts(), 3);
});
