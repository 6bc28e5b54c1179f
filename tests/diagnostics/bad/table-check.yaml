title: T
tables:
  things:
    title: Things
    columns:
      cost: {type: integer}
    rows:
      - {id: rope, name: Rope, cost: 1}
      # expect check-failed: Axe costs 9
      - {id: axe, name: Axe, cost: 9}
    checks: [{that: row.cost < 5, message: "{row.name} costs {row.cost}."}]
