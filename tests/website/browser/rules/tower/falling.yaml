title: Falling
formerly: [drops/long]
source: {page: 12}
text: |
  A fall hurts by its height. Landing on [[surfaces/water]] helps.
  - Those who are [[knacks/winged]] do not fall.
  - Nor does anyone lying down.
tables:
  surfaces:
    title: Surfaces
    columns:
      factor: {type: number, label: Damage factor, prefix: ×}
      secret: {type: integer, hidden: true, default: 987}
    rows:
      - {id: stone, name: Stone, factor: 1}
      - id: water
        name: Water
        formerly: [pond]
        factor: 0.1
        text: Deep enough to dive in.
        aliases: [lake]
        source: {page: 13}
        notes: [{kind: erratum, column: factor, printed: 10, text: The decimal point is missing.}]
      - id: lava
        name: Lava
        factor: 2
        notes: [{kind: gap, text: The book never says how hot it is.}]
  fall_heights:
    title: Heights
    columns:
      feet: {type: range}
      base: {type: integer}
    rows:
      - {id: low, name: Low, feet: 0-9, base: 0}
      - {id: high, name: High, feet: 10-49, base: 30}
      - {id: deadly, name: Deadly, feet: 50-400, base: 70}
    gaps:
      - {feet: 401+, text: The book stops at 400 feet.}
    notes: [{kind: supplement, credit: The Almanac, text: The top band is from elsewhere.}]
calculators:
  fall:
    title: Falling damage
    inputs:
      feet: {type: integer, min: 0, max: 500}
      surface: {type: row, table: surfaces, default: stone}
      braced: {type: boolean, default: false}
    values:
      raw: ceil(fall_heights.at(feet).base * surface.factor)
    outputs:
      damage: floor(raw / 2) if braced else raw
      height: fall_heights.at(feet)
    examples:
      - {title: A trip, given: {feet: 5}, expect: {damage: 0}}
      - {title: A dive, given: {feet: 20, surface: water}, expect: {damage: 3}}
      - {given: {feet: 450}, raises: NotInSource}
  leap:
    title: Leap
    inputs:
      level: {type: integer, min: 1, max: 50, default: 1, remember: level}
      bonus: {type: integer, min: -5, max: 5, default: 0, signed: true}
      die: {type: integer, options: [6, 8, 10], default: 6, prefix: d}
      start: {type: choice, options: [standing, running], default: standing}
      run_up: {type: integer, min: 0, max: 9, default: 0, shown_for: {start: [running]}}
    rolls:
      roll: dice(1, die)
    outputs:
      reach: level + bonus + run_up
      lands: roll + reach >= 6
    warnings:
      - {when: roll == 1, message: A stumble.}
procedures:
  climbing:
    title: Climbing
    steps:
      - {id: reach, name: Reach for a hold}
      - id: grip
        name: Does it hold?
        branches: [{label: "Yes", to: top}, {label: "No", to: drop}]
      - {id: drop, name: Fall, text: "Work out the [[fall]].", next: reach}
      - {id: top, name: At the top, end: true}
