title: T
calculators:
  sums:
    title: Sums
    inputs:
      n: {type: integer, min: 0, max: 9}
    outputs:
      # expect formula-cycle: `one` → `two` → `one`
      one: two + 1
      two: one + n
