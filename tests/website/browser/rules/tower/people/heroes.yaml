title: Heroes
source: {section: Making a hero}
tables:
  knacks:
    title: Knacks
    layout: cards
    columns:
      cost: {type: number}
      rare: {type: boolean, default: false}
    rows:
      - {id: nimble, name: Nimble, cost: 1.5, text: You land on your feet.}
      - {id: tough, name: Tough, cost: 1.5}
      - {id: winged, name: Winged, cost: 2, rare: true}
      - {id: afraid, name: Afraid, cost: -1}
      - {id: bold, name: Bold, cost: 1}
      - {id: calm, name: Calm, cost: 1}
      - {id: deft, name: Deft, cost: 1}
      - {id: eager, name: Eager, cost: 1}
      - {id: fey, name: Fey, cost: 10, rare: true}
      - {id: grim, name: Grim, cost: -1}
      - {id: hale, name: Hale, cost: 2}
      - {id: iron, name: Iron, cost: 2, rare: true}
  kin:
    title: Kin
    matrix: {column: best, title: Who has what}
    columns:
      knacks: {type: list, of: reference, table: knacks, backlink: Kin that have it}
      best: {type: list, of: row, table: knacks, hidden: true}
      extra: {type: pick, table: knacks, optional: true}
    rows:
      - {id: cat, name: Cat, knacks: [nimble], extra: {choose: 1, from: [nimble, tough]}}
      - {id: moth, name: Moth, best: [winged, afraid], knacks: [winged, {row: afraid, with: ["[[surfaces/water]]", fire]}]}
  floors:
    title: Floors
    columns:
      stairs: {type: integer, optional: true}
      windows: {type: integer, default: 1}
      doors: {type: integer, default: 1}
      chimneys: {type: integer, default: 1}
      staircases: {type: integer, default: 1}
      battlements: {type: integer, default: 1}
    rows:
      - {id: cellar, name: Cellar}
      - {id: hall, name: Hall, stairs: 9}
      - {id: kitchen, name: Kitchen, stairs: 100}
      - {id: library, name: Library, stairs: 20}
      - {id: armoury, name: Armoury, stairs: 21}
      - {id: chapel, name: Chapel, stairs: 22}
      - {id: study, name: Study, stairs: 23}
      - {id: loft, name: Loft, stairs: 24}
      - {id: aviary, name: Aviary, stairs: 25}
      - {id: belfry, name: Belfry, stairs: 26}
      - {id: roof, name: Roof, stairs: 27}
      - {id: spire, name: Spire, stairs: 28}
calculators:
  hero:
    title: Hero builder
    inputs:
      level: {type: integer, min: 1, max: 20, default: 1, remember: level}
      chosen: {type: list, of: row, table: knacks, label: Knacks}
      perches: {type: list, of: row, table: surfaces, unique: true}
      home: {type: row, table: floors, optional: true}
    outputs:
      total: {formula: sum(knack.cost for knack in chosen), unit: points, group: Budget}
      left: {formula: level + 2 - total, group: Budget}
      places: perches
    warnings:
      - {when: total > 3, message: "That is {total - 3} over the budget."}
    presets:
      table: kin
      inputs: {chosen: "[knack.row for knack in row.knacks]"}
  tumble:
    title: Tumble downstairs
    inputs:
      health: {type: integer, min: 0, max: 99}
      flights: {type: integer, min: 1, max: 5, default: 1}
    rolls:
      bruises: dice(flights, 4)
    requires:
      - {that: health > 0, input: health, message: Someone who is out cannot tumble.}
    outputs:
      health_left: {formula: "max(0, health - bruises)", feeds: health}
      state: "'out' if health_left == 0 else 'up'"
    examples:
      - {given: {health: 9, bruises: 4}, expect: {health_left: 5}}
