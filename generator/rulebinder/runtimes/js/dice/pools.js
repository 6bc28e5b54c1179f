/** Pools of dice, of totals and of rows, and pushing them. */

import { BadInput } from "../errors.js";
import { Work } from "./effort.js";
import { dice_of } from "./filling.js";
import { addsDice, endsOf, holds, keptCount, labelOf, notationOf, withDropped } from "./groups.js";
import { AnyPool, checkedCount, poolThrow, wrongCount } from "./lists.js";
import { groupFaces, matched } from "./matching.js";
import { part, partOf } from "./parts.js";
import { meets } from "./runs.js";
import { cannotShow, changed, die, Given, highestFirst, Rolling, throwOf, wholeFaces } from "./throws.js";

export { cards_of, row_of, rows_of } from "./rows.js";

/** @import {Dice, Die, Group, Rng, Throw} from "../types.js" */
/** @import {Pool} from "./lists.js" */
/** @import {Faces, Falling} from "./throws.js" */

/** The kept faces of dice. @type {(dice: Dice) => Pool} */
export const pool = (dice) => new FacePool(/** @type {Falling} */ (dice));

/** The totals of rolling dice so many times. @type {(dice: Dice, times: number) => Pool} */
export const repeated = (dice, times) => new Totals(/** @type {Falling} */ (dice), times);

/** `faces` of the pool `first`, with those for which `again` holds rolled anew. @type {(first: Pool, faces: readonly any[], again: (face: any) => unknown) => Pool} */
export const pushed = (first, faces, again) => {
  const kept = faces.filter((face) => !again(face));
  const fresh = first.resized(faces.length - kept.length);
  if (!fresh) throw new BadInput(`${first} cannot be pushed: only like dice that are all kept can.`);
  return new Pushed(fresh, kept);
};

/** @param {Group} group */
const mostFallen = (group) => (addsDice(group) ? group.count * (group.depth + 1) : group.count);

/** @type {(groups: readonly Group[], each: (group: Group) => number) => number} */
const inAll = (groups, each) => groups.reduce((sum, group) => sum + each(group), 0);

/** The throw in which the faces fell in this order, if there is one. @type {(pool: FacePool | Totals, faces: number[]) => Throw | null} */
const inOrder = (pool, faces) => {
  try {
    return new Given(pool, faces).all((source) => pool.from(source));
  } catch (error) {
    if (error instanceof BadInput) return null;
    throw error;
  }
};

class FacePool extends AnyPool {
  /** @param {Falling} dice */
  constructor(dice) {
    const { groups } = dice;
    if (dice.constant || groups.some(({ times }) => times !== 1)) {
      throw new BadInput(`${dice} is not a pool: a pool is a list of faces, with nothing added or multiplied.`);
    }
    super(
      inAll(groups, (group) => keptCount(group.keep, group.count)),
      inAll(groups, (group) => keptCount(group.keep, mostFallen(group))),
    );
    this.dice = dice;
    this.groups = groups;
  }

  toString() {
    return `${this.dice}`;
  }

  /** @param {Rng} [rng] */
  throw(rng) {
    return this.from(new Rolling(rng));
  }

  /** @param {Faces} source */
  from(source) {
    /** @type {number[]} */
    const rolled = [];
    return poolThrow(this, this.dice.fall(source, rolled).flat(), rolled);
  }

  /** @param {unknown} given */
  read(given) {
    const faces = wholeFaces(this, given);
    return inOrder(this, faces) ?? this.inAnyOrder(faces);
  }

  /** @param {number[]} faces */
  inAnyOrder(faces) {
    const { groups, fewest } = this;
    const work = new Work(this);
    const runs = groups.filter(({ count }) => count).map((group) => groupFaces(group, work));
    const most = inAll(groups, mostFallen);
    if (faces.length > most) throw cannotShow(this, `it takes a list of at most ${most}, not of ${faces.length}`);
    const stray = faces.find((face) => !runs.some((each) => meets(each, face, face)));
    if (stray !== undefined) throw cannotShow(this, `none of its dice can end on ${stray}`);
    for (const areKept of [true, false]) {
      const owners = matched(groups, faces, areKept, work);
      if (!owners) continue;
      const dice = groups.flatMap((group, index) => {
        const own = faces.filter((_, at) => owners[at] === index).map((face) => this.dieOf(face, index));
        return areKept ? own : withDropped(group, own);
      });
      return poolThrow(this, dice, faces);
    }
    if (groups.some(addsDice) && faces.length >= fewest) {
      throw cannotShow(this, "each die that explodes adds one die, and no other does");
    }
    if (faces.length !== fewest && faces.length !== most) throw wrongCount(this, fewest, faces.length);
    throw cannotShow(this, "too few of its dice have such faces");
  }

