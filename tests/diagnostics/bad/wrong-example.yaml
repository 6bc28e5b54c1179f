title: T
calculators:
  sums:
    title: Sums
    inputs:
      n: {type: integer, min: 0, max: 9}
    outputs: {answer: n * 2}
    examples:
      # expect example-failed: comes to 6, not 7
      - {given: {n: 3}, expect: {answer: 7}}
