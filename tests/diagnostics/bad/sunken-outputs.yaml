title: T
calculators:
  sums:
    title: Sums
    inputs:
      n: {type: integer, min: 0, max: 9}
      # expect indentation: same column as `inputs`
      outputs:
      twice: 2 * n
