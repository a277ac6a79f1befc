/** Loads the cases that cases.py wrote, and builds tables for tests. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { Rules } from "../../frontend/static/js/engine/rules.js";

export function loadCases(name) {
  assert.ok(process.env.CLIENT_CASES, "Run `pytest tests/client`, which generates the cases");
  return JSON.parse(readFileSync(join(process.env.CLIENT_CASES, `${name}.json`), "utf8"));
}

/** Each variant's rules, by its id. */
export const RULES = Object.fromEntries(
  Object.entries(loadCases("variants")).map(([id, variant]) => [id, new Rules(variant)]),
);

/** A made-up position: `table(rules, { t1: "9C 8H" })`. Other piles are empty. */
export function table(rules, cards, stock = 0) {
  const names = ["w", ...rules.sources, ...rules.foundations];
  const piles = names.map((pile) => [pile, cards[pile] ? cards[pile].split(" ") : []]);
  return { stock, piles: Object.fromEntries(piles) };
}

/** What a player sees of a state or a position. */
export const shown = ({ stock, piles, redeals }) => ({ stock, piles, redeals });

/** The position after a line. Each move must be legal by the engine's tables. */
export function playLegally(rules, position, line) {
  const { builds, piles: buildIndex } = rules.variant;
  const piles = structuredClone(position.piles);
  for (const move of line) {
    const [source, target] = move.split("-");
    const takes = builds[buildIndex[target]].takes[piles[target].at(-1) ?? ""];
    const card = piles[source].pop();
    assert.ok(source[0] !== "f" && takes.includes(card), `${move} is illegal in ${line}`);
    piles[target].push(card);
  }
  return { ...position, piles };
}
