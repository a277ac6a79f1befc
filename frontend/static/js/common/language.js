/**
 * Text in the page's language, from the catalogue that Django serves. With none, it is English.
 * xgettext looks for these functions' names, so call them with plain string literals.
 */

/** @typedef {Record<string, string | number>} Values For the placeholders, such as "%(name)s". */

/**
 * @typedef {object} Catalogue
 * @property {(message: string) => string} gettext
 * @property {(singular: string, plural: string, count: number) => string} ngettext
 * @property {(context: string, message: string) => string} pgettext
 */

/** @type {Catalogue} */
const catalogue = Object(globalThis).django ?? {
  gettext: (/** @type {string} */ message) => message,
  ngettext: (/** @type {string} */ one, /** @type {string} */ more, /** @type {number} */ count) =>
    count === 1 ? one : more,
  pgettext: (/** @type {string} */ _context, /** @type {string} */ message) => message,
};

export const LANGUAGE = globalThis.document?.documentElement.lang || "en";

/** For `Intl`: the browser's own region, if it reads the page's language. */
export const LOCALE =
  globalThis.navigator?.languages?.find((each) => each.startsWith(`${LANGUAGE}-`)) ?? LANGUAGE;

const PLACEHOLDER = /%\((\w+)\)s/g;

/**
 * @param {string} text
 * @param {Values} [values]
 */
const fill = (text, values) =>
  values ? text.replace(PLACEHOLDER, (_whole, name) => String(values[name])) : text;

/**
 * @param {string} message
 * @param {Values} [values]
 */
export const _ = (message, values) => fill(catalogue.gettext(message), values);

/**
 * @param {string} singular
 * @param {string} plural
 * @param {number} count It also fills "%(count)s".
 * @param {Values} [values]
 */
export const ngettext = (singular, plural, count, values) =>
  fill(catalogue.ngettext(singular, plural, count), { count, ...values });

/**
 * @param {string} context It sets apart messages that are the same only in English.
 * @param {string} message
 * @param {Values} [values]
 */
export const pgettext = (context, message, values) =>
  fill(catalogue.pgettext(context, message), values);

/**
 * A translated text as children for an element, where some placeholders are elements.
 * @template Part
 * @param {string} text From a call that was given no values.
 * @param {Record<string, Part | string>} parts
 */
export const withParts = (text, parts) =>
  text.split(PLACEHOLDER).map((piece, index) => (index % 2 ? parts[piece] : piece));