  /** @param {number} face */
  dieOf(face, index = 0) {
    const group = this.groups[index];
    const exploded = group.explode !== null && (holds(group.explode, face) || face > endsOf(group)[1]);
    return die(face, group.sides, labelOf(group), { group: index, exploded });
  }

  /** @param {Work} work */
  parts(work) {
    return this.groups.map((group) => partOf(group, work));
  }

  /** @param {number} count */
  resized(count) {
    const [group] = this.groups;
    if (this.groups.length !== 1 || group.keep) return null;
    if (group.kind === "digits") return repeated(this.dice, count);
    return pool(dice_of(notationOf({ ...group, count: 1 }).replace(/^1?/, "()"), count));
  }
}

class Totals extends AnyPool {
  /** @param {Falling} dice @param {number} times */
  constructor(dice, times) {
    super(checkedCount(times, dice));
    this.dice = dice;
  }

  toString() {
    return `${this.dice}, ${this.most === 1 ? "once" : `${this.most} times`}`;
  }

  /** @param {Rng} [rng] */
  throw(rng) {
    return this.from(new Rolling(rng));
  }

  /** @param {Faces} source @returns {Throw} */
  from(source) {
    const throws = Array.from({ length: this.most }, () => throwOf(this.dice, source));
    const rolled = throws.flatMap((each) => each.rolled);
    // So many faces would be read as totals.
    if (rolled.length === this.most) return this.read(throws.map((each) => each.total));
    const dice = throws.map((each) => changed(this.dieOf(each.total), { throw: each }));
    return poolThrow(this, dice, rolled);
  }

  /** @param {unknown} given */
  read(given) {
    const faces = wholeFaces(this, given);
    if (faces.length === this.most) {
      const stray = faces.find((total) => !this.dice.can_show(total));
      if (stray !== undefined) throw cannotShow(this, `${this.dice} cannot total ${stray}`);
      const dice = faces.map((total) => this.dieOf(total));
      return poolThrow(this, dice, faces);
    }
    const found = inOrder(this, faces);
    if (!found) throw wrongCount(this, this.most, faces.length);
    return found;
  }

  /** @param {number} face */
  dieOf(face) {
    return die(face, 0, `${this.dice}`);
  }

  /** @param {Work} work */
  parts(work) {
    if (!this.most) return [];
    return [part(this.most, new Map([...this.dice.ways(work.effort)].map(([total, way]) => [BigInt(total), way])))];
  }

  /** @param {number} count */
  resized(count) {
    return repeated(this.dice, count);
  }
}

/** @type {(each: Die) => number | string} */
const entryOf = (each) => each.row?.id ?? each.face;

class Pushed extends AnyPool {
  /** @param {Pool} again @param {any[]} kept */
  constructor(again, kept) {
    super(again.fewest + kept.length, again.most + kept.length);
    this.again = again;
    this.kept = highestFirst(kept.map((face) => again.dieOf(face)));
  }

  toString() {
    return this.kept.length ? `${this.again}, keeping ${this.kept.join(", ")}` : `${this.again}`;
  }

  get is_certain() {
    return this.again.is_certain;
  }

  /** @param {Rng} [rng] */
  throw(rng) {
    return this.joined(this.again.throw(rng));
  }

  /** @param {unknown} given */
  read(given) {
    const rest = this.entries(given);
    if (rest.length < this.fewest) throw wrongCount(this, this.fewest, rest.length);
    for (const kept of this.kept) {
      const at = rest.indexOf(entryOf(kept));
      if (at < 0) throw cannotShow(this, `a kept ${kept} is missing`);
      rest.splice(at, 1);
    }
    return this.joined(this.again.read(rest));
  }

  /** @param {Throw<any>} fresh */
  joined(fresh) {
    const dice = [...this.kept, ...fresh.dice.map((each) => changed(each, { is_new: true }))];
    return poolThrow(`${this.again}, pushed`, dice, [...this.kept.map(entryOf), ...fresh.rolled]);
  }

  /** @param {Work} work */
  parts(work) {
    const faces = this.kept.map(({ face }) => face);
    /** @param {number} face */
    const held = (face) => part(faces.filter((each) => each === face).length, new Map([[BigInt(face), 1n]]));
    return [...this.again.parts(work), ...[...new Set(faces)].map(held)];
  }

  /** @param {any} face */
  dieOf(face) {
    return this.again.dieOf(face);
  }

  /** @param {unknown} given */
  entries(given) {
    return this.again.entries(given);
  }

  /** @param {number} face */
  value(face) {
    return this.again.value(face);
  }

  /** @param {number} count */
  resized(count) {
    return this.again.resized(count);
  }
}
