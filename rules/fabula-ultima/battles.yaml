title: Designing battles
source: {page: 292}
text: Choose how many enemies the party meets, then how strong they are. The two choices are independent.
notes:
  - {kind: erratum, text: Our copy of the GM screen runs these two tables together. They are separate.}
tables:
  challenges:
    title: Number of soldiers
    aliases: [challenge]
    text: Start with one [[ranks/soldier|soldier]] for each PC. An allied NPC who takes a full turn counts as a PC.
    name_label: Challenge
    columns:
      extra_soldiers: {type: integer, signed: true, label: Extra soldiers}
    rows:
      - {id: easy, name: Easy, extra_soldiers: -1}
      - {id: normal, name: Normal, extra_soldiers: 0}
      - {id: hard, name: Hard, extra_soldiers: +1}

  enemy_levels:
    title: Enemy level
    text: Take the [[terms/party-level]] from the enemy's level.
    name_label: Expect
    columns:
      difference: {type: range, label: Levels above the party}
    rows:
      - {id: too-weak, name: Probably too weak, difference: ..-1}
      - {id: easy, name: An easy fight, difference: 0-5}
      - {id: challenging, name: A challenging fight, difference: 6-10}
      - {id: too-strong, name: Probably too strong, difference: 11+}
    notes:
      - kind: assumption
        column: difference
        printed: within 5 levels; within 10 levels
        text: As printed, the two middle bands overlap and also take in lower levels. We count upward from the Party Level and give each level one band.

calculators:
  encounter:
    title: Battle size
    aliases: [encounter, encounter builder]
    text: How many soldiers make a battle. An [[ranks/elite|elite]] or a [[ranks/champion|champion]] stands in for several.
    inputs:
      pcs: {type: integer, min: 1, max: 12, label: PCs, remember: party-size}
      allies: {type: integer, min: 0, max: 12, default: 0, label: Allies with a full turn}
      challenge: {type: row, table: challenges, default: normal, label: Challenge}
    outputs:
      soldiers: {formula: pcs + allies + challenge.extra_soldiers, label: Soldiers}
    warnings:
      - {when: soldiers == 0, message: That leaves no enemy to fight. Choose a harder challenge.}
    notes:
      - {kind: assumption, when: soldiers == 0, text: "The GM screen sets no minimum, so an easy battle for a lone PC has no soldiers."}
    examples:
      - {title: Four PCs, given: {pcs: 4}, expect: {soldiers: 4}}
      - {title: "Hard, with an ally", given: {pcs: 4, allies: 1, challenge: hard}, expect: {soldiers: 6}}
      - {title: "Easy, one PC", given: {pcs: 1, challenge: easy}, expect: {soldiers: 0}, warns: [no enemy]}

  enemy_strength:
    title: Enemy level against the party
    text: Whether an enemy of this level suits the party.
    inputs:
      party_level: {type: integer, min: 1, max: 60, label: Party Level, remember: party-level}
      enemy_level: {type: integer, min: 5, max: 60, label: Enemy level}
    outputs:
      verdict: {formula: enemy_levels.at(difference), label: Expect}
      difference: {formula: enemy_level - party_level, signed: true, label: Levels above the party}
    examples:
      - {title: 10 against 5, given: {party_level: 5, enemy_level: 10}, expect: {verdict: easy, difference: 5}}
      - {title: 20 against 10, given: {party_level: 10, enemy_level: 20}, expect: {verdict: challenging, difference: 10}}
      - {title: 30 against 19, given: {party_level: 19, enemy_level: 30}, expect: {verdict: too-strong, difference: 11}}
      - {title: 10 against 11, given: {party_level: 11, enemy_level: 10}, expect: {verdict: too-weak, difference: -1}}
