title: T
tables:
  things:
    title: Things
    columns:
      cost: {type: integer}
    rows:
      - {id: rope, name: Rope, cost: 1}
      # expect missing-cell: no value for `cost`
      - {id: axe, name: Axe}
