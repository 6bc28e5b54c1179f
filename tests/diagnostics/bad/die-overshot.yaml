title: T
tables:
  things:
    title: Things
    columns:
      roll: {type: range}
    rows:
      - {id: low, name: Low, roll: 1-3}
      # expect die-coverage: highest roll of d6 is 6
      - {id: high, name: High, roll: 4-7}
    die: d6
