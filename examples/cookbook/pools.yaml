title: Pools
text: Rolls in which each die is read by itself.

calculators:
  highest_die:
    title: The highest die
    text: A 6 is a success, two of them a critical, and a 4 or 5 a partial success. With no dice, roll two and take the lower.
    inputs:
      size: {type: integer, min: 0, max: 10, default: 2, label: Dice}
    rolls:
      faces: {pool: (size)d6 if size > 0 else 2d6kl1}
    values:
      sixes: count(face == 6 for face in faces)
    outputs:
      outcome: "'critical' if sixes > 1 else 'success' if sixes == 1 else 'partial' if best >= 4 else 'failure'"
      best: max(faces)
    examples:
      - {given: {size: 0, faces: [6, 3]}, expect: {outcome: failure, best: 3}}
      - {given: {size: 3}, odds: {outcome: {critical: 2/27}}}

  pushed_roll:
    title: A pushed roll
    text: Each six is a success. To push, roll all but the sixes and ones again; each one then costs you.
    inputs:
      size: {type: integer, min: 1, max: 15, default: 5, label: Dice}
    rolls:
      first: {pool: (size)d6}
      pushed: {push: first, again: "face not in [1, 6]"}
    outputs:
      sixes: {formula: count(face == 6 for face in pushed), label: Sixes after the push}
      ones: {formula: count(face == 1 for face in pushed), label: Ones after the push}
      first_sixes: {formula: count(face == 6 for face in first), label: Sixes before it}
    examples:
      - {given: {size: 3, first: [6, 1, 3], pushed: [6, 1, 6]}, expect: {sixes: 2, ones: 1, first_sixes: 1}}
      - {given: {size: 5}, odds: {sixes: {1+: 1518275/1889568}}}

  tens_again:
    title: Tens add a die
    text: Each die of 8 or more is a success, and each 10 adds another die.
    inputs:
      size: {type: integer, min: 1, max: 15, default: 5, label: Dice}
    rolls:
      faces: {pool: (size)d10!}
    outputs:
      successes: count(face >= 8 for face in faces)
    examples:
      - {given: {size: 2, faces: [10, 3, 8]}, expect: {successes: 2}}
      - {given: {size: 5}, odds: {successes: {3+: 450669/2000000}}}

  hits_and_ones:
    title: Hits and ones
    text: Each 5 or 6 is a hit. If over half of the dice show 1, something goes wrong; with no hit, badly wrong.
    inputs:
      size: {type: integer, min: 1, max: 30, default: 12, label: Dice}
    rolls:
      faces: {pool: (size)d6}
    outputs:
      hits: count(face >= 5 for face in faces)
      mishap: count(face == 1 for face in faces) > size / 2
      disaster: mishap and hits == 0
    examples:
      - {given: {size: 3, faces: [1, 5, 1]}, expect: {hits: 1, mishap: true, disaster: false}}
      - {given: {size: 12}, odds: {mishap: {true: 468931/362797056}}}

  hit_wound_save:
    title: Hit, wound and save
    text: Roll a die for each attack, then one for each hit, then one for each wound.
    inputs:
      attacks: {type: integer, min: 1, max: 30, default: 10}
      hit_on: {type: integer, min: 2, max: 6, default: 3}
      wound_on: {type: integer, min: 2, max: 6, default: 4}
      save_on: {type: integer, min: 2, max: 7, default: 4}
    rolls:
      to_hit: {pool: (attacks)d6}
      to_wound: {pool: (hits)d6}
      to_save: {pool: (wounds)d6}
    outputs:
      unsaved: count(face < save_on for face in to_save)
      hits: count(face >= hit_on for face in to_hit)
      wounds: count(face >= wound_on for face in to_wound)
    examples:
      - {given: {attacks: 3, to_hit: [6, 3, 2], to_wound: [4, 1], to_save: [2]}, expect: {unsaved: 1}}
      - {given: {attacks: 10}, odds: {unsaved: {0: 9765625/60466176}}}

  matching_dice:
    title: Dice that match
    inputs:
      size: {type: integer, min: 2, max: 10, default: 5, label: Dice}
    rolls:
      faces: {pool: (size)d6}
    outputs:
      most_alike: max(count(other == face for other in faces) for face in unique(faces))
    examples:
      - {given: {size: 5, faces: [2, 5, 2, 2, 5]}, expect: {most_alike: 3}}
      - {given: {size: 5}, odds: {most_alike: {3+: 23/108}}}
