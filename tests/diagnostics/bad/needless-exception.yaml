title: T
tables:
  things:
    title: Things
    columns:
      cost: {type: integer}
    rows:
      - {id: rope, name: Rope, cost: 1}
    checks:
      # expect check-failed: `rope` passes this check
      - {that: row.cost < 5, message: Dear., except: [rope]}
