# One file is one page of the site. `rulebinder check` finds any slip in it.
title: Combat
text: A weapon deals its damage, less what the target's [[armour]] stops.
tables:
  weapons:
    title: Weapons
    columns:
      damage: {type: integer}
      cost: {type: integer, unit: coins}
    rows:
      - {id: dagger, name: Dagger, damage: 2, cost: 5, aliases: [knife]}
      - {id: sword, name: Sword, damage: 4, cost: 20}
      - {id: axe, name: Axe, damage: 5, cost: 25, text: It takes both hands.}
  armour:
    title: Armour
    columns:
      stops: {type: integer}
    rows:
      - {id: clothes, name: Clothes, stops: 0}
      - {id: leather, name: Leather, stops: 1}
      - {id: mail, name: Mail, stops: 3}
calculators:
  attack:
    title: Attack
    text: A critical hit doubles the weapon's damage.
    inputs:
      weapon: {type: row, table: weapons}
      target: {type: row, table: armour, default: clothes, label: Target's armour}
      critical: {type: boolean, default: false}
    values:
      blow: weapon.damage * 2 if critical else weapon.damage
    outputs:
      damage: max(0, blow - target.stops)
    examples:  # each is a test, and a preset on the site
      - {title: Sword on leather, given: {weapon: sword, target: leather}, expect: {damage: 3}}
      - {title: Dagger on mail, given: {weapon: dagger, target: mail}, expect: {damage: 0}}
