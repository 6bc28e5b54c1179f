title: T
calculators:
  sums:
    title: Sums
    inputs:
      n: {type: integer, min: 0, max: 9}
    outputs:
      # expect duplicate-name: already one of this calculator's inputs
      n: n + 1
