title: T
tables:
  things:
    title: Things
    columns:
      # expect formula-cycle: needs itself
      one: {formula: row.two}
      two: {formula: row.one}
    rows:
      - {id: rope, name: Rope}
