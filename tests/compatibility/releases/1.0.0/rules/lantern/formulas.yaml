title: Every formula
calculators:
  arithmetic:
    title: Arithmetic
    inputs:
      a: {type: integer, min: -9, max: 9}
      b: {type: integer, min: -4, max: 4}
    requires:
      - {that: b != 0, input: b, message: Nothing divides by zero.}
    outputs:
      basic: -a + +b * 2 - 0.1
      quotient: a / b
      floored: a // b
      remainder: a % b
      fraction_left: (a / 2) % (b / 3)
      down: floor(a / b)
      up: ceil(a / b)
      exact: ceil(50 * 1.1)
      limited: max(1, min(5, abs(a)), b)
      compared: "[a == b, a != b, a < b, a <= b, a > b, a >= b, -3 <= a < 3]"
      logic: {formula: (a > 0 and not b > 0) or False, type: boolean}
      words: "[true, false, True]"
      said: {formula: "f'{a / b} of {dice(1, 8)} is {a > b}'", type: text}
  lists:
    title: Lists
    inputs:
      numbers: {type: list, of: integer, min: -2, max: 3, max_items: 3}
      halves: {type: list, of: number, min: 0, max: 1, step: 0.5, max_items: 1}
    values:
      padded: numbers + [2]
    outputs:
      first: padded[0]
      lowest_two: sorted(unique(padded))[:2]
      size: len(numbers)
      total: sum(numbers) + sum(halves)
      least: min(numbers, default=0)
      most: max(padded)
      some: any(n < 0 for n in numbers)
      every: all(n > 0 for n in numbers)
      has: 3 in numbers or 2 in (0, 1)
      lacks: 1 not in numbers
      ladder: "[20 + 2 * n for n in range(3)] + [n for n in range(2, 5) if n in padded]"
      upland: "[road.id for road in roads if road.region == 'upland' and road != 'bog']"
  toss:
    title: Toss
    inputs:
      amount: {type: integer, min: 1, max: 3, default: 2}
      road: {type: row, table: roads, where: {region: [lowland]}, default: highway}
    rolls:
      thrown: dice(amount, 4, -1)
      risk: road.hazard
    values:
      cup: dice(amount, 6)
    outputs:
      beats: thrown > risk
      shown: {formula: cup, type: dice}
      facts: "[cup.count, cup.sides, road.hazard.bonus, road.hazard.low, road.hazard.high]"
      bog_text: roads['bog'].text
      far: journey(road=road, sky=7).distance
      outside: amount not in weather['storm'].roll
