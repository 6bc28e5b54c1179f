title: T
tables:
  things:
    title: Things
    columns:
      roll: {type: range}
    rows:
      - {id: high, name: High, roll: 4-6}
      # expect die-coverage: lowest roll of d6 is 1
      - {id: low, name: Low, roll: 2-3}
    die: d6
