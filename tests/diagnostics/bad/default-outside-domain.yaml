title: T
calculators:
  sums:
    title: Sums
    inputs:
      # expect bad-value: does not allow 10
      n: {type: integer, min: 0, max: 9, default: 10}
    outputs: {answer: n}
