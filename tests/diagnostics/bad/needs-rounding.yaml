title: T
tables:
  things:
    title: Things
    columns:
      roll: {type: range}
      cost: {type: integer}
    rows:
      - {id: low, name: Low, roll: 1-3, cost: 1}
      - {id: high, name: High, roll: 4-6, cost: 2}
calculators:
  sums:
    title: Sums
    inputs:
      n: {type: integer, min: 0, max: 9}
    outputs:
      # expect needs-rounding: floor(
      answer: things.at(n / 2).cost
