title: Travel
source: {page: 106}
text: The more threatening the land, the larger the die that the group rolls to cross it.
tables:
  threat_levels:
    title: Threat levels
    name_label: Threat
    text_label: Such as
    columns:
      die: {type: dice, label: Travel roll}
    rows:
      - {id: minimal, name: Minimal, die: d6, text: "A village, a city or anywhere under guard."}
      - {id: low, name: Low, die: d8, text: "Prairie, countryside or a patrolled road."}
      - {id: medium, name: Medium, die: d10, text: "Forest, hill country or a river."}
      - {id: high, name: High, die: d12, text: "A vast forest, a mountain range, the open sea or a swamp."}
      - {id: very-high, name: Very High, die: d20, text: "Desert, frozen waste, jungle or a volcano."}

  travel_outcomes:
    title: Travel outcomes
    name_label: The group meets
    columns:
      roll: {type: range, label: Roll}
    rows:
      - {id: discovery, name: Discovery, roll: 1}
      - {id: none, name: Nothing of note, roll: 2-5}
      - {id: danger, name: Danger, roll: 6+}

calculators:
  travel:
    title: Travel roll
    text: Roll the die of the area's [[threat_levels|threat level]] for a [[travel_outcomes/discovery|discovery]] or a [[travel_outcomes/danger|danger]].
    inputs:
      threat: {type: row, table: threat_levels, label: Threat level}
    rolls:
      roll: {dice: threat.die, label: Roll}
    outputs:
      outcome: {formula: travel_outcomes.at(roll).id, label: Outcome}
    examples:
      - title: Mountains
        given: {threat: high}
        odds: {outcome: {discovery: 1/12, none: 1/3, danger: 7/12}}
      - title: A village
        given: {threat: minimal}
        odds: {outcome: {discovery: 1/6, none: 2/3, danger: 1/6}}
      - title: Desert, rolled 5
        given: {threat: very-high, roll: 5}
        expect: {outcome: none}
      - title: A 7 on a d6
        given: {threat: minimal, roll: 7}
        raises: BadInput
