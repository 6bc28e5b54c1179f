title: T
tables:
  things:
    title: Things
    columns:
      cost: {type: integer}
    rows:
      - {id: rope, name: Rope, cost: 1}
      # expect yaml-syntax: space
      - {id: axe, name: Axe, cost:2}
