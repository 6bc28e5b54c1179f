title: T
calculators:
  sums:
    title: Sums
    inputs:
      n: {type: integer, min: 0, max: 9}
    outputs:
      # expect bad-call: abs(number)
      answer: abs(n, 2)
