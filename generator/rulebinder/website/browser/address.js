/** A calculator's inputs in an address, as `?fall.feet=20#fall`. */

import { all } from "./dom.js";

/** The inputs of these names that the address gives. @type {(id: string, names: string[]) => Record<string, string>} */
export const fromAddress = (id, names) => {
  const given = new URL(location.href).searchParams;
  return Object.fromEntries(
    names.filter((name) => given.has(`${id}.${name}`)).map((name) => [name, given.getAll(`${id}.${name}`).join()]),
  );
};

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

/** Spells out a plain `?feet=20`: for the calculator that the address leads to, else for each that has such an input. */
export const qualifyAddress = () => {
  const given = new URL(location.href).searchParams;
  const forms = all("[data-feature=calculator]");
  const target = forms.filter(({ id }) => `#${id}` === location.hash);
  for (const section of target.length ? target : forms) {
    for (const {
      dataset: { field },
    } of all("[data-field]", section)) {
      if (!given.has(field)) continue;
      const url = new URL(location.href);
      url.searchParams.delete(field);
      history.replaceState(null, "", withInputs(url, section.id, [[field, given.getAll(field).join()]]));
    }
  }
};
