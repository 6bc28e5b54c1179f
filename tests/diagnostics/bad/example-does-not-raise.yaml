title: T
calculators:
  sums:
    title: Sums
    inputs:
      n: {type: integer, min: 0, max: 9}
    outputs: {answer: n}
    examples:
      # expect example-failed: not BadInput
      - {given: {n: 3}, raises: BadInput}
