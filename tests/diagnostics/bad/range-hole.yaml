title: T
tables:
  things:
    title: Things
    columns:
      roll: {type: range}
    rows:
      - {id: low, name: Low, roll: 1-3}
      # expect range-hole: no row holds 4-5
      - {id: high, name: High, roll: 6-8}
