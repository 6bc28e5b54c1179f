title: T
calculators:
  sums:
    title: Sums
    inputs:
      n: {type: integer, min: 0, max: 999999}
    outputs:
      # expect no-answer: n=999999
      answer: 100 // (n - 999999)
