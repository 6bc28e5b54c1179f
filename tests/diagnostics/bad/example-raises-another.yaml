title: T
calculators:
  sums:
    title: Sums
    inputs:
      n: {type: integer, min: 0, max: 9}
    outputs: {answer: n}
    examples:
      # expect example-failed: raises BadInput
      - {given: {n: 30}, raises: NotInSource}
