title: T
tables:
  things:
    title: Things
    columns:
      roll: {type: range}
    rows:
      - {id: low, name: Low, roll: 1-3}
      # expect bad-value: only on a d100
      - {id: high, name: High, roll: 04-00}
