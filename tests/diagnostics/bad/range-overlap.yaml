title: T
tables:
  things:
    title: Things
    columns:
      roll: {type: range}
    rows:
      - {id: low, name: Low, roll: 1-3}
      # expect range-overlap: both hold 3
      - {id: high, name: High, roll: 3-6}
