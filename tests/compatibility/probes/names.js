// Prints the public names of the package in the working folder.
// Given `--objects`, it also looks into one object of each kind, taken from the frozen game.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const BUILT_IN = [Object.prototype, Function.prototype, Error.prototype, null];

function membersOf(thing) {
  const members = new Set(Symbol.iterator in thing ? ["[iterator]"] : []);
  for (let owner = thing; !BUILT_IN.includes(owner); owner = Object.getPrototypeOf(owner)) {
    for (const name of Object.getOwnPropertyNames(owner)) members.add(name);
  }
  return [...members].filter((name) => !/^(_|constructor$|prototype$|stack$)/.test(name)).sort();
}

function thrownBy(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error("nothing was thrown");
}

function objectsOf(game) {
  const result = game.journey({ sky: 7 });
  const working = result.explain();
  return {
    meta: game.meta,
    topic: game.meta.topics.carriers,
    table: game.roads,
    "range table": game.cold,
    "dice table": game.weather,
    "table roll": game.weather.roll(() => 0),
    row: game.roads.bog,
    source: game.roads.bog.source,
    note: game.roads.bog.notes[0],
    dice: game.roads.bog.hazard,
    range: game.weather.storm.roll,
    reference: game.callings.warden.badge,
    pick: game.callings.porter.extra,
    calculator: game.meta.calculators.journey,
    input: game.meta.calculators.journey.inputs.road,
    roll: game.meta.calculators.journey.rolls.sky,
    output: game.meta.calculators.journey.outputs.distance,
    result,
    working,
    "working step": working.steps[0],
    "row used": working.steps[1].rows[0],
    procedure: game.camping,
    step: game.camping.start,
    branch: game.camping.start.branches[0],
    hit: game.search("bog")[0],
    UnknownId: thrownBy(() => game.roads.row("river")),
    BadInput: thrownBy(() => game.journey({ party: 9 })),
    NotInSource: thrownBy(() => game.oil({ degrees: 35 })),
  };
}

const manifest = JSON.parse(readFileSync("package.json", "utf8"));
const index = await import(pathToFileURL(manifest.exports["."]));
const names = { name: [manifest.name], exports: Object.keys(manifest.exports), package: Object.keys(index) };
for (const id of Object.keys(index.games)) {
  names[id] = Object.keys(await import(pathToFileURL(`${id}.js`)));
}
if (process.argv.includes("--objects")) {
  for (const [title, thing] of Object.entries(objectsOf(index.lantern))) names[title] = membersOf(thing);
}
console.log(JSON.stringify(names));
