/** Which totals dice can show, as runs `[low, high]` of whole numbers. No weights are needed for that. */

import { addsDice, drops, endsOf, favorsHigh, holds, keptCount } from "./groups.js";

/** @import {Group} from "../types.js" */
/** @import {Work} from "./effort.js" */
/** It is empty if its end is below its start. @typedef {[low: number, high: number]} Run */
/** @typedef {Run[]} Runs */

const RUN_STEPS = 10; // what it costs to make and sort one run
/** @type {Run} */
const NO_RUN = [0, -1];

/** @type {(run: Run, number: number) => boolean} */
export const within = ([low, high], number) => low <= number && number <= high;

/** @param {Run} run */
export const numbersOf = ([low, high]) => Array.from({ length: high - low + 1 }, (_, at) => low + at);

/** @param {Runs} runs */
const highest = (runs) => runs[runs.length - 1][1];

/** The faces that stand, and those that explode. @type {(group: Group) => [Runs, Runs]} */
export const faceRuns = (group) => {
  if (group.kind === "digits") {
    const six = numbersOf([1, 6]);
    const tens = group.sides < 100 ? six : six.flatMap((hundred) => six.map((ten) => hundred * 10 + ten));
    return [tens.map((ten) => [ten * 10 + 1, ten * 10 + 6]), []];
  }
  const [low, high] = endsOf(group);
  if (!group.explode) return [[[low, high]], []];
  const first = holds(group.explode, low) ? low : group.explode.number;
  const last = holds(group.explode, high) ? high : group.explode.number;
  /** @type {Runs} */
  const around = [
    [low, first - 1],
    [last + 1, high],
  ];
  return [around.filter(([start, end]) => start <= end), [[first, last]]];
};

/** The totals of one die with all its explosions. @param {Group} group @param {Work} work */
export const chainRuns = (group, work) => {
  const [standing, exploding] = faceRuns(group);
  let chain = merged([...standing, ...exploding]);
  for (let level = 0; level < group.depth; level++) chain = merged([...standing, ...added(exploding, chain, work)]);
  return chain;
};

/** Its lowest and highest total, before its multiplier. @param {Group} group */
export const groupEnds = (group) => {
  if (addsDice(group) && group.keep) {
    const ends = shapes(group).flatMap(([standing, stood, exploding, counts]) =>
      counts.flatMap((exploded) => [
        standing[0][0] * stood + exploding[0][0] * exploded,
        highest(standing) * stood + highest(exploding) * exploded,
      ]),
    );
    return [Math.min(...ends), Math.max(...ends)];
  }
  const [standing, exploding] = faceRuns(group);
  const ends = [standing[0][0], highest(standing)];
  for (const face of exploding[0] ?? []) {
    ends.push(ends[0] + face * group.depth, ends[1] + face * group.depth, face * (group.depth + 1));
  }
  return [Math.min(...ends), Math.max(...ends)].map((end) => end * keptCount(group.keep, group.count));
};

/** Its totals, before its multiplier. @param {Group} group @param {Work} work */
export const groupRuns = (group, work) => {
  // The dropped dice may equal the last one kept.
  if (!(addsDice(group) && group.keep))
    return repeated(chainRuns(group, work), keptCount(group.keep, group.count), work);
  const runs = shapes(group).flatMap(([standing, stood, [[low, high]], counts]) => {
    work.spend(size([counts]));
    const exploded = merged(numbersOf(counts).map((count) => [low * count, high * count]));
    return added(repeated(standing, stood, work), exploded, work);
  });
  return merged(runs);
};

/** How many faces that explode can lie beside `stood` that do not, when all of a `!` group is seen. @type {(group: Group, stood: number) => Run} */
export const explodedCounts = ({ count, depth }, stood) => {
  const chain = depth + 1; // a die that never stands shows this many faces
  return stood > count ? NO_RUN : [(count - stood) * chain, count * chain - stood];
};

/**
 * As `explodedCounts`, among the kept dice. The flags say which faces could be among the dropped ones.
 * @type {(group: Group, stood: number, hides: boolean[]) => Run}
 */
