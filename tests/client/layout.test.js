import assert from "node:assert/strict";
import { test } from "node:test";

import { faceFor, hasArt } from "../../frontend/static/js/board/faces.js";
import { composeFelt } from "../../frontend/static/js/board/felt.js";
import { union } from "../../frontend/static/js/board/geometry.js";
import { layOut } from "../../frontend/static/js/board/layouts/layout.js";
import { hasLongWaste } from "../../frontend/static/js/board/layouts/measures.js";
import { buildScene } from "../../frontend/static/js/board/scene.js";
import { Rules } from "../../frontend/static/js/engine/rules.js";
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

/** Games that differ only in what builds on what have the same layout. One stands for them all. */
const shapeOf = ({ variant: { rows, draw, lifts, face_down: faceDown, piles } }) =>
  JSON.stringify([rows, draw, lifts === "any", faceDown, Object.keys(piles)]);
const ALL = [...new Map(Object.entries(RULES).map((game) => [shapeOf(game[1]), game])).values()];
const isClassic = (rules) => !rules.cells.length && !hasLongWaste(rules);

for (const [variant, rules] of ALL.filter(([, each]) => !isClassic(each))) {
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

/** Every pile is full, and column 1 is as long as it gets in all but the rarest games. */
function crowded(rules) {
  const { rows, face_down: faceDown, clears_columns: clears, lifts } = rules.variant;
  const piles = [...rules.sources, ...rules.foundations].map((pile) => [pile, cards(1)]);
  const dealt = rules.columns.map((pile) => [pile, cards(rows)]);
  const backs = faceDown && !clears ? "?? ".repeat(Math.min(6, rows - 1)) : "";
  const t1 = backs + cards(clears ? rows : lifts === "run" ? 13 : 19);
  const w = rules.hasWaste ? cards(24) : "";
  return table(rules, { ...Object.fromEntries([...piles, ...dealt]), t1, w }, 1);
}

/** The pairs of piles that may overlap. */
const mayOverlap = ({ variant, foundations }, one, other) =>
  (one in variant.places && other in variant.places) ||
  (variant.removes_runs && foundations.includes(one) && foundations.includes(other));

for (const [variant, rules] of ALL.filter(([, each]) => isClassic(each))) {
  test(`${variant}: on any screen, the piles lie apart and the longest column can be read`, () => {
    const position = crowded(rules);
    const sizes = Object.values(BOARDS);
    for (let w = 320; w <= 2600; w += 113)
      for (let h = 320; h <= 1500; h += 67) if (w * h >= 320 * 520) sizes.push({ w, h });
    const faults = [];
    sizes.forEach((size, n) => {
      const fault = (what) => faults.push(`${what} at ${size.w}x${size.h}`);
      const layout = layOut(size, rules, n % 2 === 1);
      const scene = buildScene(layout, rules, position);
      const areas = Object.entries(scene).map(([pile, { slot, places }]) => [
        pile,
        union([slot, ...places, ...(pile === "stock" && layout.stock ? [layout.stock] : [])]),
      ]);
      areas.forEach(([pile, area], index) => {
        if (!isInside(area, { x: 0, y: 0, ...size })) fault(`${pile} outside`);
        for (const [other, its] of areas.slice(index + 1))
          if (overlaps(area, its) && !mayOverlap(rules, pile, other)) fault(`${pile} on ${other}`);
      });
      for (const { w, strip = Infinity } of scene.t1.places.slice(position.piles.t1.indexOf("AS")))
        if (w < layout.card.w || strip < (size.w * size.h > 280_000 ? READABLE_STRIP : 9))
          fault(`${strip}px`);
    });
    assert.deepEqual(faults, []);
  });
}

test("the cards of the best known games are large on every screen", () => {
  const least = {
    klondike: [140, 100, 50, 70],
    "spider-4": [125, 70, 34, 62],
    yukon: [150, 100, 50, 70],
    tripeaks: [125, 70, 34, 70],
    pyramid: [145, 100, 50, 70],
    "eighty-thieves": [105, 70, 60, 50],
  };
  for (const [variant, widths] of Object.entries(least)) {
    Object.entries(BOARDS).forEach(([screen, size], n) => {
      const { card, foundationCard } = layOut(size, RULES[variant], false);
      assert.ok(card.w >= widths[n] && foundationCard.w >= 34, `${variant}, ${screen}: ${card.w}`);
    });
  }
});

test("a place overlaps just the places that the rules say it covers, and lies over them", () => {
  for (const [variant, rules] of ALL.filter(([, each]) => each.hasPlaces)) {
    const { places, covered_by: coveredBy } = rules.variant;
    for (const size of Object.values(BOARDS)) {
      const scene = buildScene(layOut(size, rules, false), rules, crowded(rules));
      rules.columns.forEach((pile, n) => {
        const over = rules.columns
          .slice(n + 1)
          .filter((each) => places[each][1] <= places[pile][1] + 1)
          .filter((each) => overlaps(scene[pile].slot, scene[each].slot));
        assert.deepEqual(over, coveredBy[pile] ?? [], `${variant} ${pile}`);
        assert.equal(scene[pile].zone.w > 0, over.length === 0);
      });
    }
  }
});

test("face-down cards lie closer than the others, and a column of any length shows every card", () => {
  const rules = RULES.yukon;
  for (const size of Object.values(BOARDS)) {
    const layout = layOut(size, rules, false);
    for (let count = 2; count <= 46; count++) {
      const position = table(rules, { t7: "?? ".repeat(6) + cards(count) });
      const { places, zone } = buildScene(layout, rules, position).t7;
      assert.ok(places[0].strip >= 3 && places[0].strip < places[6].strip);
      places.slice(6).forEach((place, depth, all) => {
        const index = { ...place, h: READABLE_STRIP - 3 };
        assert.ok(isInside(place, zone) && place.w >= NARROWEST_CARD, `${depth} of ${count}`);
        assert.ok(!all.slice(depth + 1).some((later) => overlaps(index, later)));
      });
    }
  }
});

test("a Klondike with too many foundations for one row still has a layout", () => {
  const { variant } = RULES.klondike;
  const more = Object.fromEntries([5, 6, 7, 8].map((n) => [`f${n}`, variant.piles.f1]));
  const rules = new Rules({ ...variant, decks: 2, piles: { ...variant.piles, ...more } });
  for (const size of Object.values(BOARDS)) assert.ok(layOut(size, rules, false).card.w >= 45);
});

test("Klondike shows the cards of one draw, and has its stock on the left or under the thumb", () => {
  for (const [variant, shown] of Object.entries({ klondike: 1, "klondike-3": 3 })) {
    const rules = RULES[variant];
    for (const [screen, size] of Object.entries(BOARDS)) {
      for (const leftHanded of [false, true]) {
        const layout = layOut(size, rules, leftHanded);
        const { w, stock } = buildScene(layout, rules, table(rules, { w: cards(9) }));
        assert.equal(new Set(w.places.map(({ x, y }) => `${x} ${y}`)).size, shown);
        assert.equal(stock.slot.x < size.w / 2, leftHanded || screen === "desktop", screen);
      }
    }
  }
});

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

test("a picture has the game's name on the felt only where no card lies over it", () => {
  const sprites = { graphic: (paint) => paint.name };
  for (const rules of [RULES["eight-off"], RULES.penta, RULES.klondike]) {
    const layout = { ...layOut(BOARDS.tablet, rules, false), isPicture: true };
    const printed = [1, 30].map((count) => {
      const columns = rules.columns.map((pile) => [pile, cards(count)]);
      const scene = buildScene(layout, rules, table(rules, Object.fromEntries(columns)));
      const items = composeFelt({ rules, layout, scene, sprites });
      return items.some(({ image }) => image === "paintTitle");
    });
    assert.deepEqual(printed, [true, false], rules.variant.id);
  }
});
