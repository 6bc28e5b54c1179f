title: T
calculators:
  sums:
    title: Sums
    inputs:
      n: {type: integer, min: 0, max: 9}
    outputs:
      # expect limit: steps
      answer: sum(a for a in range(1000) for b in range(1000))
