import assert from "node:assert/strict";
import { test } from "node:test";

import { speechIn } from "./speech.js";

const { moved, refused, rankLabel } = await speechIn("de");

test("a pile takes the case of its role in the move", () => {
  assert.deepEqual(moved({ w: "AS QH", t3: "KH" }, "w-t3"), [
    "Herz-Dame auf Spalte 3. Ablage zeigt Pik-Ass.",
    "Zurückgenommen: der Zug von der Ablage auf Spalte 3.",
  ]);
});

test("each count in a refusal has its own plural", () => {
  assert.match(
    refused({ t1: "QC JC TC" }),
    /^Nur 1 Karte lässt sich bewegen\. .* eine 3er-Folge 2 leere Spalten /,
  );
});

test("the cards have German indexes", () => {
  assert.deepEqual([..."9TJQKA"].map(rankLabel), ["9", "10", "B", "D", "K", "A"]);
});
