title: T
tables:
  things:
    title: Things
    columns:
      cost: {type: integer}
    rows:
      - {id: rope, name: Rope, cost: 1}
      # expect bad-value: write `axe`
      - {id: "axe\n", name: Axe, cost: 2}
