title: T
calculators:
  sums:
    title: Sums
    inputs:
      n: {type: integer, min: 0, max: 9}
    outputs:
      # expect formula-syntax: write decimals with a point
      total: (n + 1) * 1,5
      pair: (n, 5)
