title: Totals
text: Rolls whose dice are added up.

calculators:
  three_bands:
    title: Two dice in three bands
    text: Roll 2d6 and add a stat. 10 or more is a full success, and 7 to 9 a partial one.
    inputs:
      stat: {type: integer, min: -3, max: 4, default: 0, signed: true}
    rolls:
      dice: 2d6
    outputs:
      outcome: "'success' if total >= 10 else 'partial' if total >= 7 else 'miss'"
      total: dice + stat
    examples:
      - {given: {stat: 1, dice: 6}, expect: {outcome: partial}}
      - {given: {stat: 0}, odds: {outcome: {success: 1/6, partial: 5/12, miss: 5/12}}}

  against_two_dice:
    title: One die against two
    text: Roll a d6 and add a stat, to at most 10. See how many of two d10 it beats.
    inputs:
      stat: {type: integer, min: 0, max: 6, default: 2, signed: true}
    rolls:
      action: d6
      challenge: {pool: 2d10}
    outputs:
      beaten: count(score > face for face in challenge)
      is_match: {formula: "challenge[0] == challenge[1]", label: The d10 match}
      score: min(action + stat, 10)
    examples:
      - {given: {stat: 2, action: 4, challenge: [3, 6]}, expect: {beaten: 1, is_match: false}}
      - {given: {stat: 2}, odds: {beaten: {2: 139/600}}}

  percentile:
    title: Percentile with bonus dice
    text: >-
      Roll at or under your skill. Each bonus die is one more tens die, and the best result counts. Each penalty die is
      one more too, and the worst counts. A roll of 00 and 0 is 100.
    inputs:
      skill: {type: integer, min: 1, max: 99, default: 50}
      bonus: {type: integer, min: -2, max: 2, default: 0, label: Bonus dice, signed: true}
    rolls:
      units: d10-1
      tens: {pool: (d10-1)*10, times: 1 + abs(bonus)}
    values:
      results: "[100 if ten + units == 0 else ten + units for ten in tens]"
    outputs:
      success: result <= skill
      result: min(results) if bonus >= 0 else max(results)
    examples:
      - {given: {skill: 50, bonus: 1, units: 0, tens: [0, 40]}, expect: {result: 40}}
      - {given: {skill: 50, bonus: 1}, odds: {success: {true: 3/4}}}

  under_a_skill:
    title: Three dice under a skill
    text: Points buy levels above an attribute. Roll 3d6 at or under the level; 17 and 18 always fail.
    inputs:
      attribute: {type: integer, min: 3, max: 18, default: 10}
      points: {type: integer, min: 1, max: 15, default: 2}
    rolls:
      dice: 3d6
    outputs:
      success: dice <= min(level, 16)
      level: attribute + skill_costs.at(points).levels
      margin: {formula: level - dice, signed: true}
    examples:
      - {given: {attribute: 11, points: 4, dice: 13}, expect: {level: 12, success: false, margin: -1}}
      - {given: {attribute: 10, points: 2}, odds: {success: {true: 1/2}}}

  two_exploding_dice:
    title: The better of two exploding dice
    text: >-
      Roll your trait die and a d6. Each rolls on when it shows its highest face. The better total succeeds on 4, and
      every 4 above that is a raise.
    inputs:
      step: {type: integer, options: [4, 6, 8, 10, 12], default: 8, label: Trait die, prefix: d}
    rolls:
      trait: d(step)!
      wild: d6!
    outputs:
      success: best >= 4
      raises: max(0, best // 4 - 1)
      best: max(trait, wild)
    examples:
      - {given: {step: 8, trait: [8, 3], wild: 2}, expect: {best: 11, raises: 1}}
      - {given: {step: 8}, odds: {best: {4+: 13/16, 8+: 71/288}}}

  fate_dice:
    title: Fate dice
    text: Each of four dice shows a minus, a blank or a plus.
    inputs:
      skill: {type: integer, min: -2, max: 8, default: 0, signed: true}
    rolls:
      dice: 4dF
    outputs:
      total: {formula: dice + skill, signed: true}
    examples:
      - {given: {skill: 2, dice: [1, 1, 0, -1]}, expect: {total: 3}}
      - {given: {skill: 0}, odds: {total: {2+: 5/27}}}

  world:
    title: A world, roll by roll
    text: A world's air depends on its size, and its water on its air. Figures past 9 are written as letters.
    rolls:
      size: 2d6-2
      air_roll: 2d6-7+size
      water_roll: 2d6-7+air
      rumour_roll: d66
    outputs:
      code: "f'{digits.at(size).name}{digits.at(air).name}{digits.at(water).name}'"
      air: max(air_roll, 0)
      water: clamp(water_roll, 0, 10)
      rumour: rumours.at(rumour_roll)
    examples:
      - {given: {size: 8, air_roll: 12, water_roll: 11, rumour_roll: 35}, expect: {code: 8CA, rumour: trade}}
      - {odds: {air: {0: 7/72}}}

  ability_score:
    title: Four dice, dropping the lowest
    rolls:
      score: 4d6dl1
    outputs:
      total: score
      modifier: {formula: (score - 10) // 2, signed: true}
    examples:
      - {given: {score: [6, 5, 3, 1]}, expect: {total: 14, modifier: 2}}
      - {odds: {total: {18: 7/432, mean: 15869/1296}}}

  ability_scores:
    title: Six ability scores
    text: Six times, roll 4d6 and drop the lowest.
    rolls:
      scores: {pool: 4d6dl1, times: 6}
    outputs:
      best: max(scores)
      total: sum(scores)
      modifiers: {formula: sum((score - 10) // 2 for score in scores), signed: true}
    examples:
      - {given: {scores: [15, 14, 13, 12, 10, 8]}, expect: {best: 15, total: 72, modifiers: 5}}
      - {odds: {total: {mean: 15869/216}}}

  attack:
    title: An attack and its damage
    text: A 1 always misses. A 20 always hits, and doubles the damage dice.
    inputs:
      bonus: {type: integer, min: -5, max: 20, default: 5, signed: true}
      armor: {type: integer, min: 5, max: 30, default: 15}
    rolls:
      to_hit: d20
      harm: 2d8+3 if to_hit == 20 else d8+3 if hits else 0
    outputs:
      damage: harm
      hits: to_hit == 20 or (to_hit > 1 and to_hit + bonus >= armor)
    examples:
      - {given: {bonus: 5, armor: 15, to_hit: 20, harm: [8, 2]}, expect: {damage: 13}}
      - {given: {bonus: 5, armor: 15}, odds: {damage: {mean: 87/20}}}

  roll_and_keep:
    title: Roll and keep
    text: Roll some d10, each of which rolls on from a 10, and add up the best few.
    inputs:
      rolled: {type: integer, min: 1, max: 10, default: 5}
      kept: {type: integer, min: 1, max: 5, default: 3}
      target: {type: integer, min: 5, max: 80, default: 25}
    rolls:
      dice: (rolled)d10!!kh(kept)
    outputs:
      success: dice >= target
      total: dice
    examples:
      - {given: {rolled: 5, kept: 3, target: 25}, odds: {success: {true: 416697/1000000}}}

  reroll_low_dice:
    title: Rolling ones and twos again
    rolls:
      dice: 2d6ro<=2
    outputs:
      damage: dice
      gain: {formula: mean(2d6ro<=2) - mean(2d6), label: Mean gain, signed: true}
    examples:
      - {odds: {damage: {mean: 25/3}}, expect: {gain: 4/3}}

tables:
  skill_costs:
    title: What points buy
    columns:
      points: {type: range}
      levels: {type: integer, label: Levels above the attribute, signed: true}
    rows:
      - {id: dabbler, name: Dabbler, points: 1, levels: -1}
      - {id: trained, name: Trained, points: 2-3, levels: 0}
      - {id: skilled, name: Skilled, points: 4-7, levels: 1}
      - {id: expert, name: Expert, points: 8-11, levels: 2}
      - {id: master, name: Master, points: 12-15, levels: 3}

  rumours:
    title: Rumours
    die: d66
    columns:
      roll: {type: range}
    rows:
      - {id: quiet, name: All is quiet, roll: 11-26}
      - {id: trade, name: Trade is booming, roll: 31-46}
      - {id: pirates, name: Pirates are near, roll: 51-65}
      - {id: ruins, name: Old ruins were found, roll: 66}

  digits:
    title: Digits past 9
    columns:
      figure: {type: range}
    rows:
      - {id: zero, name: "0", figure: 0}
      - {id: one, name: "1", figure: 1}
      - {id: two, name: "2", figure: 2}
      - {id: three, name: "3", figure: 3}
      - {id: four, name: "4", figure: 4}
      - {id: five, name: "5", figure: 5}
      - {id: six, name: "6", figure: 6}
      - {id: seven, name: "7", figure: 7}
      - {id: eight, name: "8", figure: 8}
      - {id: nine, name: "9", figure: 9}
      - {id: ten, name: "A", figure: 10}
      - {id: eleven, name: "B", figure: 11}
      - {id: twelve, name: "C", figure: 12}
      - {id: thirteen, name: "D", figure: 13}
      - {id: fourteen, name: "E", figure: 14}
      - {id: fifteen, name: "F", figure: 15}
