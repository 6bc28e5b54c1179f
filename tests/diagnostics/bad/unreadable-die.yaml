title: T
tables:
  things:
    title: Things
    # expect bad-value: write d100
    die: 100
    columns:
      roll: {type: range}
    rows:
      - {id: low, name: Low, roll: 01-95}
      - {id: high, name: High, roll: 96-00}
