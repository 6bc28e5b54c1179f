title: T
calculators:
  sums:
    title: Sums
    inputs:
      n: {type: integer, min: 0, max: 9}
    rolls:
      # expect limit: 1,000 dice
      die: 5000d6
    outputs: {answer: die}
