title: T
tables:
  things:
    title: Things
    columns:
      cost: {type: integer}
      bonus: {type: integer, optional: true}
    rows:
      - {id: rope, name: Rope, cost: 1}
calculators:
  # expect duplicate-name: already names a table
  things:
    title: Things
    outputs: {one: 1}
