/**
 * The site's own words, in the language of the page. A page that is not in English sets `rulebinderLanguage` in a
 * script of its own: see website/pages/languages.py. `_` and `ngettext` mark each text for translators.
 */

const PLURAL_PERIOD = 100;

/** @returns {{words: Record<string, string[]>, forms: number[], terms: Record<string, string>, decimal: string, group: string} | undefined} */
export const language = () => /** @type {any} */ (globalThis).rulebinderLanguage;

/** @type {<T>(texts: Record<string, T> | undefined, key: string) => T | undefined} */
const own = (texts, key) => (texts && Object.hasOwn(texts, key) ? texts[key] : undefined);

/** @type {(text: string, values: Record<string, unknown>) => string} */
const filled = (text, values) => text.replace(/\{(\w+)\}/g, (whole, name) => `${values[name] ?? whole}`);

/** @type {(english: string, values?: Record<string, unknown>) => string} */
export const _ = (english, values = {}) => filled(own(language()?.words, english)?.[0] ?? english, values);

/** `{count}` is filled in too. @type {(one: string, many: string, count: number, values?: Record<string, unknown>) => string} */
export const ngettext = (one, many, count, values) => {
  const form = language()?.forms[Math.min(count, PLURAL_PERIOD + (count % PLURAL_PERIOD))] ?? 0;
  return filled(own(language()?.words, one)?.[form] ?? (count === 1 ? one : many), {
    count: grouped(count),
    ...values,
  });
};

/** @param {number} count */
export const grouped = (count) => count.toLocaleString("en").replaceAll(",", language()?.group ?? ",");

/** @param {string} text */
export const withDecimalMark = (text) => text.replace(/(\d)\.(?=\d)/g, `$1${language()?.decimal ?? "."}`);

/** How a translation shows an option or a formula's result, if it has words for it. @param {string} original */
export const termFor = (original) => own(language()?.terms, original);
