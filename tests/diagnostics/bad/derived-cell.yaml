title: T
tables:
  things:
    title: Things
    columns:
      cost: {type: integer}
      # expect formula-failed: for the row `free`
      each: {formula: 10 / row.cost}
    rows:
      - {id: rope, name: Rope, cost: 1}
      - {id: free, name: Free, cost: 0}
