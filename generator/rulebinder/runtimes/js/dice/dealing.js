/**
 * Odds that depend on the order of the dice, found a face at a time: how many dice show it, and how many are left?
 * The method is from Liu, "Icepool: Efficient Computation of Dice Pool Probabilities".
 */

import { bitLength } from "./effort.js";
import { favorsHigh, keptCount, skipped } from "./groups.js";
import { sumOf } from "./odds.js";
import { facesOf } from "./parts.js";
import { uniformWays } from "./plain.js";
import { addShifted, chained, comb, power } from "./sums.js";

/** @import {Work} from "./effort.js" */
/** @import {Part} from "./parts.js" */
/** @import {Weights} from "./sums.js" */
/** What each face adds to the outcome. @typedef {Map<bigint, bigint>} Place */
/** What a kept face adds wherever it lies, and in each place from either end. @typedef {{anywhere: Place, fromTop: Place[], fromBottom: Place[]}} Tally */
/** What a part has yet to show: dice that stand, dice that explode, how many to skip, and how many then to keep. @typedef {number[]} Hand */
/** The outcomes so far, by each part's hand and the number of places filled. @typedef {Map<string, {hands: Hand[], filled: number, weights: Weights}>} States */
/** @typedef {[next: Hand, kept: number, ways: bigint]} Move */

const MOVE_STEPS = 10; // what it costs to work out one way of going on
const DONE = [0, 0, 0, 0];

/** @type {(place: Place, face: bigint) => bigint} */
export const amount = (place, face) => place.get(face) ?? 0n;

/** @type {(parts: Part[], tally: Tally, work: Work) => Weights} */
export const dealt = (parts, tally, work) => new Dealer(parts, tally, work).deal();

/** The sum of what each kept face adds, wherever it lies. @type {(part: Part, anywhere: Place, work: Work) => Weights} */
export const summed = (part, anywhere, work) => {
  if (part.keep || part.isDeck) return dealt([part], { anywhere, fromTop: [], fromBottom: [] }, work);
  const [standing, exploding] = [part.standing, part.exploding].map((weights) =>
    addShifted(
      new Map(),
      [...weights].map(([face, weight]) => [amount(anywhere, face), weight]),
    ),
  );
  return power(chained(standing, exploding, part.depth, work), part.dice, work);
};

/** What the face adds by filling the first 0, 1, 2... of the places. @param {Place[]} places @param {bigint} face */
const running = (places, face) => {
  const sums = [0n];
  places.forEach((place, at) => sums.push(sums[at] + amount(place, face)));
  return sums;
};

class Dealer {
  /** @param {Part[]} parts @param {Tally} tally @param {Work} work */
  constructor(parts, { anywhere, fromTop, fromBottom }, work) {
    this.parts = parts;
    this.work = work;
    this.anywhere = anywhere;
    // Start from the end that matters, so as to stop as soon as it is settled.
    this.descends = fromTop.length > 0 || (!fromBottom.length && parts.every(({ keep }) => !keep || favorsHigh(keep)));
    this.near = this.descends ? fromTop : fromBottom;
    this.far = this.descends ? fromBottom : [];
    this.readsAll = this.far.length > 0 || [...anywhere.values()].some(Boolean);
    this.undealt = parts.map(({ standing, exploding }) => [sumOf(standing.values()), sumOf(exploding.values())]);
    this.bits = parts.reduce(
      (sum, { dice, depth }, at) => sum + dice * (depth + 1) * bitLength(sumOf(this.undealt[at])),
      0,
    );
  }

  deal() {
    let states = this.firstStates();
    for (const faces of this.alikeFaces()) {
      for (const [index, part] of this.parts.entries()) {
        for (const [stock, weights] of [part.standing, part.exploding].entries()) {
          const weight = sumOf(faces.map((face) => amount(weights, face)));
          if (!weight) continue;
          this.undealt[index][stock] -= weight;
          states = this.after(states, faces[0], index, stock, weight);
        }
      }
    }
    return [...states.values()].reduce((outcomes, { weights }) => addShifted(outcomes, weights), new Map());
  }

  /** The faces in order. Neighbours that add the same are dealt as one. */
  alikeFaces() {
    const faces = this.descends ? facesOf(this.parts) : facesOf(this.parts).reverse();
    const places = [this.anywhere, ...this.near, ...this.far];
    if (places.length === 1 && !this.parts.some(({ keep }) => keep)) {
      faces.sort((a, b) => Number(amount(this.anywhere, a) - amount(this.anywhere, b)));
    }
    /** @type {bigint[][]} */
    const sets = [];
    for (const face of faces) {
      const last = sets.at(-1);
      if (last && places.every((place) => place.get(face) === place.get(last[0]))) last.push(face);
      else sets.push([face]);
    }
    return sets;
  }

  /** @returns {States} */
  firstStates() {
    /** @type {[Hand[], bigint][]} */
    let starts = [[[], 1n]];
    for (const index of this.parts.keys()) {
      const hands = this.firstHands(index);
      this.work.spend(starts.length * hands.length * MOVE_STEPS, this.bits);
      starts = starts.flatMap(([before, ways]) =>
        hands.map(([hand, more]) => /** @type {[Hand[], bigint]} */ ([[...before, hand], ways * more])),
      );
    }
    return new Map(starts.map(([hands, ways]) => [`${hands}`, { hands, filled: 0, weights: new Map([[0n, ways]]) }]));
  }

