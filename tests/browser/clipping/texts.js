// Runs before a page's own scripts, and records all that the page ever shows, paints or says.
/* global CanvasRenderingContext2D, MutationObserver, OffscreenCanvasRenderingContext2D, document */
{
  const SPOKEN = ["alt", "aria-label", "aria-valuetext", "data-text", "placeholder", "title"];
  const NOT_PROSE = "code, kbd, script, style, noscript, body [lang]";
  const PREVIEWS = "[name=description], [property='og:title'], [property='og:description']";
  const texts = new Set();

  const record = (node) => {
    const element = node.nodeType === node.TEXT_NODE ? node.parentElement : node;
    if (!element?.closest || element.closest(NOT_PROSE)) return;
    if (node !== element) return texts.add(node.data.trim());
    for (const name of node.matches(PREVIEWS) ? ["content"] : SPOKEN)
      texts.add(node.getAttribute(name) ?? "");
    node.childNodes.forEach(record);
  };
  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes)
      (type === "childList" ? addedNodes : [target]).forEach(record);
  }).observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: SPOKEN,
  });

  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    const { fillText } = prototype;
    prototype.fillText = function (text, ...place) {
      texts.add(String(text));
      fillText.call(this, text, ...place);
    };
  }
  globalThis.recordedTexts = () => [...texts];
}
