title: T
# expect bad-value: in the form `{page: 12}`
source: p. 12
# expect bad-value: `- {kind: …, text: …}`
notes: Check this
tables:
  things:
    title: T
    columns:
      cost: {type: integer}
    rows:
      # expect bad-value: `optional: true`
      - {id: rope, name: Rope, cost: —}
      # expect bad-value: `prefix` and `unit`
      - {id: axe, name: Axe, cost: 5 gp}
calculators:
  sums:
    title: T
    inputs:
      thing: {type: row, table: things}
    outputs:
      # expect unknown-name: needs quotes: 'rope'
      tied: thing == rope
