title: T
tables:
  things:
    title: Things
    columns:
      # expect bad-name: call it `level_5`
      5: {type: integer}
    rows:
      - {id: rope, name: Rope, 5: 1}
