// Runs in the page, and returns a line for everything that is clipped, broken or overlapping.
/* global document, getComputedStyle, NodeFilter, Range */
() => {
  const SLACK = 2; // Pixels. Rounding and a glyph's overhang are no fault.
  const LEAST_SHOWN_EMS = 3.5; // An ellipsis must leave enough of a name to know it by.
  const LONGEST_WORD = 14; // A longer one may have to break.
  const CONTROLS = "button, input, select, textarea, a.button";
  const UNSEEN = "#piles, noscript, option, textarea, script, style, title";

  const root = document.querySelector("dialog[open]") ?? document.body;
  const faults = [];
  const isForScreenReaders = (element) =>
    element !== null &&
    (getComputedStyle(element).clipPath === "inset(50%)" ||
      isForScreenReaders(element.parentElement));
  const isShown = (element) =>
    !element.closest(UNSEEN) &&
    !isForScreenReaders(element) &&
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true });

  /** Each visible control, and each line of text. */
  function* parts() {
    for (const element of root.querySelectorAll(CONTROLS)) {
      const name = `the control “${element.textContent.trim() || element.ariaLabel || element.name}”`;
      if (isShown(element)) yield { element, name, box: element.getBoundingClientRect() };
    }
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const element = node.parentElement;
      if (!node.data.trim() || !isShown(element)) continue;
      const name = `“${node.data.trim().slice(0, 40)}”`;
      const size = parseFloat(getComputedStyle(element).fontSize);
      for (const { left, right, top, bottom } of linesOf(node, 0, node.length)) {
        // A line's box is taller than its letters.
        const spare = Math.max(0, (bottom - top - size * 0.8) / 2);
        yield {
          element,
          node,
          name,
          size,
          box: { left, right, top: top + spare, bottom: bottom - spare },
        };
      }
      for (const { 0: word, index } of node.data.matchAll(/\p{L}+/gu)) {
        const tops = linesOf(node, index, index + word.length).map((line) => Math.round(line.top));
        if (word.length <= LONGEST_WORD && new Set(tops).size > 1) faults.push(`“${word}” breaks`);
      }
    }
  }

  function linesOf(node, start, end) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter((line) => line.width > 0);
  }

  function intersection(a, b) {
    const [left, right] = [Math.max(a.left, b.left), Math.min(a.right, b.right)];
    const [top, bottom] = [Math.max(a.top, b.top), Math.min(a.bottom, b.bottom)];
    return { left, right, top, bottom, isEmpty: right - left <= SLACK || bottom - top <= SLACK };
  }

  const sticksOutX = (box, frame) =>
    box.left < frame.left - SLACK || box.right > frame.right + SLACK;
  const sticksOutY = (box, frame) =>
    box.top < frame.top - SLACK || box.bottom > frame.bottom + SLACK;

  /** The piece of a part that its ancestors let show. What scrolling can reach is not cut off. */
  function visibleBox({ element, node, name, size, box }) {
    let isFixed = false;
    for (
      let outer = node ? element : element.parentElement;
      outer !== document.body && !isFixed;
      outer = outer.parentElement
    ) {
      const style = getComputedStyle(outer);
      const frame = outer.getBoundingClientRect();
      isFixed = style.position === "fixed" || outer === root;
      if (style.overflow === "visible" && !outer.matches(CONTROLS)) continue;
      const isElided = style.textOverflow === "ellipsis" && frame.width >= LEAST_SHOWN_EMS * size;
      const scrollsX = style.overflowX === "auto" && outer.matches("[tabindex], nav");
      if (sticksOutX(box, frame) && !isElided && !scrollsX)
        faults.push(`${name} is cut off at the side`);
      if (sticksOutY(box, frame) && !/auto|scroll/.test(style.overflowY))
        faults.push(`${name} is cut off`);
      box = intersection(box, frame);
      if (box.isEmpty) return box;
    }
    const page = document.documentElement;
    const scrolls =
      !isFixed &&
      !/hidden|clip/.test(
        getComputedStyle(page).overflowY + getComputedStyle(document.body).overflowY,
      );
    const frame = {
      left: 0,
      right: page.clientWidth,
      top: 0,
      bottom: scrolls ? Infinity : page.clientHeight,
    };
    if (sticksOutX(box, frame) || sticksOutY(box, frame))
      faults.push(`${name} is outside the window`);
    return box;
  }

  document.scrollingElement.scrollTo(0, 0);
  const shown = [...parts()]
    .map((part) => ({ ...part, box: visibleBox(part) }))
    .filter((part) => !part.box.isEmpty);
  for (const [index, a] of shown.entries()) {
    for (const b of shown.slice(index + 1)) {
      // A radio button may be a transparent cover for its own label.
      const owner = a.element.closest("label:has([type=radio])") ?? a.element;
      const isInside = !a.node && owner.contains(b.element);
      if (!isInside && (!a.node || a.node !== b.node) && !intersection(a.box, b.box).isEmpty)
        faults.push(`${a.name} overlaps ${b.name}`);
    }
  }
  if (document.documentElement.scrollWidth > document.documentElement.clientWidth)
    faults.push("the page scrolls sideways");
  return [...new Set(faults)];
};
