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

  battle_budget:
    title: Battle budget
    aliases: [battle builder]
    beside: challenges
    text: Spend a battle's [[encounter|soldiers]] on enemies of each [[ranks|rank]]. A soldier costs 1, an elite 2, and a champion as many as it replaces.
    inputs:
      pcs: {type: integer, min: 1, max: 12, default: 4, label: PCs, remember: party-size}
      allies: {type: integer, min: 0, max: 12, default: 0, label: Allies with a full turn}
      challenge: {type: row, table: challenges, default: normal, label: Challenge}
      soldiers: {type: integer, min: 0, max: 30, default: 0, label: Soldiers, group: Enemies}
      elites: {type: integer, min: 0, max: 15, default: 0, label: Elites, group: Enemies}
      champions:
        type: list
        of: integer
        min: 1
        max: 20
        max_items: 12
        label: Champions
        text: For each one, the number of soldiers that it replaces.
        group: Enemies
    values:
      elite_size: {formula: "ranks['elite'].soldiers", label: Soldiers that an elite replaces}
    outputs:
      left: {formula: budget - spent, label: Left to spend}
      budget: {formula: "encounter(pcs=pcs, allies=allies, challenge=challenge).soldiers", label: Budget in soldiers}
      spent:
        label: Soldiers' worth spent
        formula: soldiers + (0 if elite_size is None else elites * elite_size) + sum(champions)
      enemies: {formula: soldiers + elites + len(champions), label: Enemies}
      plays_as:
        label: The battle is
        formula: >-
          'easier than Easy' if spent < pcs + allies + challenges['easy'].extra_soldiers
          else 'Easy' if spent < pcs + allies + challenges['normal'].extra_soldiers
          else 'Normal' if spent < pcs + allies + challenges['hard'].extra_soldiers
          else 'Hard' if spent == pcs + allies + challenges['hard'].extra_soldiers
          else 'harder than Hard'
    warnings:
      - when: left < 0
        message: "The enemies are {spent - budget} over the budget of {budget}."
    notes:
      - kind: gap
        when: spent > 0
        text: The GM screen does not weigh an enemy's level against their number. Check [[enemy_strength|the level]] too.
      - kind: assumption
        when: any(replaced == 1 or replaced > 6 for replaced in champions)
        text: The GM screen lets a champion replace any number of soldiers. Other tools offer 1 to 6.
    sheet:
      noun: Battle
      shows: [left, budget, plays_as]
    examples:
      - title: An elite and two soldiers
        given: {pcs: 4, soldiers: 2, elites: 1}
        expect: {budget: 4, spent: 4, left: 0, enemies: 3, plays_as: Normal}
        warns: []
      - title: A champion with a guard
        given: {pcs: 4, allies: 1, challenge: hard, soldiers: 1, champions: [4]}
        expect: {budget: 6, spent: 5, left: 1, enemies: 2, plays_as: Normal}
      - title: Too much for three PCs
        given: {pcs: 3, elites: 1, champions: [3]}
        expect: {left: -2, plays_as: harder than Hard}
        warns: [2 over the budget of 3]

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