export const keptExplodedCounts = (group, stood, [hidesStanding, hidesExploding]) => {
  const [fewest, most] = explodedCounts(group, stood);
  if (!group.keep || most < fewest) return [fewest, most];
  const { number } = group.keep;
  if (!drops(group.keep)) {
    const room = number - stood;
    return room >= 0 ? [Math.min(fewest, room), Math.min(most, room)] : NO_RUN;
  }
  const hidden = hidesStanding ? Math.min(number, group.count - stood) : 0;
  if (hidden < number && !hidesExploding) return NO_RUN;
  return [Math.max(explodedCounts(group, stood + hidden)[0] - (number - hidden), 0), most - number];
};

/** Whether a face that stands, and one that explodes, could be dropped while `edge` is kept. @param {Group} group @param {number} edge */
export const hiddenFaces = (group, edge) =>
  faceRuns(group).map((runs) => (group.keep && favorsHigh(group.keep) ? runs[0][0] <= edge : highest(runs) >= edge));

/** What a `!` group can keep: so many of these faces that stand, with any of so many of those that explode. @param {Group} group */
const shapes = (group) => {
  /** @type {Runs} */
  const nothing = [[0, 0]];
  /** @type {[standing: Runs, stood: number, exploding: Runs, counts: Run][]} */
  const found = keptCount(group.keep, group.count) ? [] : [[nothing, 0, nothing, [0, 0]]];
  const upwards = group.keep !== null && favorsHigh(group.keep);
  const faces = faceRuns(group);
  for (const edge of faces.map((runs) => (upwards ? runs[0][0] : highest(runs)))) {
    const [standing, exploding] = faces.map((runs) => fromEdge(runs, edge, upwards));
    const hidden = hiddenFaces(group, edge);
    for (let stood = 0; stood <= (standing.length ? group.count : 0); stood++) {
      const counts = keptExplodedCounts(group, stood, hidden);
      if (counts[0] > counts[1]) continue;
      if (exploding.length) found.push([standing.length ? standing : nothing, stood, exploding, counts]);
      else if (within(counts, 0)) found.push([standing, stood, nothing, [0, 0]]);
    }
  }
  return found;
};

/** @type {(runs: Runs, edge: number, upwards: boolean) => Runs} */
const fromEdge = (runs, edge, upwards) => {
  if (upwards) return runs.filter(([, high]) => high >= edge).map(([low, high]) => [Math.max(low, edge), high]);
  return runs.filter(([low]) => low <= edge).map(([low, high]) => [low, Math.min(high, edge)]);
};

/** @type {(runs: Runs) => Runs} */
export const merged = (runs) => {
  /** @type {Runs} */
  const joined = [];
  for (const [low, high] of [...runs].sort((a, b) => a[0] - b[0])) {
    const last = joined.at(-1);
    if (last && low <= last[1] + 1) last[1] = Math.max(high, last[1]);
    else joined.push([low, high]);
  }
  return joined;
};

/** @type {(left: Runs, right: Runs, work: Work) => Runs} */
export const added = (left, right, work) => {
  work.spend(left.length * right.length * RUN_STEPS);
  return merged(
    left.flatMap(([low, high]) => right.map(([start, end]) => /** @type {Run} */ ([low + start, high + end]))),
  );
};

/** @type {(runs: Runs, times: number, work: Work) => Runs} */
export const scaled = (runs, times, work) => {
  if (Math.abs(times) === 1) return merged(runs.map(([low, high]) => (times > 0 ? [low, high] : [-high, -low])));
  work.spend(size(runs) * RUN_STEPS);
  return merged(runs.flatMap(numbersOf).map((total) => [total * times, total * times]));
};

/** @param {Runs} runs */
export const size = (runs) => runs.reduce((sum, [low, high]) => sum + high - low + 1, 0);

/** Whether any number from `low` to `high` is in the runs. @type {(runs: Runs, low: number, high: number) => boolean} */
export const meets = (runs, low, high) => {
  let [before, after] = [0, runs.length];
  while (before < after) {
    const middle = (before + after) >> 1;
    if (runs[middle][0] <= high) before = middle + 1;
    else after = middle;
  }
  return low <= high && before > 0 && runs[before - 1][1] >= low;
};

/** @type {(runs: Runs, count: number, work: Work) => Runs} */
const repeated = (runs, count, work) => {
  if (!count) return [[0, 0]];
  const half = repeated(runs, count >> 1, work);
  const doubled = added(half, half, work);
  return count % 2 ? added(doubled, runs, work) : doubled;
};
