title: T
tables:
  # expect bad-name: call it `things`
  Things:
    title: Things
    rows: [{id: rope, name: Rope}]
  kits:
    title: Kits
    columns:
      holds: {type: row, table: things}
    rows: [{id: pack, name: Pack, holds: rope}]
  fees:
    title: Fees
    columns:
      # expect bad-name: call it `cost`
      Cost: {type: integer}
      twice: {formula: 2 * row.cost}
    rows: [{id: toll, name: Toll, cost: 1}]
