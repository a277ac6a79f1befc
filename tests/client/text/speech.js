/** The table's words in another language. Modules translate as they load, so one to a test file. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInThisContext } from "node:vm";

const client = (path) => import(`../../../frontend/static/js/${path}.js`);

export async function speechIn(language) {
  const catalogue = join(process.env.CLIENT_CASES, `catalogue-${language}.js`);
  runInThisContext(readFileSync(catalogue, "utf8"));
  globalThis.addEventListener = () => {}; // The settings listen to other tabs.
  const { RULES, table } = await import("../support.js");
  const { apply } = await client("engine/effects");
  const { planMove } = await client("engine/plans");
  const { describeChange } = await client("play/announcements");
  const rules = RULES["forty-thieves"];

  return {
    ...(await client("words/cards")),
    /** What is read out after a move, and then after its undo. */
    moved(cards, move) {
      const before = table(rules, cards);
      const after = { ...apply(rules, before, move).position, undo: [move] };
      return [
        describeChange(rules, before, after, move),
        describeChange(rules, after, before, "undo"),
      ];
    },
    /** Why a tap on a run's lowest card moves nothing, when no column is empty. */
    refused(cards) {
      const full = Object.fromEntries(rules.columns.map((pile) => [pile, "KC"]));
      const position = table(rules, { ...full, ...cards });
      return planMove(rules, position, { pile: "t1", index: 0, card: position.piles.t1[0] })
        .refusal;
    },
  };
}
