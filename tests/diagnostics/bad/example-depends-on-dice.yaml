title: T
calculators:
  sums:
    title: Sums
    inputs:
      n: {type: integer, min: 0, max: 9}
    rolls: {die: d6}
    outputs: {answer: n + die}
    examples:
      # expect example-failed: depends on dice
      - {given: {n: 3}, expect: {answer: 4}}
