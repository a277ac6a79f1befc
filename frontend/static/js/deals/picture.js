/** A deal as an illustration, drawn by the same code as a real one. */

import { Board } from "../board/board.js";
import { find, findAll } from "../common/dom.js";
import { settings } from "../common/settings.js";
import { Rules } from "../engine/rules.js";

/** @import {Position, Rect, Variant} from "../common/types.js" */

/** @param {HTMLElement} picture A `common/picture.html`. */
export function showPicture(picture) {
  /** @type {Position & {variant: Variant}} */
  const table = JSON.parse(find("script", picture).textContent ?? "");
  const canvas = /** @type {HTMLCanvasElement} */ (find("canvas", picture));
  const zoom = Number(picture.dataset.zoom || 1);
  const rules = new Rules(table.variant);
  const board = new Board(canvas, rules, table, settings, zoom);

  const placeLabels = () => {
    const { layout, scene } = board;
    // Under the longest column of the first row, a label hides no other column.
    const [deepest] = rules.columns
      .filter((pile) => scene[pile].slot.y === scene.t1.slot.y)
      .map((pile) => scene[pile].places.at(-1) ?? scene[pile].slot)
      .sort((one, other) => other.y - one.y);
    /** @type {Record<string, Rect | undefined>} Each label hangs on the lower edge of its rectangle. */
    const parts = {
      foundations: rules.foundations.length ? layout.foundations : undefined,
      columns: deepest,
      cells: layout.cells,
      stock: scene.stock?.slot,
      waste: scene.w?.slot,
    };
    for (const label of findAll("[data-part]", picture)) {
      const part = parts[label.dataset.part ?? ""];
      label.hidden = !part;
      if (!part) continue;
      const { x, y, w, h } = part;
      Object.assign(label.style, { left: `${(x + w / 2) * zoom}px`, top: `${(y + h) * zoom}px` });
    }
  };
  board.addEventListener("arranged", placeLabels);
  placeLabels();
  addEventListener("settingschange", () => board.refit());
}
