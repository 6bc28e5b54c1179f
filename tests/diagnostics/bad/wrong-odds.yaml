title: T
calculators:
  sums:
    title: Sums
    inputs:
      n: {type: integer, min: 0, max: 9}
    rolls: {die: d6}
    outputs: {hit: die > n}
    examples:
      # expect example-failed: is 1/3, not 1/2
      - {given: {n: 4}, odds: {hit: {true: 1/2}}}
