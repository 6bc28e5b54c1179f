title: T
calculators:
  sums:
    title: Sums
    inputs:
      n: {type: integer, min: 0, max: 9}
    outputs:
      # expect formula-syntax: no such operator
      answer: 9 ** 9 ** 9
