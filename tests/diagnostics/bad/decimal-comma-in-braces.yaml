title: T
tables:
  things:
    title: Things
    columns:
      cost: {type: integer}
    rows:
      - {id: rope, name: Rope, cost: 1}
      # expect comma-in-braces: decimals with a point
      - {id: axe, name: Axe, cost: 2,5}
