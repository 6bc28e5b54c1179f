/** Orders entries by how well their names answer a query. `ranking.py` in the Python package is its twin. */

/**
 * @typedef {{ marked: string, plain: string, words: string[], letters: string }} Spelling
 * @typedef {{ own: Spelling[], within: string[] }} Names An entry's name and aliases, and the words of what holds it.
 * @typedef {{ way: number, marks: number, length: number, name: number, place: number }} Match
 */

/** Only this many characters of a query or a name count, which bounds the work. */
const LONGEST = 100;

// The ways to match, the best first. From SLIP on they are guesses.
const SAME = 0;
const SAME_LETTERS = 1;
const START = 2;
const WORDS = 3;
const INITIALS = 4;
const WORDS_WITHIN = 5;
const SLIP = 6;
const SLIP_IN_LETTERS = 7;
const PART = 8;
const WORDS_WITH_SLIPS = 9;
const OTHER_ENDINGS = 10;

const SHORTEST_STEM = 5;
const LONGEST_ENDING = 3;

// Marks that people leave out as they type: the accents of Latin, Greek and Cyrillic, the vowel points of Hebrew and
// Arabic, and the selectors of a glyph. Others, such as the vowel signs of Hindi and the voicing of kana, make the word.
const LEFT_OUT = new RegExp(
  // eslint-disable-next-line no-misleading-character-class -- the marks are meant one by one
  "[\\u0300-\\u036f\\u1ab0-\\u1aff\\u1dc0-\\u1dff\\u20d0-\\u20ff\\ufe20-\\ufe2f" +
    "\\u0591-\\u05bd\\u05bf\\u05c1-\\u05c2\\u05c4-\\u05c5\\u05c7\\u0610-\\u061a\\u064b-\\u065f\\u0670" +
    "\\ufe00-\\ufe0f\\u{e0100}-\\u{e01ef}]",
  "gu",
);

/** Without case and apostrophes. Upper case spells ß out. @param {string} text */
const caseless = (text) =>
  text
    .normalize("NFKD")
    .toUpperCase()
    .toLowerCase()
    .replace(/['’]/g, "")
    .replace(/[‐-―−]/g, "-");

/** Without case, accents and apostrophes. @param {string} text */
export const folded = (text) => caseless(text).replace(LEFT_OUT, "");

/** @param {string} text */
const singleSpaced = (text) =>
  text
    .split(/[\t-\r ]/)
    .filter(Boolean)
    .join(" ");

/** @type {(text: string) => Spelling} */
const spelling = (text) => {
  const start = caseless([...text.slice(0, 2 * LONGEST)].slice(0, LONGEST).join(""));
  const plain = singleSpaced(start.replace(LEFT_OUT, ""));
  const words = plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return { marked: singleSpaced(start), plain, words, letters: words.join("") };
};

/** @type {(own: readonly string[], within: string) => Names} */
export const namesOf = (own, within) => ({ own: own.map(spelling), within: spelling(within).words });

/** @param {string} text */
const characters = (text) => [...text].length;

/**
 * Whether one letter added, dropped, changed or swapped gives the name, or its start if not `whole`.
 * @type {(typed: string, name: string, whole?: boolean) => boolean}
 */
const isSlip = (typed, name, whole) => {
  if (typed.length > name.length + 2) return false;
  let at = 0;
  for (const letter of typed) {
    if (!name.startsWith(letter, at)) break;
    at += letter.length;
  }
  const wanted = name.slice(at);
  const [right = ""] = wanted;
  const [first = "", second = ""] = typed.slice(at);
  const rest = typed.slice(at + first.length);
  const added = right + first + rest;
  const changed = right + rest;
  const swapped = second + first + rest.slice(second.length);
  const mended = [rest, added, changed, swapped];
  return mended.some((each) => (whole ? wanted === each : wanted.startsWith(each)));
};

/**
 * Whether each typed word starts a word of the name or of what holds it, and not all are of the latter.
 * @type {(typed: string[], own: string[], within: string[], slips?: boolean) => boolean}
 */
const covers = (typed, own, within, slips = false) => {
  /** @type {(word: string, known: string[]) => boolean} */
  const starts = (word, known) => {
    const maySlip = slips && characters(word) > 3;
    return known.some((each) => each.startsWith(word) || (maySlip && isSlip(word, each)));
  };
  return typed.every((word) => starts(word, own) || starts(word, within)) && typed.some((word) => starts(word, own));
};

/**
 * Whether the two differ at most in a short ending, as "breathing" and "breather" do.
 * @type {(typed: string, known: string) => boolean}
 */
const isSameWord = (typed, known) => {
  if (typed[0] !== known[0]) return false;
  const stem = Math.max(SHORTEST_STEM, characters(typed) - LONGEST_ENDING, characters(known) - LONGEST_ENDING);
  return [...typed].slice(0, stem).join("") === [...known].slice(0, stem).join("");
};

/** @type {(typed: Spelling, name: Spelling, within: string[]) => number | null} */
const wayToMatch = ({ plain, words, letters }, name, within) => {
  if (plain === name.plain) return SAME;
  if (!letters) return null;
  if (letters === name.letters) return SAME_LETTERS;
  if (name.letters.startsWith(letters)) return START;
  if (covers(words, name.words, [])) return WORDS;
  if (letters === name.words.map(([initial]) => initial).join("")) return INITIALS;
  if (covers(words, name.words, within)) return WORDS_WITHIN;
  const maySlip = characters(letters) > 2;
  if (maySlip && isSlip(plain, name.plain, true)) return SLIP;
  if (maySlip && isSlip(letters, name.letters, true)) return SLIP_IN_LETTERS;
  if (name.letters.includes(letters)) return PART;
  if (covers(words, name.words, within, true)) return WORDS_WITH_SLIPS;
  return words.every((word) => name.words.some((own) => isSameWord(word, own))) ? OTHER_ENDINGS : null;
};

/** @param {Match} match */
export const isTypedInFull = (match) => match.way <= SAME_LETTERS;

/** @type {(a: Match, b: Match) => number} */
const byMerit = (a, b) => a.way - b.way || a.marks - b.marks || a.length - b.length || a.name - b.name;

/**
 * The best match of each entry that has one, the best first. A name typed in full leaves no room for guesses.
 * @type {(query: string, entries: readonly Names[]) => Match[]}
 */
export const ranked = (query, entries) => {
  const typed = spelling(query);
  if (!typed.plain) return [];
  /** @type {Match[]} */
  const matches = [];
  for (const [place, { own, within }] of entries.entries()) {
    const found = [];
    for (const [name, spelt] of own.entries()) {
      const way = wayToMatch(typed, spelt, within);
      if (way === null) continue;
      const marks = way === SAME && typed.marked !== spelt.marked ? 1 : 0;
      found.push({ way, marks, length: characters(spelt.letters), name, place });
    }
    if (found.length) matches.push(found.sort(byMerit)[0]);
  }
  matches.sort(byMerit);
  return matches.some(isTypedInFull) ? matches.filter(({ way }) => way < SLIP) : matches;
};
