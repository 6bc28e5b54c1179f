title: Carriers
tables:
  gear:
    title: Gear
    layout: cards
    columns:
      weight: {type: number}
      rare: {type: boolean, default: false}
      slots: {type: list, of: integer}
      shares: {type: list, of: number}
      lit: {type: list, of: boolean}
      marks: {type: list, of: text}
      seasons: {type: list, of: choice, options: [summer, winter]}
      sparks: {type: list, of: dice}
      good_on: {type: list, of: row, table: roads}
    matrix: {column: good_on, title: Gear by road}
    rows:
      - {id: rope, name: Rope, weight: 1.5, slots: [1, 2], shares: [1/3, 0.25], good_on: [pass, bog]}
      - {id: lamp, name: Lamp, weight: 1, lit: [true, false], sparks: [d4, 2d6], seasons: [winter], good_on: [track]}
      - {id: length, name: Length of chain, weight: 4, marks: [iron, "*old*"]}
      - {id: 7, name: Seventh key, weight: 0.1, rare: true}
  callings:
    title: Callings
    columns:
      kit: {type: list, of: reference, table: gear, backlink: Carried by}
      badge: {type: reference, table: gear, optional: true}
      extra: {type: pick, table: gear, optional: true}
      load:
        formula: >-
          sum(item.row.weight for item in row.kit)
          + (0 if row.extra is None else row.extra.choose * max(option.weight for option in row.extra.options))
      kit_names: {formula: "[item.name for item in row.kit if len(item.parameters) > 0]"}
    rows:
      - {id: porter, name: Porter, kit: [rope, length], extra: {choose: 1, from: [rope, lamp]}}
      - {id: warden, name: Warden, kit: [{row: lamp, with: [blue, "[[roads/bog]]"], name: Marsh light}], badge: rope}
calculators:
  pack:
    title: Pack
    inputs:
      items: {type: list, of: row, table: gear, where: {rare: false}, max_items: 4}
    outputs:
      weight: sum(item.weight for item in items)
      heaviest: max([item.weight for item in items], default=0)
      kinds: unique(items)
    presets:
      table: callings
      inputs: {items: "[item.row for item in row.kit if not item.row.rare]"}
  stamina:
    title: Stamina
    inputs:
      vigour: {type: integer, min: 0, max: 30, default: 20}
      burns: {type: integer, min: 0, max: 9, default: 0}
      event: {type: choice, options: [strain, stumble], default: strain}
      effort: {type: integer, min: 0, max: 9, default: 3, shown_for: {event: [strain]}}
    rolls:
      bruise:
        dice: d4
        label: Bruise
        text: From a fall.
        unit: hp
        prefix: "~"
        signed: false
        empty: not rolled
        group: Dice
        shown_for: {event: [stumble]}
    requires:
      - {that: vigour > 0, input: vigour, message: A spent carrier can do nothing.}
    outputs:
      vigour_left: {formula: "max(0, vigour - (effort if event == 'strain' else bruise))", feeds: vigour}
      burns_now: {formula: "min(9, burns + 1)", feeds: burns}
      state: "'spent' if vigour_left == 0 else 'walking'"
