/** Finding and making elements. Text is always set as text, never as markup. */

const ANNOUNCEMENTS_KEPT = 4;

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector Must match.
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, within = document) {
  const element = within.querySelector(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (element);
}

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {T[]}
 */
export const findAll = (selector, within = document) =>
  /** @type {T[]} */ ([...within.querySelectorAll(selector)]);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function makeSvg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * Leaves the page alone where the text is the same, so that nothing is laid out or read out again.
 * @param {string} selector
 * @param {string | number} text
 */
export function setText(selector, text) {
  for (const element of findAll(selector)) {
    if (element.textContent !== String(text)) element.textContent = String(text);
  }
}

/** @param {string} text For screen readers to say. */
export function announce(text) {
  const log = find("#narration");
  log.append(make("p", {}, text));
  if (log.childElementCount > ANNOUNCEMENTS_KEPT) log.firstElementChild?.remove();
}

/**
 * Data that the server put in the page with `json_script`.
 * @param {string} id
 */
export const pageData = (id) => JSON.parse(find(`#${id}`).textContent ?? "");

/**
 * Run each action when a control with its name in `data-do` is pressed.
 * @param {Record<string, (control: HTMLElement) => unknown>} actions
 */
export function onActions(actions) {
  document.addEventListener("click", ({ target }) => {
    const control = target instanceof Element && target.closest("[data-do]");
    if (control instanceof HTMLElement) actions[control.dataset.do ?? ""]?.(control);
  });
}
