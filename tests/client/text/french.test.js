import assert from "node:assert/strict";
import { test } from "node:test";

import { speechIn } from "./speech.js";

const { moved, refused, theCard } = await speechIn("fr");

test("a card's article follows its rank", () => {
  assert.deepEqual(["AS", "QH", "TD"].map(theCard), [
    "l’as de pique",
    "la dame de cœur",
    "le 10 de carreau",
  ]);
  assert.equal(refused({ t1: "QH" }), "La dame de cœur ne peut aller nulle part");
});

test("a pile brings its preposition and article", () => {
  assert.deepEqual(moved({ w: "QH", t3: "KH" }, "w-t3"), [
    "Dame de cœur vers la colonne 3. Défausse\u00a0: vide.",
    "Vous avez annulé le coup de la défausse vers la colonne 3.",
  ]);
});
