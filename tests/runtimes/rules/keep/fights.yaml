title: Fights
source: {title: The Keep, page: 4}
constants:
  top_level: 20
  ranks: [1, 3, 5]
functions:
  modifier(score): (score - 10) // 2
tables:
  weapons:
    title: Weapons
    source: {title: The Keep, page: 9}
    columns:
      harm: {type: integer}
      weight: {type: number}
      blade: {type: boolean}
    rows:
      - id: axe
        name: Axe
        harm: 4
        weight: 3
        blade: true
        notes: [{kind: erratum, column: harm, printed: "40", text: Axes are misprinted.}]
      - {id: club, name: Club, harm: 0, weight: 0, blade: false, notes: [{kind: gap, text: Clubs have no figures.}]}
      - {id: knife, name: Knife, harm: 1, weight: 0.5, blade: true}
  moves:
    title: Moves
    columns:
      bonus: {type: integer}
    rows:
      - {id: charge, name: Charge, bonus: 2, notes: [{kind: assumption, text: Charges need room.}]}
  paces:
    title: Paces
    columns:
      strides: {type: range}
    rows:
      - {id: slow, name: Slow, strides: 0-9}
      - {id: brisk, name: Brisk, strides: 10-20, notes: [{kind: assumption, text: Brisk is our word.}]}
calculators:
  strike:
    title: Strike
    inputs:
      might: {type: integer, min: 1, max: 5}
      weapon: {type: row, table: weapons}
      armour: {type: integer, min: 0, max: 9, default: 0}
      charging: {type: boolean, default: false}
      blow: {type: choice, options: [full, glancing-blow], default: full}
    values:
      raw: {label: Raw damage, formula: "might * 2 + weapon.harm + (moves['charge'].bonus if charging else 0)"}
    outputs:
      damage: {unit: HP, formula: "ceil(raw / 2) if blow == 'glancing-blow' else max(0, raw - armour)"}
    notes:
      - {kind: assumption, text: Armour heals nobody., when: armour > raw}
  pack:
    title: Pack
    inputs:
      carried: {type: list, of: row, table: weapons, max_items: 5}
      strides: {type: integer, min: 0, max: 20}
    outputs:
      load: sum(item.weight for item in carried)
      blades: count(item.blade for item in carried)
      heavy: {label: Anything heavy, formula: any(item.weight > 2 for item in carried)}
      pace: paces.at(strides)
  leap:
    title: Leap
    inputs:
      might: {type: integer, min: 1, max: 5}
      lucky: {type: boolean, default: false}
    rolls:
      die: d20
      luck: dice(1 if lucky else 0, 4)
    outputs:
      clears: {label: Clears it, formula: die + might + luck >= 10}
  wounds:
    title: Wounds
    inputs:
      might: {type: integer, min: 1, max: 5}
      hp: {label: HP, type: integer, min: 0, max: 20, default: 20}
      scars: {type: integer, min: 0, max: 5, default: 0}
    values:
      hit: {label: Damage, unit: HP, formula: "strike(might=might, weapon='knife').damage"}
    outputs:
      hp_after: {label: HP after, formula: "max(0, hp - hit)", feeds: hp}
      scars_after:
        formula: min(5, scars + 1) if hp_after == 0 and moves['charge'].bonus > 0 else scars
        feeds: scars
  sums:
    title: Sums
    inputs:
      a: {type: integer, min: -9, max: 9}
      b: {type: integer, min: -9, max: 9}
    outputs:
      grouped: a - (b + 1)
      shared: (a + b) / 3
      left_over: a % 4
      higher: max(a, b)
      clamped: clamp(a * 2, 0, 10)
      apart: abs(b - a)
      reach: {formula: b + 3, unit: squares}
      nothing: a * 0
  hero:
    title: Hero
    inputs:
      level: {type: integer, min: 1, max: 20}
      might: {type: integer, min: 3, max: 18}
    outputs:
      to_go: top_level - level
      bonus: modifier(might) + 1
      renown: 3 * 2 ** (level - 1)
      rank: count(least <= level for least in ranks)
      finished: level >= top_level
