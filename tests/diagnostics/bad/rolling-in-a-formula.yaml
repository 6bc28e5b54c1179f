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
      # expect unknown-name: roll dice under `rolls`
      harm: n + d6
      # expect bad-call: put the dice under `rolls`
      find: things.roll()
