// Answers the questions on standard input with the package in the working folder. answers.py is its twin.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { games, search, RulesError } = await import(pathToFileURL("index.js"));

const methods = {
  run: (calculator, values) => calculator.run(values).to_dict(),
  explain(calculator, values) {
    const result = calculator.run(values);
    const { steps, notes, text } = result.explain();
    return { steps, notes, text, summary: `${result}` };
  },
  odds: (calculator, values) => calculator.odds(values),
  dice(calculator, values) {
    const described = Object.entries(calculator.dice(values)).map(([name, { count, sides, bonus, low, high }]) => [
      name,
      { count, sides, bonus, low, high },
    ]);
    return Object.fromEntries(described);
  },
  parse: (calculator, texts) => calculator.run(calculator.parse(texts)).to_dict(),
  row: (table, id) => ({ ...table.row(id).to_dict(), url: table.row(id).url }),
  at: (table, number) => table.at(number).id,
  search: (_, query) => search(query, { limit: 1 })[0].to_dict(),
};

function answer([gameId, name, method, argument]) {
  const { tables, calculators } = games[gameId];
  try {
    return methods[method](tables[name] ?? calculators[name], argument);
  } catch (error) {
    if (!(error instanceof RulesError)) return { crash: `${error}` };
    return { error: error.name, message: error.message, input: error.input ?? "", reason: error.reason ?? "" };
  }
}

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(answer)));
