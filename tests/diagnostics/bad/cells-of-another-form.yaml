title: T
tables:
  things:
    title: Things
    columns:
      roll: {type: range, optional: true}
      harm: {type: dice, optional: true}
      pace: {type: number, optional: true}
    rows:
      # expect bad-value: write a range as 3-9
      - {id: a, name: A, roll: [3, 9]}
      # expect bad-value: leave it out
      - {id: b, name: B, harm: —}
      # expect bad-value: write digits alone
      - {id: c, name: C, pace: 2 3/2}
      # expect broken-link: did you mean `[[things/a]]`
      - {id: d, name: D, text: "See [[Things/A]]."}
