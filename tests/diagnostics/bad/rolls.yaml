title: T
tables:
  plain:
    title: Plain
    rows: [{id: rope, name: Rope}]
  bell:
    title: Bell
    die: 2d6
    columns: {roll: {type: range}, harm: {type: dice}}
    rows: [{id: ring, name: Ring, roll: 2-12, harm: d6!}]
calculators:
  slips:
    title: Slips
    inputs:
      n: {type: integer, min: 0, max: 9}
      share: {type: number, min: 0, max: 2}
    rolls:
      # expect bad-value: should come at character
      misspelt: 4d6kq3
      # expect unknown-name: did you mean `share`
      hole: (shar)d6
      # expect needs-rounding: round it
      half: (share)d6
      # expect bad-value: every face would explode
      endless: d6!>=1
      # expect type-mismatch: only be added
      divided: 2d6 / 2
      # expect formula-syntax: brackets of its own
      glued: max(n, 1)d6
      # expect limit: 1,000 dice
      many: (n * 500)d6!
      # expect bad-value: nothing added
      bonus: {pool: 3d6+1}
      # expect bad-value: not both
      both: {dice: d6, pool: d6}
      # expect missing-key: does not say what is rolled
      bare: {label: Bare}
      # expect bad-value: goes with `table`
      stray: {pool: 3d6, count: 2}
      # expect bad-value: has no die
      no_die: {table: plain}
      # expect bad-value: no deck of cards
      no_deck: {table: bell, count: 2, put_back: false}
      kept: {pool: 4d6kh3}
      # expect bad-value: cannot be pushed
      not_pushed: {push: kept, again: face < 3}
      faces: {pool: 3d6}
      # expect missing-key: no `again`
      half_pushed: {push: faces}
      # expect unknown-name: did you mean `faces`
      lost: {push: facs, again: face < 3}
      # expect formula-cycle: needs itself
      circle: (circle)d6
      # expect digit-dice: `format: 2`
      old: d66
    outputs:
      # expect type-mismatch: only plain dice
      sides: bell['ring'].harm.sides
      # expect type-mismatch: `sum(faces)`
      total: faces + 1
