title: T
tables:
  things:
    title: Things
    columns:
      cost: {type: integer}
    rows:
      - {id: rope, name: Rope, cost: 1}
      # expect unknown-key: has no column `7`
      - {id: axe, name: Axe, cost: 2, 7: 3}
