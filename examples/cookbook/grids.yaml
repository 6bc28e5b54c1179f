title: Grids
tables:
  attack_matrix:
    title: Attack matrix
    text: The least that a d20 must show to hit.
    grid:
      down: Level
      across: Armour
      heads:  [8-9, 6-7, 4-5, 2-3, 0-1, -3..-1]
      rows:
        1-3:  [ 11,  13,  15,  17,  19,     20]
        4-6:  [  9,  11,  13,  15,  17,     19]
        7-9:  [  6,   8,  10,  12,  14,     17]
        10+:  [  4,   6,   8,  10,  12,     15]
calculators:
  matrix_attack:
    title: Attack on the matrix
    inputs:
      level: {type: integer, min: 1, max: 20}
      armour: {type: integer, min: -3, max: 9}
    rolls: {roll: d20}
    outputs:
      needed: attack_matrix.cell(level, armour)
      hits: roll >= needed
    examples:
      - {given: {level: 5, armour: 4, roll: 12}, expect: {needed: 13, hits: false}}
      - {given: {level: 12, armour: -2}, odds: {hits: {true: 30%}}}
