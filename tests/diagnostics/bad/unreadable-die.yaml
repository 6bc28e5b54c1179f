title: T
tables:
  things:
    title: Things
    # expect bad-value: not a roll of dice
    die: 100
    columns:
      roll: {type: range}
    rows:
      - {id: low, name: Low, roll: 01-95}
      - {id: high, name: High, roll: 96-00}
