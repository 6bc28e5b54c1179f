title: Fights
calculators:
  fighter:
    title: Fight tracker
    inputs:
      event: {type: choice, options: [hit, rest, drink], default: hit, label: What happens}
      damage: {type: integer, min: 0, max: 99, default: 5, shown_for: {event: [hit]}}
      critical: {type: boolean, default: false, shown_for: {event: [hit]}}
      hp: {type: integer, min: 0, max: 200, default: 20, label: HP}
      potions: {type: integer, min: 0, max: 9, optional: true, empty: Full}
      max_hp: {type: integer, min: 1, max: 200, default: 20, label: Maximum HP, group: Body}
      wounds: {type: integer, min: 0, max: 5, default: 0, group: Body}
      armour: {type: integer, min: 0, max: 5, default: 0, group: Body}
      side: {type: choice, options: [heroes, foes], default: heroes}
      sides: {type: list, of: choice, options: [heroes, foes], max_items: 99}
    rolls:
      sip: {dice: d6, shown_for: {event: [drink]}}
    requires:
      - {that: "event != 'drink' or held > 0", input: event, message: There is no potion left.}
    values:
      limit: max(1, max_hp - 2 * wounds)
      held: 2 if potions is None else potions
      bloodied: hp <= limit // 2
      outnumbered: 2 * len([other for other in sides if other == side]) < len(sides)
      taken: max(0, damage - armour) if event == 'hit' else 0
    outputs:
      hp_after:
        feeds: hp
        formula: limit if event == 'rest' else min(200, hp + sip) if event == 'drink' else max(0, hp - taken)
      potions_after: {formula: "held - 1 if event == 'drink' else held", feeds: potions}
      wounds_after: {formula: "min(5, wounds + (1 if critical else 0))", feeds: wounds}
      knocked_down: taken >= 15
    examples:
      - {title: Veteran, given: {event: rest, hp: 30, max_hp: 40, armour: 2}, expect: {hp_after: 40}}
    sheet:
      noun: Fighter
      figures: [max_hp, armour, side]
      shows: [hp, potions]
      maxima: {hp: limit, potions: 2}
      conditions: [bloodied, wounds, outnumbered]
      group_by: side
      gathers: {sides: side}
      log: {hit: "Took {damage} damage", rest: Rested}
