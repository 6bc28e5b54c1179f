title: T
tables:
  things:
    title: Things
    columns:
      roll: {type: range}
    rows:
      - {id: low, name: Low, roll: 1-3}
      # expect bad-value: is a date
      - {id: high, name: High, roll: 6-Apr}
