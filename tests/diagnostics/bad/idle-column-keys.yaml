title: T
tables:
  things:
    title: T
    columns:
      # expect unknown-key: `backlink` does not go with the type `integer`
      cost: {type: integer, backlink: Costs}
      # expect unknown-key: `backlink` does not go with `formula`
      same: {formula: row, backlink: Same}
      # expect unknown-key: `default` does not go with `formula`
      twice: {formula: 2 * row.cost, default: 1}
    rows:
      - {id: rope, name: Rope, cost: 1}
