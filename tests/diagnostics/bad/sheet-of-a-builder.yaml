title: T
calculators:
  maker:
    title: Maker
    inputs:
      level: {type: integer, min: 1, max: 9, default: 1}
    outputs:
      points: level * 2
      strong: level > 5
    sheet:
      # expect bad-value: is for trackers
      asks: [level]
      starts:
        # expect unknown-name: did you mean `fight`
        fihgt: {hp: points}
        # expect bad-value: keeps no sheets
        plain: {}
        fight:
          # expect type-mismatch: `strong` is true or false
          hp: strong
          # expect unknown-name: not one of the figures
          damage: points
          # expect unknown-name: did you mean `points`
          max_hp: pionts
          # expect bad-value: does not allow 100
          max_mp: 100
  plain:
    title: Plain
    outputs: {one: 1}
  fight:
    title: Fight
    inputs:
      damage: {type: integer, min: 0, max: 9, default: 1}
      hp: {type: integer, min: 0, max: 99, default: 9}
      max_hp: {type: integer, min: 0, max: 99, default: 9}
      max_mp: {type: integer, min: 0, max: 99, default: 9}
    outputs:
      left: {formula: "max(0, hp - damage)", feeds: hp}
