title: T
calculators:
  sums:
    title: Sums
    inputs:
      n: {type: integer, min: 0, max: 9}
    outputs: {answer: n}
    examples:
      # expect missing-key: checks nothing
      - {given: {n: 3}}
