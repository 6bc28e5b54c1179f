title: T
tables:
  things:
    title: Things
    columns:
      cost: {type: integer}
    rows:
      - {id: rope, name: Rope, cost: 1}
      # expect bad-value: not a whole number
      - {id: axe, name: Axe, cost: 2.5}
