/** A calculator's inputs in an address, as `?fall.feet=20#fall`. */

/** @type {(id: string) => Record<string, string>} */
export const fromAddress = (id) =>
  Object.fromEntries([...new URLSearchParams(location.search)].flatMap(([key, text]) => (key.startsWith(`${id}.`) ? [[key.slice(id.length + 1), text]] : [])));

/**
 * Other calculators' inputs stay in it. An input whose text is null is left out.
 * @type {(address: string | URL, id: string, texts: [string, string | null][]) => URL}
 */
export const withInputs = (address, id, texts) => {
  const url = new URL(address);
  for (const [name, text] of texts) {
    if (text === null) url.searchParams.delete(`${id}.${name}`);
    else url.searchParams.set(`${id}.${name}`, text);
  }
  url.search = url.search.replaceAll("%2C", ",");
  return url;
};
