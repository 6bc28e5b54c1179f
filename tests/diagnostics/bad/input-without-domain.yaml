title: T
calculators:
  sums:
    title: Sums
    inputs:
      # expect missing-key: no `min` and no `max`
      n: {type: integer}
    outputs: {answer: n}
