"""The weights of sums. Weights map a whole number to the ways in which it comes up."""

from math import comb, gcd

from .effort import Work

Weights = dict[int, int]
RESULT_STEPS = 8
"""What one result costs, beyond finding its weight: it has to be stored and made a fraction."""


def bits(weights: Weights) -> int:
    return sum(weights.values()).bit_length()


def uniform_ways(count: int, sides: int, work: Work) -> list[int]:
    """The ways of each total of plain dice, from the lowest.

    They are the coefficients of ((1 - x^sides) / (1 - x))^count, whose derivative gives each from three before it.
    """
    last = count * (sides - 1)
    work.spend((last + 1) * RESULT_STEPS, count * sides.bit_length())
    ways = [1]
    for at in range(1, last + 1):
        total = (count + at - 1) * ways[-1]
        if at >= sides:
            total += (at - sides - count * sides) * ways[at - sides]
        if at > sides:
            total += (last - at + sides + 1) * ways[at - sides - 1]
        ways.append(total // at)
    return ways


def convolved(left: Weights, right: Weights, work: Work) -> Weights:
    """The sum of one of each."""
    work.spend(len(left) * len(right), bits(left) + bits(right))
    if len(left) > len(right):
        left, right = right, left
    sums: Weights = {}
    for shift, factor in left.items():
        add_shifted(sums, right, shift, factor)
    return sums


def add_shifted(sums: Weights, weights: Weights, shift: int, factor: int) -> None:
    get = sums.get
    for key, weight in weights.items():
        key += shift
        sums[key] = get(key, 0) + weight * factor


def power(weights: Weights, count: int, work: Work) -> Weights:
    """The sum of `count` alike."""
    if count == 0:
        return {0: 1}
    if count == 1:
        return weights
    low = min(weights)
    step = gcd(*[key - low for key in weights]) or 1
    width = (max(weights) - low) // step
    if width + 1 == len(weights) and len(set(weights.values())) == 1:
        factor = weights[low] ** count
        ways = [way * factor for way in uniform_ways(count, width + 1, work)]
    elif count > 2 and count * width <= comb(count + len(weights) - 1, count - 1):
        work.spend(count * width * len(weights), count * bits(weights))
        ways = _dense_power(sorted(((key - low) // step, weight) for key, weight in weights.items()), count)
    else:  # few of the sums between the ends can come up
        sums = weights
        for _ in range(count - 1):
            sums = convolved(sums, weights, work)
        return sums
    return {count * low + at * step: way for at, way in enumerate(ways) if way}


def _dense_power(terms: list[tuple[int, int]], count: int) -> list[int]:
    """J. C. P. Miller's rule for the power of a polynomial, which finds each coefficient from those before it."""
    (_, first), *others = terms
    ways = [first**count]
    for at in range(1, count * terms[-1][0] + 1):
        total = 0
        for offset, weight in others:
            if offset > at:
                break
            total += ((count + 1) * offset - at) * weight * ways[at - offset]
        ways.append(total // (at * first))
    return ways


def chained(standing: Weights, exploding: Weights, depth: int, work: Work) -> Weights:
    """The sum of one die and of the dice that it adds."""
    chain = dict(standing)
    add_shifted(chain, exploding, 0, 1)
    one_roll = sum(chain.values())
    for level in range(1, depth + 1):
        chain = convolved(exploding, chain, work)
        add_shifted(chain, standing, 0, one_roll**level)
    return chain
