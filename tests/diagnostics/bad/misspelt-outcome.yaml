title: T
calculators:
  sums:
    title: Sums
    inputs:
      n: {type: integer, min: 0, max: 9}
    rolls: {check: d6}
    outputs:
      outcome: "'hit' if check > n else 'miss'"
    examples:
      # expect unknown-name: did you mean `miss`
      - {given: {n: 0}, odds: {outcome: {mis: 0}}}
