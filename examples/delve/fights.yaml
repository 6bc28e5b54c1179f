title: Fights
text: Each blow is one [[strike]]. The winner finds [[roll:1d4]] coins.

tables:
  weapons:
    title: Weapons
    columns:
      damage: {type: dice}
      weight: {type: number, unit: kg}
      grip: {type: choice, options: [one-handed, two-handed]}
    rows:
      - {id: dagger, name: Dagger, damage: d4, weight: 0.5, grip: one-handed, text: It can be thrown.}
      - {id: sword, name: Sword, damage: d8, weight: 1.5, grip: one-handed}
      - {id: pike, name: Pike, damage: d10, weight: 8, grip: two-handed}

calculators:
  strike:
    title: Strike
    inputs:
      weapon: {type: row, table: weapons, default: sword}
      armour: {type: integer, min: 0, max: 5, default: 2}
    rolls:
      blow: weapon.damage
    outputs:
      harm: max(0, blow - armour)
      outcome: "'wounded' if harm > 0 else 'unhurt'"
    warnings:
      - {when: armour >= weapon.damage.high, message: "{weapon.name} cannot get through this armour."}
    examples:
      - {title: A glancing blow, given: {blow: 2}, expect: {harm: 0}}
      - {title: A good blow, given: {blow: 7}, expect: {harm: 5}}
