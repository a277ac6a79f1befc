import assert from "node:assert/strict";
import { test } from "node:test";

import { Animator } from "../../frontend/static/js/board/animator.js";
import { layOut } from "../../frontend/static/js/board/layouts/layout.js";
import { buildScene, dealtFrom } from "../../frontend/static/js/board/scene.js";
import { RULES, loadCases, table } from "./support.js";

const DOWN_TO_TWO = [..."KQJT98765432"].map((rank) => `${rank}C`).join(" ");

/** `show(cards)` animates to a table, and returns the pieces as they were before it. */
function boardOf(variant) {
  const [rules, animator] = [RULES[variant], new Animator()];
  const layout = layOut({ w: 1440, h: 848 }, rules, false);
  const showPosition = (position) => {
    const scene = buildScene(layout, rules, position);
    const before = Object.entries(animator.piles).map(([pile, pieces]) => [pile, [...pieces]]);
    animator.finishAnimations();
    animator.animateTo(position, scene, dealtFrom(layout, scene), 0);
    return Object.fromEntries(before);
  };
  return { animator, showPosition, show: (cards) => showPosition(table(rules, cards)) };
}

function assertSame(pieces, expected) {
  assert.equal(pieces.length, expected.length);
  pieces.forEach((piece, n) => assert.ok(piece === expected[n], `piece ${n}, ${piece.card}`));
}

test("the cards of a run leave together, and other cards one after another", () => {
  const { animator, show } = boardOf("eight-off");
  const starts = () => new Set(animator.piles.t2.slice(1).map((piece) => piece.flightStart)).size;
  show({ t1: "2C 9S 8S 7S", t2: "TS" });
  show({ t1: "2C", t2: "TS 9S 8S 7S" });
  assert.equal(starts(), 1);
  show({ t1: "2C 9S", t2: "TS", c1: "8S", c2: "7S" });
  show({ t1: "2C", t2: "TS 9S 8S 7S" });
  assert.equal(starts(), 3);
});

test("a card turns over where it lies, and back on undo, while its twin moves", () => {
  const { animator, show } = boardOf("spider-1");
  const start = { t1: "?? ?? 5C", t2: "6C" };
  show(start);
  const { t1, t2 } = show({ t1: "?? 5C", t2: "6C 5C" });
  assertSame(animator.piles.t2, [t2[0], t1[2]]);
  show(start);
  assertSame(animator.piles.t1, t1);
  assert.deepEqual([t1[1].flightStart, t1[1].poseAt(0).card, t1[1].card], [undefined, "5C", "??"]);
});

test("a run that a deal finishes leaves whole, from its Ace, and comes back whole", () => {
  const { animator, show } = boardOf("spider-1");
  const start = { t1: "9C", t2: DOWN_TO_TWO };
  show(start);
  const { t2 } = show({ t1: "9C 5C", f1: `${DOWN_TO_TWO} AC` });
  assertSame(animator.piles.f1.slice(0, 12), t2);
  assert.ok(t2[0].flightStart > t2[11].flightStart);
  const { t1, f1 } = show(start);
  assertSame(animator.piles.t2, t2);
  assertSame(animator.leaving, [f1[12], t1[1]]);
});

test("the stock's face-up card goes to the waste before the next one is known", () => {
  const { animator, show } = boardOf("pyramid");
  show({ s: "5H" });
  const { s } = show({ w: "5H", s: "??" });
  assertSame(animator.piles.w, s);
});

test("a card that turns up and is played at once flies from its column, and back on undo", () => {
  const { animator, show } = boardOf("klondike");
  const start = { t1: "?? ?? 3S", t2: "4H" };
  show(start);
  const { t1 } = show({ t1: "7D", t2: "4H 3S", f1: "AH" });
  assertSame(animator.piles.f1, [t1[1]]);
  show(start);
  assertSame(animator.piles.t1, t1);
});

test("in real games, no card jumps or changes its face, and only the stock's cards come and go", () => {
  const oneOfEach = new Map(loadCases("games").map(({ variant, states }) => [variant, states]));
  for (const [variant, states] of oneOfEach) {
    const { animator, showPosition } = boardOf(variant);
    showPosition(states[0]);
    states.slice(1).forEach((state, n) => {
      const where = `${variant}, step ${n}`;
      animator.finishAnimations();
      const before = new Map(animator.pieces.map((piece) => [piece, piece.poseAt(0)]));
      showPosition(state);
      const added = animator.pieces.length - before.size;
      assert.equal(added, Math.max(0, states[n].stock - state.stock), where);
      for (const [piece, { card, rect }] of before) {
        const pose = piece.poseAt(0);
        assert.ok(card === piece.card || [card, piece.card].includes("??"), where);
        assert.ok(
          pose.card === card && Math.hypot(pose.rect.x - rect.x, pose.rect.y - rect.y) < 0.01,
          where,
        );
      }
      for (const [pile, cards] of Object.entries(state.piles))
        assert.equal(String(animator.piles[pile].map(({ card }) => card)), String(cards), where);
    });
  }
});
