/** How near one spelling is to another. */

/** How many letters must be added, dropped, changed or swapped with the next. @type {(first: string, second: string) => number} */
export const editDistance = (first, second) => {
  let last = Array.from({ length: second.length + 1 }, (_, j) => j);
  let before = last;
  for (let i = 0; i < first.length; i++) {
    const costs = [i + 1];
    for (let j = 0; j < second.length; j++) {
      const isSwap = i && j && first[i] === second[j - 1] && first[i - 1] === second[j];
      costs.push(
        Math.min(
          costs[j] + 1,
          last[j + 1] + 1,
          last[j] + +(first[i] !== second[j]),
          isSwap ? before[j - 1] + 1 : Infinity,
        ),
      );
    }
    [before, last] = [last, costs];
  }
  return last[second.length];
};

/** Up to three known words that `word` may be a slip for, the nearest first. @type {(word: string, known: Iterable<string>) => string[]} */
export const nearest = (word, known) => {
  const wanted = word.slice(0, 80).trim().toLowerCase().replace(/[ _]/g, "-");
  const most = Math.max(2, Math.floor(wanted.length / 3));
  return [...known]
    .flatMap((name) => {
      const spelt = name.toLowerCase().replaceAll("_", "-");
      const score = Math.min(editDistance(wanted, spelt), most + 1);
      return score <= most || (wanted.length > 2 && spelt.includes(wanted)) ? { name, score } : [];
    })
    .sort((a, b) => a.score - b.score)
    .slice(0, 3)
    .map(({ name }) => name);
};

/** @param {readonly string[]} suggestions */
export const didYouMean = (suggestions) => (suggestions.length ? ` Did you mean "${suggestions.join('" or "')}"?` : "");

/** What a caller passed, kept short enough for a message. @param {any} value */
export const quoted = (value) => {
  if (typeof value === "string") return `"${value.slice(0, 80)}"`;
  return Object(value) !== value || typeof value.denominator === "bigint"
    ? String(value)
    : `a ${Array.isArray(value) ? "list" : typeof value}`;
};
