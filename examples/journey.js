/**
 * Rolls a Fabula Ultima journey, a day at a time.
 *
 *     npm install --no-save ./build/js
 *     node examples/journey.js high 3
 */

import { RulesError, travel } from "tabletop-rules/fabula-ultima";

const [threat = "medium", days = "3"] = process.argv.slice(2);

try {
  const { numerator, denominator } = travel.odds({ threat }).outcome.danger;
  console.log(`Danger on ${numerator} of ${denominator} days`);
  for (let day = 1; day <= Number(days); day++) {
    const { roll, outcome } = travel({ threat });
    console.log(`Day ${day}: rolled ${roll}, ${outcome}`);
  }
} catch (error) {
  if (!(error instanceof RulesError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
