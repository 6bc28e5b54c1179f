title: T
calculators:
  sums:
    title: Sums
    inputs:
      ns: {type: list, of: integer, min: 1, max: 6}
    outputs:
      # expect no-answer: ns=[]
      answer: max(ns)
