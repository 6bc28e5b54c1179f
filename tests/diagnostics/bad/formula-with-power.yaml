title: T
calculators:
  sums:
    title: Sums
    inputs:
      n: {type: integer, min: 0, max: 9}
    outputs:
      # expect limit: 200 for an exponent
      answer: 9 ** 9 ** 9
