title: Travel
text: |
  # Not a heading
  Roll on [[weather]], then work out the [[journey|day's journey]]. Beware of [[roads/bog]].
  A [link](https://example.org) is text, and so is a back\slash.
aliases: [On the road]
source: {page: 4}
notes:
  - {kind: gap, text: The book has no rules for boats.}
formerly: [journeys]
tables:
  roads:
    title: Roads
    text: What lies underfoot.
    aliases: [Terrain]
    source: {page: 5, section: Roads}
    notes:
      - {kind: supplement, column: toll, credit: A carrier's almanac, text: The tolls come from elsewhere.}
    layout: grid
    name_label: Road
    text_label: Remarks
    columns:
      pace: {type: number, label: Pace, prefix: ×, text: A share of the usual distance.}
      toll: {type: integer, optional: true, unit: cp, empty: free}
      grip: {type: integer, signed: true, default: 0}
      paved: {type: boolean, default: false}
      region: {type: choice, options: [lowland, upland]}
      sign: {type: text, optional: true}
      hazard: {type: dice}
      detour: {type: row, table: roads, optional: true}
      code: {type: integer, hidden: true}
      worst: {type: integer, formula: row.hazard.high}
    checks:
      - {that: len(roads) == 4, message: There are four roads.}
      - {that: row.pace >= 1/2, message: "{row.name} is too slow at {row.pace}.", except: [bog]}
    rows:
      - {id: highway, name: Highway, pace: 1.5, toll: 12, grip: +2, paved: true, region: lowland, hazard: d4, code: 1}
      - {id: track, name: Track, pace: 1, region: lowland, hazard: 2d6+1, code: 2, sign: "To [[roads/pass]] *soon*"}
      - {id: pass, name: Café Pass, pace: 2/3, toll: 3, grip: -1, region: upland, hazard: 3d4-2, code: 3, detour: track}
      - id: bog
        name: Bog
        text: Wet, and __slow__.
        aliases: [marsh]
        source: {title: Fen Tales, page: xii}
        notes:
          - {kind: erratum, column: pace, printed: 10, text: The point was lost in print.}
        formerly: [swamp]
        pace: 0.1
        grip: -3
        region: upland
        hazard: d8
        code: 4
  weather:
    title: Weather
    die: 2d6
    columns:
      roll: {type: range}
      delay: {type: integer}
    rows:
      - {id: storm, name: Storm, roll: 2-4, delay: 6}
      - {id: grey, name: Grey, roll: 5-11, delay: 2}
      - {id: clear, name: Clear, roll: 12, delay: 0}
  omens:
    title: Omens
    die: d100
    columns:
      roll: {type: range}
    rows:
      - {id: crow, name: Crow, roll: 01-95}
      - {id: comet, name: Comet, roll: 96-00}
  cold:
    title: Cold
    columns:
      celsius: {type: range}
      fahrenheit: {type: range}
      oil: {type: integer}
    rows:
      - {id: bitter, name: Bitter, celsius: ..-12, fahrenheit: ..10, oil: 5}
      - {id: chill, name: Chill, celsius: -11..4, fahrenheit: 11-39, oil: 2}
      - {id: mild, name: Mild, celsius: 5-29, fahrenheit: 40-85, oil: 0}
    gaps:
      - {celsius: 30+, fahrenheit: 86+, text: The road is never hot., source: {page: 7}}
calculators:
  journey:
    title: A day's journey
    text: How far the party gets.
    aliases: [march]
    source: {page: 6}
    notes:
      - {kind: assumption, printed: about a day, text: A day is ten hours.}
      - {kind: assumption, when: hurried, text: Hurrying adds a quarter.}
    beside: roads
    inputs:
      road: {type: row, table: roads, default: track, group: The way}
      miles: {type: number, min: 0, max: 40, step: 0.5, default: 20, label: Usual distance, unit: mi., text: On a track.}
      party: {type: integer, min: 1, max: 8, default: 2, remember: party-size}
      hurried: {type: boolean, default: false}
      guide: {type: integer, min: -2, max: 3, optional: true, signed: true, empty: no guide}
      lamp: {type: integer, options: [4, 6, 8], default: 6, prefix: d}
      stops: {type: list, of: choice, options: [inn, shrine, well], max_items: 2, unique: true}
    rolls:
      sky: 2d6
    values:
      today: weather.at(sky)
      hours: {formula: 10 - today.delay - len(stops), type: integer, label: Hours, text: On foot., unit: h}
      haste: {formula: 5/4 if hurried else 1, prefix: ×}
      help: {formula: guide, signed: true, empty: none}
    outputs:
      distance: {formula: miles * road.pace * haste * hours / 10, type: number, label: Distance, unit: mi., group: Way}
      tolls: {formula: None if road.toll is None else road.toll * party, empty: nothing, text: For everyone.}
      footing: {formula: road.grip + (help if help is not None else 0), signed: true}
      light: {formula: lamp, prefix: d}
      sky_seen: today
    warnings:
      - {when: hurried and road == 'bog', message: "Nobody hurries through a {road.name} at {road.pace}."}
    examples:
      - {title: A fine day, given: {sky: 12}, expect: {distance: 20}}
      - {given: {road: bog, hurried: true, sky: 2}, warns: [Nobody hurries]}
      - {given: {}, odds: {sky_seen: {storm: 1/6, grey: 29/36, clear: 1/36}}}
      - {given: {road: river}, raises: UnknownId}
      - {given: {party: 9}, raises: BadInput}
  oil:
    title: Oil for the night
    inputs:
      degrees: {type: integer, min: -40, max: 100}
      scale: {type: choice, options: [celsius, fahrenheit], default: celsius}
      party: {type: integer, min: 1, max: 8, default: 2, remember: party-size}
    values:
      band: cold.at(degrees, by='celsius') if scale == 'celsius' else cold.at(degrees, by='fahrenheit')
    requires:
      - {that: party < 8, gap: true, message: "The book stops short of {party} carriers."}
    outputs:
      flasks: band.oil * party
      floor_of_band: band.celsius.low
      top_of_band: band.celsius.high
      freezing: 0 in band.celsius
    examples:
      - {given: {degrees: 35}, raises: NotInSource}
procedures:
  camping:
    title: Making camp
    text: Do this each night.
    aliases: [bivouac]
    source: {page: 8}
    notes:
      - {kind: assumption, text: The order is ours.}
    steps:
      - id: look
        name: Look for shelter
        text: Check the [[oil]].
        aliases: [scout]
        source: {page: 9}
        notes:
          - {kind: gap, text: The book does not say how long it takes.}
      - id: dry
        name: Is it dry?
        branches: [{label: Dry, to: sleep}, {label: Wet, to: move}]
      - {id: move, name: Move on, next: look}
      - {id: sleep, name: Sleep, text: "After [[camping/look]].", end: true}
