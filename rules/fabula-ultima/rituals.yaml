title: Rituals
source: {page: 118}
text: A Ritual has a [[ritual_potencies|potency]] and an [[ritual_areas|area]]. The two choices are independent.
notes:
  - {kind: erratum, text: Our copy of the GM screen runs these two tables together. They are separate.}
  - {kind: gap, text: "Rituals during a conflict are on page 121, which the GM screen does not reproduce."}
tables:
  ritual_potencies:
    title: Ritual potency
    name_label: Potency
    columns:
      clock: {type: integer, label: Clock}
      mp: {type: integer, label: MP}
      dl: {type: integer, label: DL}
    rows:
      - {id: minor, name: Minor, clock: 4, mp: 20, dl: 7}
      - {id: medium, name: Medium, clock: 6, mp: 30, dl: 10}
      - {id: major, name: Major, clock: 6, mp: 40, dl: 13}
      - {id: extreme, name: Extreme, clock: 8, mp: 50, dl: 16}

  ritual_areas:
    title: Ritual area
    name_label: Area
    columns:
      mp_factor: {type: integer, prefix: ×, label: MP}
    rows:
      - {id: individual, name: Individual, mp_factor: 1}
      - {id: small, name: Small, mp_factor: 2}
      - {id: large, name: Large, mp_factor: 3}
      - {id: huge, name: Huge, mp_factor: 4}

calculators:
  ritual:
    title: Ritual cost
    text: Potency sets the [[difficulty_levels|DL]], the [[terms/clock]] and the [[terms/mind-points|MP]]. Area multiplies the MP.
    inputs:
      potency: {type: row, table: ritual_potencies, label: Potency}
      area: {type: row, table: ritual_areas, label: Area}
    outputs:
      mp: {formula: potency.mp * area.mp_factor, label: Cost, unit: MP}
      dl: {formula: potency.dl, label: DL}
      clock: {formula: potency.clock, label: Clock, unit: sections}
    examples:
      - {title: "Minor, individual", given: {potency: minor, area: individual}, expect: {mp: 20, dl: 7, clock: 4}}
      - {title: "Major, large", given: {potency: major, area: large}, expect: {mp: 120, dl: 13, clock: 6}}
      - {title: "Extreme, huge", given: {potency: extreme, area: huge}, expect: {mp: 200, dl: 16, clock: 8}}
      - {title: A misspelt potency, given: {potency: majr, area: large}, raises: UnknownId}
