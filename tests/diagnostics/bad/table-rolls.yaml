# format: 2
title: Rolls
text: |
  # expect unknown-name: did you mean `gems`
  Take [[roll:gemz]].

  # expect unknown-name: `[[roll:2d4]] wolves`
  Meet [[roll:2d4 wolves]].

  # expect bad-roll: not a roll of dice
  Lose [[roll:2d]].

  # expect bad-roll: write `[[prices]]`
  Pay [[roll:prices]].

  # expect bad-roll: is no chance
  Perhaps [[roll:7 in 6 chance of rain]].

  # expect unknown-name: no table `nowhere`
  Perhaps [[roll:10% chance of [[roll:nowhere]] at dusk]].

  # expect bad-roll: `beasts.coast`
  See [[roll:beasts]].

  # expect unknown-name: did you mean `hills`
  See [[roll:beasts.hils]].

  # expect limit: fewer or smaller
  Count [[roll:5000d6]].
tables:
  prices:
    title: Prices
    # expect unknown-key: only a table with a `die`
    modifier: {max: 2}
    rows: [{id: rope, name: Rope}]
  gems:
    title: Gems
    die: d2
    columns: {roll: {type: range}}
    rows:
      - {id: jet, name: Jet, roll: 1}
      # expect bad-roll: can give only 1
      - {id: more, name: More, roll: 2, text: "[[roll:2 different gems]]"}
  beasts:
    title: Beasts
    die: d2
    columns: {coast: {type: range}, hills: {type: range}}
    rows: [{id: gull, name: Gull, coast: 1-2, hills: 1-2}]
  doorway:
    title: It only leads into the loop
    die: d2
    columns: {roll: {type: range}}
    rows: [{id: in, name: In, roll: 1-2, text: "[[roll:hall]]"}]
  hall:
    title: Hall
    die: d2
    columns: {roll: {type: range, optional: true}}
    rows:
      # expect endless-roll: hall → stair → hall
      - {id: up, name: Up, roll: 1-2, text: "[[roll:gems]] and [[roll:stair]]"}
      - {id: out, name: A way out that is never rolled}
  stair:
    title: Stair
    die: d2
    columns: {roll: {type: range}}
    rows:
      - {id: down, name: Down, roll: 1, text: "[[roll:d4 hall]]"}
      - {id: round, name: Round, roll: 2, text: "[[roll:50% chance of [[roll:hall]], else [[roll:stair]]]]"}
  pit:
    title: The modifier keeps the way out of reach
    die: d2
    columns: {roll: {type: range}}
    rows:
      - {id: floor, name: Floor, roll: 1}
      # expect endless-roll: pit → pit
      - {id: fall, name: Fall, roll: 2, text: "[[roll:pit + 1]]"}
  depths:
    title: Depths
    die: d4
    modifier: {max: 1}
    columns: {roll: {type: range}}
    rows:
      - {id: near, name: Near, roll: 1-4}
      # expect die-coverage: `modifier: {max: 2}`
      - {id: far, name: Far, roll: 5-6}
calculators:
  meet:
    title: Meet
    rolls:
      # expect bad-value: by='coast'
      beast: {table: beasts}
    outputs: {met: beast}
