title: T
tables:
  things:
    title: Things
    columns:
      cost: {type: integer}
    rows:
      - {id: rope, name: Rope, cost: 1}
      # expect bad-value: decimal mark or could separate thousands
      - {id: axe, name: Axe, cost: '1,500'}
