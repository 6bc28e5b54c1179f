title: T
tables:
  things:
    title: Things
    columns:
      cost: {type: integer}
    rows:
      - {id: rope, name: Rope, cost: 1}
      # expect unknown-key: did you mean `cost`?
      - {id: axe, name: Axe, cots: 2}
