/** Orders entries by how well their names answer a query. `ranking.py` in the Python package is its twin. */

/**
 * @typedef {{ plain: string, words: string[], letters: string }} Spelling
 * @typedef {{ own: Spelling[], within: string[] }} Names An entry's name and aliases, and the words of what holds it.
 * @typedef {{ way: number, length: number, name: number, place: number }} Match
 */

/** Only this many characters of a query or a name count, which bounds the work. */
const LONGEST = 100;

// The ways to match are numbered, the best first, in `wayToMatch`. From SLIP on they are guesses.
const SAME_LETTERS = 1;
const SLIP = 6;

/** Without case, accents and apostrophes. Upper case spells ß out. @param {string} text */
export const folded = (text) =>
  text
    .normalize("NFKD")
    .toUpperCase()
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .replace(/[‐-―−]/g, "-");

/** @type {(text: string) => Spelling} */
const spelling = (text) => {
  const start = [...text.slice(0, 2 * LONGEST)].slice(0, LONGEST).join("");
  const plain = folded(start)
    .split(/[\t-\r ]/)
    .filter(Boolean)
    .join(" ");
  const words = plain.match(/[\p{L}\p{N}]+/gu) ?? [];
  return { plain, words, letters: words.join("") };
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
  const mended = [rest, right + first + rest, right + rest, second + first + rest.slice(second.length)];
  return mended.some((each) => (whole ? wanted === each : wanted.startsWith(each)));
};

/** -1 if there is none. @type {(typed: Spelling, name: Spelling, within: string[]) => number} */
const wayToMatch = ({ plain, words, letters }, name, within) => {
  /** Whether each typed word starts a word of the name or of `others`, and not all are of the latter. @type {(others: string[], slips?: boolean) => boolean} */
  const covers = (others, slips) => {
    /** @type {(word: string, known: string[]) => boolean} */
    const starts = (word, known) =>
      known.some((each) => each.startsWith(word) || (slips && characters(word) > 3 && isSlip(word, each)));
    return (
      words.every((word) => starts(word, name.words) || starts(word, others)) &&
      words.some((word) => starts(word, name.words))
    );
  };
  if (plain === name.plain) return 0;
  if (!letters) return -1;
  const maySlip = characters(letters) > 2;
  return [
    false,
    letters === name.letters,
    name.letters.startsWith(letters),
    covers([]),
    letters === name.words.map(([initial]) => initial).join(""),
    covers(within),
    maySlip && isSlip(plain, name.plain, true),
    maySlip && isSlip(letters, name.letters, true),
    name.letters.includes(letters),
    covers(within, true),
  ].indexOf(true);
};

/** @type {(a: Match, b: Match) => number} */
const byMerit = (a, b) => a.way - b.way || a.length - b.length || a.name - b.name;

/**
 * The best match of each entry that has one, the best first. A name typed in full leaves no room for guesses.
 * @type {(query: string, entries: readonly Names[]) => Match[]}
 */
export const ranked = (query, entries) => {
  const typed = spelling(query);
  const matches = (typed.plain ? entries : [])
    .flatMap(({ own, within }, place) =>
      own
        .flatMap((spelt, name) => {
          const way = wayToMatch(typed, spelt, within);
          return way < 0 ? [] : { way, length: characters(spelt.letters), name, place };
        })
        .sort(byMerit)
        .slice(0, 1),
    )
    .sort(byMerit);
  return matches.filter(({ way }) => way < SLIP || matches[0].way > SAME_LETTERS);
};
