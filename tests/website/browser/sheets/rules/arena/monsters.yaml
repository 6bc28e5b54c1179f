title: Monsters
tables:
  builds:
    title: Builds
    columns: {armour: {type: integer}}
    rows:
      - {id: soft, name: Soft, armour: 0}
      - {id: plated, name: Plated, armour: 3}
  loot:
    title: Loot
    columns: {roll: {type: range}, gold: {type: integer}}
    rows: [{id: purse, name: Purse, roll: 1-19, gold: 1}]
    gaps: [{roll: 20+, text: The book is silent.}]
calculators:
  monster:
    title: Monster builder
    inputs:
      level: {type: integer, min: 1, max: 20, default: 1}
      armour: {type: integer, min: 0, max: 5, default: 0}
    outputs:
      hit_points: 10 + 5 * level
    presets: {table: builds, inputs: {armour: row.armour}}
    examples:
      - {title: Dragon, given: {level: 20, armour: 5}, expect: {hit_points: 110}}
    sheet:
      noun: Monster
      starts:
        fighter: {hp: hit_points, max_hp: hit_points, armour: armour, side: foes}
  find:
    title: Find
    rolls: {luck: d20}
    outputs: {gold: loot.at(luck).gold}
  check:
    title: Check
    rolls: {first: d10, second: d8}
    outputs:
      success: first + second + 2 >= 13
      harm: 0 if first > 5 else second
