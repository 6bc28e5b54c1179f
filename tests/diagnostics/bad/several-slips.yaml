title: T
tables:
  things:
    title: Things
    columns:
      cost: {type: integer}
      roll: {type: range}
    rows:
      # expect bad-value: not a number
      - {id: rope, name: Rope, cost: cheap, roll: 1}
      # expect broken-link: leads nowhere
      - {id: axe, name: Axe, cost: 2, roll: 2, text: 'See [[nothing]].'}
calculators:
  sums:
    title: Sums
    inputs:
      n: {type: integer, min: 0, max: 9}
    outputs:
      # expect unknown-name: `m`
      answer: n + m
  other:
    title: Other
    outputs: {one: 1}
    examples:
      # expect example-failed: comes to 1, not 2
      - {given: {}, expect: {one: 2}}
