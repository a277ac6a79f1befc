import assert from "node:assert/strict";
import { test } from "node:test";

import { FoundationOrder } from "../../frontend/static/js/engine/foundation_order.js";
import { RULES, table } from "./support.js";

const rules = RULES["forty-thieves"];
const tops = (order, position) => order.piles.map((pile) => position.piles[pile].at(-1) ?? "-");

test("foundations lie by suit, wherever their Aces were played", () => {
  const order = new FoundationOrder(rules, true);
  const position = table(rules, { f1: "AD 2D", f2: "AH", f3: "AD", f7: "AS", f8: "AC" });
  order.follow(position);
  assert.equal(tops(order, position).join(" "), "AS - AH - AC - 2D AD");
  assert.deepEqual([...order.piles].sort(), rules.foundations);
});

test("a started foundation keeps its place while the others start, in any order", () => {
  const aces = ["AD", "AS", "AC", "AD", "AH", "AH", "AS", "AC"];
  for (const stride of [1, 3, 5, 7]) {
    const [order, cards, places] = [new FoundationOrder(rules, true), {}, {}];
    aces.forEach((ace, index) => {
      const pile = rules.foundations[(index * stride) % aces.length];
      cards[pile] = ace;
      order.follow(table(rules, cards));
      places[pile] = order.piles.indexOf(pile);
      assert.equal(order.suitOf(pile), ace[1]);
      for (const [each, place] of Object.entries(places)) assert.equal(order.piles[place], each);
    });
  }
});

test("nothing is grouped unless it is asked for, and the game builds by suit", () => {
  const cases = { "forty-thieves": false, penta: true, "penta-fives": true };
  for (const [id, bySuit] of Object.entries(cases)) {
    const order = new FoundationOrder(RULES[id], bySuit);
    order.follow(table(RULES[id], { f1: "AD" }));
    assert.deepEqual([order.piles, order.suitOf("f1")], [RULES[id].foundations, ""]);
  }
});
