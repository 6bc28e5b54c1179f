title: T
tables:
  things:
    title: Things
    columns:
      # expect bad-value: did you mean `integer`?
      cost: {type: intger}
    rows:
      - {id: rope, name: Rope, cost: 1}
