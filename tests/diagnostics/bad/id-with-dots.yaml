title: T
tables:
  things:
    title: Things
    columns:
      cost: {type: integer}
    rows:
      - {id: rope, name: Rope, cost: 1}
      # expect bad-value: write `up`
      - {id: ../../up, name: Axe, cost: 2}
