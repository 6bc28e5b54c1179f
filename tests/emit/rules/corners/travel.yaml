title: Travel
tables:
  climates:
    title: Climates
    columns:
      celsius: {type: range}
      fahrenheit: {type: range}
      weight: {type: number}
      harm: {type: dice, optional: true}
      fit: {type: boolean, default: true}
      worst: {formula: None if row.harm is None else row.harm.high}
    rows:
      - id: cold
        name: Cold
        formerly: [chilly]
        celsius: ..0
        fahrenheit: ..32
        weight: 9
        harm: 2d6+1
        notes:
          - {kind: erratum, column: weight, printed: 90, text: On the cold weight.}
          - {kind: assumption, column: fit, text: On a column that no formula reads.}
      - {id: mild, name: Mild, celsius: 1-29, fahrenheit: 33-85, weight: 2}
      - {id: hot, name: Hot, celsius: 30+, fahrenheit: 86+, weight: 1/3, harm: d4, fit: false}
  kits:
    title: Kits
    columns:
      suits: {type: reference, table: climates}
    rows:
      - {id: winter, name: Winter, suits: {row: cold, with: ["never [[climates/hot]]"]}}
calculators:
  pack:
    title: Pack
    notes:
      - {kind: assumption, text: Always.}
      - {kind: assumption, text: When heavy., when: weight > 5}
    inputs:
      climate: {type: row, table: climates, where: {fit: true}}
      share: {type: number, min: 0, max: 1, step: 0.1, default: 1}
      extras: {type: list, of: choice, options: [rope, tent], unique: true, max_items: 2}
      limit: {type: integer, min: 1, max: 3, optional: true}
      die: {type: integer, options: [6, 8], default: 6, prefix: d}
    requires:
      - {that: "'tent' not in extras", gap: true, message: The book has no word on tents.}
    values:
      full: climate.weight * share + len(extras)
    outputs:
      weight: {formula: "full if limit is None else min(full, limit)", unit: kg, signed: true}
      spare: limit if share > 0.5 else share
      gear: dice(len(extras), die, -1)
      same: climate.harm == dice(2, 6, 1)
    presets:
      table: kits
      inputs: {climate: row.suits.row, extras: "['rope']"}
  trek:
    title: Trek
    inputs:
      temperature: {type: integer, min: -40, max: 29}
      scale: {type: choice, options: [celsius, fahrenheit], default: celsius}
    values:
      packed: pack(climate=climates.at(temperature, by=scale), share=1)
      kit: kits['winter'].suits
    outputs:
      load: packed.weight / 3
      settled: 2 != 3  # mypy would object, in the function and in its working
      others: "[one for one in climates if one != kit.row and temperature not in one.celsius]"
      words: "f'{kit} {kit.row.celsius} {others} {load} {load > 1}'"
