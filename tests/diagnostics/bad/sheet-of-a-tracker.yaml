title: T
calculators:
  fight:
    title: Fight
    inputs:
      event: {type: choice, options: [hit, rest], default: hit}
      damage: {type: integer, min: 0, max: 9, default: 1}
      hp: {type: integer, min: 0, max: 9, default: 9}
      sides: {type: list, of: choice, options: [us, them]}
    values:
      taken: damage * 2
    outputs:
      left: {formula: "max(0, hp - taken)", feeds: hp}
    sheet:
      # expect unknown-name: did you mean `damage`
      figures: [damge]
      # expect bad-value: `taken` depends on `damage`, which belongs to the event
      shows: [hp, taken]
      # expect bad-value: `damage` belongs to the event
      maxima: {hp: damage + 1}
      # expect unknown-name: not a figure that is a choice or a row
      group_by: hp
      # expect type-mismatch: each item of `sides`
      gathers: {sides: hp}
      # expect unknown-name: not an input of the event
      asks: [hp]
      log:
        # expect unknown-name: braces hold one name
        hit: Took {damage * 2 + hp}
        # expect unknown-name: did you mean `rest`
        rests: Rested
        # expect formula-syntax: no partner
        rest: Rested {hp
