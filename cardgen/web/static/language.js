// The page's own language, and its sentences in it. A party has a language of its own, for its paper.
// A sentence is written whole and in English, straight in the call, where tools/catalogues.py finds it.

const ENGLISH = "en";
const CHOICE_KEY = "cardgen.language";
const AFTER_A_CONTEXT = "\u0004"; // as gettext joins a context to its sentence

/** @param {string} name */
async function fetchLanguageFile(name) {
  const response = await fetch(`languages/${name}.json`).catch(() => null);
  return response?.ok ? response.json() : null;
}

function chosenBefore() {
  try {
    return localStorage.getItem(CHOICE_KEY);
  } catch {
    return null;
  }
}

/** @type {Record<string, string>} each one's own name, by its code */
export const LANGUAGES = (await fetchLanguageFile("index")) ?? { [ENGLISH]: "English" };

const wanted = [new URLSearchParams(location.search).get("language"), chosenBefore(), ...navigator.languages];
export const LANGUAGE =
  wanted.flatMap((tag) => [tag, tag?.split("-")[0]]).find((code) => code && Object.hasOwn(LANGUAGES, code)) ??
  ENGLISH;

/** @type {Record<string, any>} a sentence with a count has its form for each of some counts */
const sentences = (LANGUAGE !== ENGLISH && (await fetchLanguageFile(LANGUAGE))) || {};
const locale = LANGUAGE === ENGLISH ? "en-GB" : LANGUAGE;

/** What a new party's settings need, to be in the page's language. */
export const IN_THE_PAGES_LANGUAGE = LANGUAGE === ENGLISH ? {} : { language: LANGUAGE };

/** @param {Party} party */
export function languageOf(party) {
  return party.settings.language ?? ENGLISH;
}

/**
 * The page loads again. Its address holds the choice too, for a browser that keeps nothing.
 * @param {string} code
 */
export function reloadInLanguage(code) {
  try {
    localStorage.setItem(CHOICE_KEY, code);
  } finally {
    location.replace(`${location.pathname}?${new URLSearchParams({ language: code })}`);
  }
}

/**
 * @param {string} template
 * @param {Record<string, unknown>} values
 */
function filled(template, values) {
  return template.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * @param {string} english
 * @param {Record<string, unknown>} [values] for its {places}
 * @returns {string}
 */
export function tell(english, values = {}) {
  return filled(sentences[english] ?? english, values);
}

/**
 * The number itself is {count}.
 * @param {string} forOne
 * @param {string} forOthers
 * @param {number} count
 * @param {Record<string, unknown>} [values]
 */
export function tellByCount(forOne, forOthers, count, values = {}) {
  const rules = new Intl.PluralRules(locale);
  const forms = sentences[forOne] ?? { 1: forOne, 2: forOthers };
  const alike = Object.keys(forms).find((one) => rules.select(Number(one)) === rules.select(count));
  return filled(forms[alike ?? 2], { count, ...values });
}

/**
 * What a step is called, to follow "Undo".
 * @param {string} english
 * @param {Record<string, unknown>} [values]
 */
export function step(english, values = {}) {
  return filled(sentences[`step to undo${AFTER_A_CONTEXT}${english}`] ?? english, values);
}

/**
 * Such as "Ann, Bo and Cy".
 * @param {string[]} items
 */
export function inWords(items) {
  return new Intl.ListFormat(locale).format(items);
}

/** @param {number} time */
export function dateInWords(time) {
  const isTheBrowsers = navigator.language.startsWith(LANGUAGE);
  return new Date(time).toLocaleDateString(isTheBrowsers ? [] : locale, { dateStyle: "medium" });
}

/** Those that stand in the HTML itself are marked with data-words. One may have a data-size, for its {size}. */
export function translateTheFrame() {
  document.documentElement.lang = LANGUAGE;
  for (const element of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-words]"))) {
    const { size = "{size}" } = element.dataset;
    if (element instanceof HTMLImageElement) {
      Object.assign(element, { alt: tell(element.alt), src: `card-${LANGUAGE}.png` });
    } else {
      const english = (element.textContent ?? "").trim().replace(/\s+/g, " ").replace(size, "{size}");
      element.textContent = tell(english, { size });
    }
  }
}
