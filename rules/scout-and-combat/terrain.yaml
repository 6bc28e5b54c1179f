title: Terrain
source: {section: Terrain overview}
text: The sheet also points to [[missing_rules/abnormal-conditions|abnormal conditions]], on page 76 of the rulebook.
notes:
  - {kind: gap, text: "The sheet has no rule for two terrains in one place, so take one at a time."}
tables:
  terrains:
    title: Terrain types
    text: Terrain can change [[terms/hit-chance|hit chance]], [[terms/defence-value|defence value]], and [[terms/hiding|crouching and hiding]].
    name_label: Terrain
    columns:
      hit: {type: integer, default: 0, signed: true, label: Hit chance}
      defence: {type: integer, default: 0, signed: true, label: Defence value}
      hide: {type: integer, default: 0, signed: true, label: Crouching and hiding}
      spares_monsters: {type: boolean, default: false, label: Spares monsters}
    rows:
      - {id: water, name: Water, hit: -1, defence: -1, text: Hip deep.}
      - {id: vegetation, name: Vegetation, hide: +2, text: Growth up to the waist.}
      - {id: flames, name: Flames, aliases: [fire], text: "A wildfire. Make a [[flame_tests|strength test]] against the smoke and heat. An adjusted roll under 12 takes 1 damage."}
      - {id: darkness, name: Darkness, hit: -3, defence: -3, spares_monsters: true, text: No light at all.}
      - {id: ground, name: Ground, text: It changes nothing.}

  flame_tests:
    title: Strength test in flames
    text: Anyone in [[terrains/flames|flames]] tests their [[terms/strength|strength]].
    name_label: Result
    columns:
      adjusted_roll: {type: range, label: Adjusted roll}
      damage: {type: integer, label: Damage}
    rows:
      - {id: hurt, name: Hurt by smoke and fire, adjusted_roll: ..11, damage: 1}
      - {id: unhurt, name: Unhurt, adjusted_roll: 12+, damage: 0}
    notes:
      - {kind: gap, text: The sheet does not say how often to test.}

calculators:
  terrain_modifiers:
    title: Terrain modifiers
    text: What the terrain does to a character's [[terms/hit-chance|hit chance]], [[terms/defence-value|defence value]] and [[terms/hiding|hiding]].
    inputs:
      terrain: {type: row, table: terrains, label: Terrain}
      monster: {type: boolean, default: false, label: Is a monster}
    values:
      spared: {formula: monster and terrain.spares_monsters, label: Spared as a monster}
    outputs:
      hit: {formula: 0 if spared else terrain.hit, signed: true, label: Hit chance}
      defence: {formula: 0 if spared else terrain.defence, signed: true, label: Defence value}
      hide: {formula: 0 if spared else terrain.hide, signed: true, label: Crouching and hiding}
    warnings:
      - {when: terrain == 'flames', message: Flames also call for a strength test.}
    examples:
      - {title: PC in the dark, given: {terrain: darkness, monster: false}, expect: {hit: -3, defence: -3, hide: 0}}
      - {title: Monster in the dark, given: {terrain: darkness, monster: true}, expect: {hit: 0, defence: 0, hide: 0}}
      - {title: Monster in water, given: {terrain: water, monster: true}, expect: {hit: -1, defence: -1, hide: 0}}
      - {title: In vegetation, given: {terrain: vegetation}, expect: {hit: 0, defence: 0, hide: 2}}

  flames:
    title: Damage from flames
    text: The damage from one [[flame_tests|strength test]] in a wildfire.
    inputs:
      adjusted_roll: {type: integer, min: -20, max: 60, label: Adjusted strength roll}
    outputs:
      damage: {formula: flame_tests.at(adjusted_roll).damage, label: Damage}
    examples:
      - {title: Roll of 11, given: {adjusted_roll: 11}, expect: {damage: 1}}
      - {title: Roll of 12, given: {adjusted_roll: 12}, expect: {damage: 0}}
