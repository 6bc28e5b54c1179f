title: T
tables:
  things:
    title: Things
    rows:
      - {id: rope, name: Rope}
      - {id: hook, name: Hook}
calculators:
  sums:
    title: Sums
    inputs:
      n: {type: integer, min: 0, max: 9}
    outputs:
      # expect bad-value: roll them under `rolls`
      harm: n + d6
      # expect bad-call: roll on it under `rolls`
      find: things.roll()
