title: T
tables:
  things:
    title: Things
    columns:
      cost: {type: integer}
      bonus: {type: integer, optional: true}
    rows:
      - {id: rope, name: Rope, cost: 1}
calculators:
  sums:
    title: Sums
    inputs:
      n: {type: integer, min: 0, max: 9}
    outputs: {answer: n}
    presets:
      table: things
      # expect formula-failed: for the row `rope`
      inputs: {n: row.cost * 50}
