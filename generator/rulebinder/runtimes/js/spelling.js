/** How near one spelling is to another. */

/** How many letters must be added, dropped, changed or swapped with the next. @type {(first: string, second: string) => number} */
export const editDistance = (first, second) => {
  let last = Array.from({ length: second.length + 1 }, (_, j) => j);
  let before = last;
  for (let i = 0; i < first.length; i++) {
    const costs = [i + 1];
    for (let j = 0; j < second.length; j++) {
      const change = first[i] === second[j] ? 0 : 1;
      const cost = Math.min(costs[j] + 1, last[j + 1] + 1, last[j] + change);
      const isSwap = i > 0 && j > 0 && first[i] === second[j - 1] && first[i - 1] === second[j];
      costs.push(isSwap ? Math.min(cost, before[j - 1] + 1) : cost);
    }
    [before, last] = [last, costs];
  }
  return last[second.length];
};

/** Up to three known words that `word` may be a slip for, the nearest first. @type {(word: string, known: Iterable<string>) => string[]} */
export const nearest = (word, known) => {
  const wanted = word.slice(0, 80).trim().toLowerCase().replace(/[ _]/g, "-");
  const most = Math.max(2, Math.floor(wanted.length / 3));
  const near = [];
  for (const name of known) {
    const spelt = name.toLowerCase().replaceAll("_", "-");
    const score = Math.min(editDistance(wanted, spelt), most + 1);
    if (score <= most || (wanted.length > 2 && spelt.includes(wanted))) near.push({ name, score });
  }
  near.sort((a, b) => a.score - b.score);
  return near.slice(0, 3).map(({ name }) => name);
};

/** @param {readonly string[]} suggestions */
export const didYouMean = (suggestions) => (suggestions.length ? ` Did you mean "${suggestions.join('" or "')}"?` : "");

/** What a caller passed, kept short enough for a message. @param {any} value */
export const quoted = (value) => {
  if (typeof value === "string") return `"${value.slice(0, 80)}"`;
  const isFraction = typeof value?.denominator === "bigint";
  if (Object(value) !== value || isFraction) return String(value);
  return Array.isArray(value) ? "a list" : `a ${typeof value}`;
};
