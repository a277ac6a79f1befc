import assert from "node:assert/strict";
import { test } from "node:test";

import { matches } from "../../frontend/static/js/gallery/filters.js";

const BAKERS = { search: "bakersgame freecells", family: "free-cells", length: "short" };

test("a search forgives case, spaces, apostrophes and order", () => {
  for (const q of ["", "baker's game", " BAKER’S ", "bakersgame", "game bakers", "Free Cell"])
    assert.ok(matches(BAKERS, { q }), q);
  for (const q of ["bakers dozen", "ü"]) assert.ok(!matches(BAKERS, { q }), q);
});

test("every filter must fit", () => {
  assert.ok(matches(BAKERS, { family: "free-cells", length: "short" }));
  assert.ok(!matches(BAKERS, { family: "free-cells", length: "long" }));
  assert.ok(!matches(BAKERS, { family: "free-cells", q: "penta" }));
});

test("a search forgives accents, whether typed or left out", () => {
  for (const q of ["räuber", "RAUBER", "ra\u0308uber"])
    assert.ok(matches({ search: "vierzigrauber" }, { q }), q);
});
