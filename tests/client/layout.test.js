import assert from "node:assert/strict";
import { test } from "node:test";

import { faceFor, hasArt } from "../../frontend/static/js/board/faces.js";
import { layOut } from "../../frontend/static/js/board/layouts/layout.js";
import { buildScene } from "../../frontend/static/js/board/scene.js";
import { RULES, table } from "./support.js";

const READABLE_STRIP = 13;
const NARROWEST_CARD = 22; // In a folded column of up to 60 cards.
const NARROWEST_EVER = 14;

/** The canvas's size on each screen of the browser tests. */
const BOARDS = {
  desktop: { w: 1440, h: 848 },
  tablet: { w: 820, h: 1128 },
  phone: { w: 390, h: 752 },
  sideways: { w: 792, h: 389 },
};

const cards = (count) => Array(count).fill("AS").join(" ");
const overlaps = (a, b) => a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
const isInside = (a, b) =>
  a.x >= b.x && a.y >= b.y && a.x + a.w <= b.x + b.w && a.y + a.h <= b.y + b.h;

for (const [variant, rules] of Object.entries(RULES)) {
  test(`${variant}: on any screen, every card is on the table with a readable strip`, () => {
    const piles = [...rules.columns, ...rules.cells, ...rules.foundations];
    const dealt = Object.fromEntries(piles.map((pile) => [pile, cards(rules.variant.rows)]));
    const position = table(rules, { ...dealt, w: cards(90), t1: cards(rules.longestColumn) }, 1);
    const faults = [];
    for (let w = 320; w <= 2600; w += 57) {
      for (let h = 320; h <= 1500; h += 43) {
        if (w * h < 320 * 520) continue;
        const scene = buildScene(layOut({ w, h }, rules, w % 2 === 1), rules, position);
        const places = Object.values(scene).flatMap((pile) => pile.places);
        if (!places.every((place) => isInside(place, { x: 0, y: 0, w, h }))) {
          faults.push(`outside at ${w}x${h}`);
        }
        const slots = Object.values(scene).map((pile) => pile.places.at(-1) ?? pile.slot);
        if (slots.some((slot, n) => slots.slice(n + 1).some((other) => overlaps(slot, other))))
          faults.push(`overlap at ${w}x${h}`);
        const { strip } = scene.t1.places[0];
        if (!(strip >= (w * h > 280_000 ? READABLE_STRIP : 9)))
          faults.push(`${strip}px at ${w}x${h}`);
      }
    }
    assert.deepEqual(faults, []);
  });
}

for (const [screen, size] of Object.entries(BOARDS)) {
  test(`${screen}: a column of any length shows every card`, () => {
    const rules = RULES["penta-fives"];
    for (const leftHanded of [false, true]) {
      const layout = layOut(size, rules, leftHanded);
      for (let count = 1; count <= rules.cardCount; count++) {
        const { places, slot, zone } = buildScene(
          layout,
          rules,
          table(rules, { t6: cards(count) }),
        ).t6;
        assert.equal(places.length, count);
        assert.deepEqual([places.at(-1).w, places.at(-1).h], [slot.w, slot.h]);
        places.forEach((place, depth) => {
          const where = `card ${depth} of ${count}`;
          assert.ok(place.h > 0 && isInside(place, zone), where);
          assert.ok(place.w >= (count <= 60 ? NARROWEST_CARD : NARROWEST_EVER), where);
          const index = { ...place, h: READABLE_STRIP - 3 };
          assert.ok(!places.slice(depth + 1).some((later) => overlaps(index, later)), where);
        });
      }
    }
  });
}

for (const largePrint of [false, true]) {
  test(`a long waste goes on in rows of whole cards, with large print ${largePrint}`, () => {
    const rules = RULES.penta;
    for (const leftHanded of [false, true]) {
      const layout = { ...layOut(BOARDS.desktop, rules, leftHanded), largePrint };
      for (let count = 1; count <= 101; count++) {
        const scene = buildScene(layout, rules, table(rules, { w: cards(count) }));
        const { places, slot } = scene.w;
        const others = ["stock", ...rules.columns, ...rules.foundations];
        assert.deepEqual(places.at(-1), slot);
        places.forEach((place, index) => {
          const where = `card ${index} of ${count}`;
          assert.deepEqual([place.w, place.h, place.isHidden], [slot.w, slot.h, undefined], where);
          assert.ok(!others.some((pile) => overlaps(place, scene[pile].zone)), where);
          const side = READABLE_STRIP;
          const x = leftHanded ? place.x + place.w - side : place.x;
          const corner = { x, y: place.y, w: side, h: 2 * side };
          assert.ok(!places.slice(index + 1).some((later) => overlaps(corner, later)), where);
        });
      }
    }
  });
}

test("large print shows more of a covered card, and a plain face on the others", () => {
  const rules = RULES["sixty-thieves"];
  const position = table(rules, { t1: cards(5), w: cards(5) });
  for (const size of Object.values(BOARDS)) {
    const [usual, large] = [false, true].map((largePrint) => {
      const scene = buildScene({ ...layOut(size, rules, false), largePrint }, rules, position);
      return [scene.t1.places[0], scene.w.places[0], scene.t1.places[4]].map((place) =>
        faceFor(place, largePrint),
      );
    });
    assert.ok(large[0].strip > usual[0].strip && large[1].strip > usual[1].strip);
    assert.equal(large[2].style, "plain");
    assert.deepEqual([hasArt("KS", usual[2].style), hasArt("KS", large[2].style)], [true, false]);
  }
});

test("a game with cells has no stock, and its foundations lie on the side of the player's hand", () => {
  for (const rules of Object.values(RULES).filter(({ cells }) => cells.length)) {
    for (const [screen, size] of Object.entries(BOARDS)) {
      for (const leftHanded of [false, true]) {
        const layout = layOut(size, rules, leftHanded);
        const scene = buildScene(layout, rules, table(rules, {}));
        const where = `${rules.variant.id}, ${screen}`;
        assert.deepEqual([scene.stock, scene.w], [undefined, undefined]);
        assert.equal(
          layout.foundations.x + layout.foundations.w / 2 < size.w / 2,
          leftHanded,
          where,
        );
        assert.ok(scene.c1.slot.x <= scene.c2.slot.x && scene.t1.slot.x < scene.t2.slot.x, where);
        assert.ok(
          layout.card.w >= { desktop: 125, tablet: 88, phone: 43, sideways: 62 }[screen],
          where,
        );
      }
    }
  }
});
