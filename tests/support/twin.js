// Answers the questions on standard input with the package in the working folder. See support/twins.py.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { games, RulesError } = await import(pathToFileURL("index.js"));

const ask = {
  run: (calculator, values) => calculator.run(values).to_dict(),
  explain(calculator, values) {
    const result = calculator.run(values);
    const { steps, notes, text } = result.explain();
    return { steps, notes, text, summary: `${result}` };
  },
  in_words: (calculator, values) => calculator.in_words(calculator.run(values)),
  odds: (calculator, values) => calculator.odds(values),
  partial_odds: (calculator, values) => calculator.partial_odds(values),
  dice: (calculator, values) =>
    Object.fromEntries(Object.entries(calculator.dice(values)).map(([name, dice]) => [name, `${dice}`])),
  parse: (calculator, texts) => calculator.parse(texts),
};

const answers = JSON.parse(readFileSync(0, "utf8")).map(([game, name, method, values]) => {
  try {
    return ask[method](games[game].calculators[name], values);
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    return { error: error.name, message: error.message, input: error.input ?? "", reason: error.reason ?? "" };
  }
});
console.log(JSON.stringify(answers));
