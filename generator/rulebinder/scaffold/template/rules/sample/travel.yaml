title: Travel
text: Roll once for each day on the road.
tables:
  encounters:
    title: Encounters
    die: d6
    columns:
      roll: {type: range}
      armed_with: {type: row, table: weapons, optional: true}
    rows:
      - {id: quiet, name: A quiet road, roll: 1-3}
      - {id: pedlar, name: A pedlar, roll: 4-5, text: "Sells any of the [[weapons]]."}
      - {id: bandits, name: Bandits, roll: 6, armed_with: sword}
calculators:
  journey:
    title: A day's journey
    rolls:
      roll: d6
    outputs:
      meets: encounters.at(roll)
    examples:
      - {given: {roll: 6}, expect: {meets: bandits}}
      - {odds: {meets: {quiet: 1/2, pedlar: 1/3, bandits: 1/6}}}