  /** @param {number} index */
  firstHands(index) {
    const { keep } = this.parts[index];
    /** @type {Map<string, [Hand, bigint]>} */
    const hands = new Map();
    for (const [standing, exploding, orders] of this.sizes(index)) {
      const count = standing + exploding;
      const kept = keptCount(keep, count);
      const skip = this.descends ? skipped(keep, count) : count - kept - skipped(keep, count);
      const wanted = this.readsAll ? kept : Math.min(kept, this.near.length);
      const hand = wanted ? [standing, exploding, skip, wanted] : DONE;
      const ways = wanted ? orders : orders * this.anyWay(index, 0, standing) * this.anyWay(index, 1, exploding);
      hands.set(`${hand}`, [hand, (hands.get(`${hand}`)?.[1] ?? 0n) + ways]);
    }
    return [...hands.values()];
  }

  /**
   * How many dice can stand and explode, and in how many orders. Rolls not made count as any face.
   * @param {number} index @returns {Iterable<[number, number, bigint]>}
   */
  *sizes(index) {
    const { dice, depth } = this.parts[index];
    if (!depth) return yield [dice, 0, 1n];
    const [chain, oneRoll] = [depth + 1, sumOf(this.undealt[index])];
    this.work.spend((dice * dice * chain * MOVE_STEPS) / 2, this.bits);
    for (let standing = 0; standing <= dice; standing++) {
      const choices = comb(dice, standing);
      for (const [more, orders] of uniformWays(standing, chain, this.work).entries()) {
        const exploding = (dice - standing) * chain + more;
        yield [standing, exploding, choices * orders * oneRoll ** BigInt(dice * chain - standing - exploding)];
      }
    }
  }

  /**
   * The ways for dice to show faces that are not dealt yet, and faces of `more` weight.
   * @param {number} index @param {number} stock @param {number} dice
   */
  anyWay(index, stock, dice, more = 0n) {
    const weight = this.undealt[index][stock] + more;
    return this.parts[index].isDeck ? comb(weight, dice) : weight ** BigInt(dice);
  }

  /**
   * A move for each number of dice that can show the face.
   * @param {Hand} hand @param {number} index @param {number} stock @param {bigint} weight @returns {Move[]}
   */
  moves(hand, index, stock, weight) {
    const [left, other, skip, keep] = [hand[stock], hand[1 - stock], hand[2], hand[3]];
    if (!left) return [[hand, 0, 1n]];
    const [{ isDeck }, undealt] = [this.parts[index], this.undealt[index][stock]];
    const [fewest, tooMany] = [undealt ? 0 : left, Math.min(left + 1, skip + keep)];
    this.work.spend((Math.max(tooMany - fewest, 0) + 1) * MOVE_STEPS, this.bits);
    /** @type {Move[]} */
    const moves = [];
    let enough = left >= skip + keep ? this.anyWay(index, stock, left, weight) : 0n;
    for (let count = fewest; count < tooMany; count++) {
      if (isDeck && (count > weight || left - count > undealt)) continue;
      const ways = isDeck ? comb(weight, count) : comb(left, count) * weight ** BigInt(count);
      const kept = Math.max(count - skip, 0);
      const stocks = stock ? [other, left - count] : [left - count, other];
      moves.push([[...stocks, Math.max(skip - count, 0), keep - kept], kept, ways]);
      if (enough) enough -= ways * this.anyWay(index, stock, left - count);
    }
    // All the ways that fill the hand's places end alike.
    if (enough) moves.push([DONE, keep, enough * this.anyWay(index, 1 - stock, other)]);
    return moves;
  }

  /**
   * Deals one face to one part.
   * @param {States} states @param {bigint} face @param {number} index @param {number} stock @param {bigint} weight
   */
  after(states, face, index, stock, weight) {
    /** @type {Map<string, Move[]>} */
    const known = new Map();
    const before = [...states.values()].map((state) => {
      const key = `${state.hands[index]}`;
      const moves = known.get(key) ?? this.moves(state.hands[index], index, stock, weight);
      known.set(key, moves);
      return { ...state, moves };
    });
    const steps = before.reduce((sum, { moves, weights }) => sum + moves.length * (weights.size + MOVE_STEPS), 0);
    this.work.spend(steps, this.bits);
    const [anywhere, near, far] = [amount(this.anywhere, face), running(this.near, face), running(this.far, face)];
    /** @type {States} */
    const following = new Map();
    for (const { hands, filled, weights, moves } of before) {
      const toKeep = hands.reduce((sum, hand) => sum + hand[3], 0);
      for (const [hand, kept, ways] of moves) {
        const nowFilled = Math.min(filled + kept, this.near.length);
        let shift = BigInt(kept) * anywhere + near[nowFilled] - near[filled];
        shift += far[Math.min(toKeep, this.far.length)] - far[Math.min(toKeep - kept, this.far.length)];
        let next = hands.map((other, at) => (at === index ? hand : other));
        let factor = ways;
        if (nowFilled === this.near.length && !this.readsAll) {
          next.forEach((other, at) => (factor *= this.anyWay(at, 0, other[0]) * this.anyWay(at, 1, other[1])));
          next = next.map(() => DONE);
        }
        const key = `${next} ${nowFilled}`;
        const state = following.get(key) ?? { hands: next, filled: nowFilled, weights: new Map() };
        following.set(key, state);
        addShifted(state.weights, weights, shift, factor);
      }
    }
    return following;
  }
}
