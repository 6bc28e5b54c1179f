title: T
tables:
  things:
    title: Things
    columns:
      cost: {type: integer}
    rows:
      - {id: rope, name: Rope, cost: 1}
      # expect duplicate-id: already has the id `rope`
      - {id: rope, name: Long rope, cost: 2}
