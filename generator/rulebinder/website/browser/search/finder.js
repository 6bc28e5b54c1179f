/** Finds entries on the whole site: by name, with the packages' own ranking, and then by the words of their text. */

import { page } from "../dom.js";
import { loadRanking } from "../ranking.js";
import { loadEntries, loadIndex } from "./entries.js";

/**
 * @typedef {object} Hit
 * @property {import("./entries.js").Entry} entry
 * @property {string} [game] Its game's title.
 * @property {boolean} [isOfThisGame]
 * @property {string} [alias] The alias by which it was found.
 */

/**
 * @typedef {object} Finder
 * @property {(query: string) => Hit[]} find
 * @property {string[]} missing The titles of games that could not be loaded, as a large one that is not kept offline.
 */

/** @returns {Promise<Finder>} */
export const loadFinder = async () => {
  const [ranking, { candidates, missing, eachOnce }] = await Promise.all([loadRanking(), loadCandidates()]);
  const { folded, isTypedInFull, namesOf, ranked } = ranking;

  /** @param {string} text */
  const wordsOf = (text) => folded(text).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

  const names = candidates.map(({ entry }) => namesOf(entry.names, entry.within ?? ""));
  // A space before each word lets `includes` find the start of one.
  const texts = candidates.map(({ entry }) => ` ${wordsOf([entry.names, entry.facts, entry.text].join()).join(" ")}`);

  /** @param {import("../../../runtimes/js/ranking.js").Match} match */
  const hitOf = ({ place, name }) => {
    const candidate = candidates[place];
    return { ...candidate, alias: name > 0 ? candidate.entry.names[name] : "" };
  };

  /** @param {string} query */
  const find = (query) => {
    const words = wordsOf(query);
    const matches = ranked(query, names);
    const foundByName = new Set(matches.map(({ place }) => place));
    /** @param {string} text */
    const holdsEveryWord = (text) => words.length > 0 && words.every((word) => text.includes(` ${word}`));
    const byText = candidates.filter((_, place) => !foundByName.has(place) && holdsEveryWord(texts[place]));
    const inFull = matches.filter(isTypedInFull).map(hitOf);
    const inPart = matches.filter((match) => !isTypedInFull(match)).map(hitOf);
    return eachOnce([inFull, inPart, byText].flatMap(thisGameFirst));
  };
  return { find, missing };
};

/** @returns {Promise<{ candidates: Hit[], missing: string[], eachOnce: (hits: Hit[]) => Hit[] }>} */
const loadCandidates = async () => {
  const { games, pages } = await loadIndex();
  const ofGames = await Promise.allSettled(
    games.map(async ([id, game]) => {
      const entries = await loadEntries(id);
      return entries.map((entry) => ({ entry, game, isOfThisGame: id === page?.dataset.game }));
    }),
  );
  const loaded = ofGames.flatMap((outcome) => (outcome.status === "fulfilled" ? outcome.value : []));
  const missing = games.filter((_, place) => ofGames[place].status === "rejected").map(([, title]) => title);
  if (missing.length === games.length && games.length > 0) throw new Error("No game could be loaded");
  const candidates = [...loaded, ...pages.map((entry) => ({ entry }))];
  return { candidates, missing, eachOnce: withoutRepeats(loaded, games) };
};

/**
 * An entry that a variant leaves unchanged, or only translates, is found once: in this page's game if that has it,
 * else in the base if the words were found there.
 * @type {(everything: Hit[], games: [string, string, string, boolean][]) => (hits: Hit[]) => Hit[]}
 */
const withoutRepeats = (everything, games) => {
  const bases = new Map(games.map(([id, , base]) => [id, base]));
  const translations = games.flatMap(([id, , base, isTranslation]) => (base && isTranslation ? [`${id}/`] : []));
  const repeats = everything.filter(
    ({ entry }) => entry.isUnchanged || translations.some((id) => entry.url.startsWith(id)),
  );
  const unchanged = new Set(repeats.map(({ entry }) => entry.url));
  /** @type {(url: string) => string} */
  const original = (url) => (unchanged.has(url) ? original(url.replace(/^[^/]+/, (id) => `${bases.get(id)}`)) : url);
  return (hits) => {
    /** @type {Map<string, Hit>} */
    const chosen = new Map();
    for (const hit of hits) {
      const url = original(hit.entry.url);
      const rival = chosen.get(url);
      if (!rival || hit.isOfThisGame || (!rival.isOfThisGame && url === hit.entry.url)) chosen.set(url, hit);
    }
    return [...chosen.values()];
  };
};

/** @param {Hit[]} hits */
const thisGameFirst = (hits) => [...hits.filter((hit) => hit.isOfThisGame), ...hits.filter((hit) => !hit.isOfThisGame)];
