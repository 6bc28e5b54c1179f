title: T
calculators:
  sums:
    title: Sums
    inputs:
      n: {type: integer, min: 0, max: 9}
    outputs: {answer: n}
    warnings: [{when: n > 5, message: Steep.}]
    examples:
      # expect example-failed: the warnings are: Steep.
      - {given: {n: 7}, warns: []}
