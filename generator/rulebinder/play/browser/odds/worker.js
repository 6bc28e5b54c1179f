/** Works out odds away from the page, so that it stays alive. */

import { oddsOf } from "../logic/odds.js";
import { trendOf } from "../logic/trend.js";

self.onmessage = async ({ data: { module, name, values, along, output, language } }) => {
  Object.assign(globalThis, { rulebinderLanguage: language });
  try {
    const game = (await import(module)).meta;
    const rules = { game, calculator: game.calculators[name] };
    self.postMessage(along ? trendOf(rules, values, along, output) : oddsOf(rules, values));
  } catch (error) {
    self.reportError(error); // the page hears of an error, but not of a rejected promise
  }
};
