title: T
calculators:
  sums:
    title: Sums
    inputs:
      n: {type: integer, min: 0, max: 9}
    outputs:
      up: {formula: n + 1, feeds: n}
      # expect bad-value: `up` already feeds `n`
      down: {formula: n - 1, feeds: n}
