title: Topic
tables:
  finds:
    title: Finds
    die: d10
    columns: {roll: {type: range}}
    rows:
      - {id: dust, name: Dust, roll: 1-2}
      # expect comma-in-braces: a range with a dash (3-9)
      - {id: coins, name: Coins, roll: 3,9}
      - {id: gem, name: Gem, roll: 10}
calculators:
  find:
    title: Find
    inputs:
      # expect comma-in-braces: thousands with nothing
      purse: {type: integer, min: 5, max: 1,000}
    outputs: {found: purse}
