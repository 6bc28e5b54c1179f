title: Symbols and cards
text: A table with a die is a die with faces of its own.

tables:
  skill_die:
    title: Skill die
    die: d8
    columns:
      roll: {type: range}
      successes: {type: integer, default: 0}
      boons: {type: integer, default: 0}
    rows:
      - {id: blank, name: Blank, roll: 1}
      - {id: success, name: Success, roll: 2-4, successes: 1}
      - {id: two-successes, name: Two successes, roll: 5, successes: 2}
      - {id: boon, name: Boon, roll: 6-7, boons: 1}
      - {id: both, name: Success and boon, roll: 8, successes: 1, boons: 1}

  trouble_die:
    title: Trouble die
    die: d6
    columns:
      roll: {type: range}
      failures: {type: integer, default: 0}
      banes: {type: integer, default: 0}
    rows:
      - {id: blank, name: Blank, roll: 1}
      - {id: failure, name: Failure, roll: 2-3, failures: 1}
      - {id: bane, name: Bane, roll: 4-5, banes: 1}
      - {id: both, name: Failure and bane, roll: 6, failures: 1, banes: 1}

  deck:
    title: A deck of cards
    die: d52
    columns:
      card: {type: range}
    rows:
      - {id: number, name: Number card, card: 1-36}
      - {id: court, name: Court card, card: 37-48}
      - {id: ace, name: Ace, card: 49-52}

calculators:
  symbol_dice:
    title: Symbols that cancel
    text: Each failure cancels a success, and each bane a boon. One success left over is enough.
    inputs:
      skill: {type: integer, min: 0, max: 8, default: 3, label: Skill dice}
      trouble: {type: integer, min: 0, max: 8, default: 2, label: Trouble dice}
    rolls:
      good: {table: skill_die, count: skill}
      bad: {table: trouble_die, count: trouble}
    outputs:
      success: successes > 0
      successes: sum(die.successes for die in good) - sum(die.failures for die in bad)
      boons: {formula: sum(die.boons for die in good) - sum(die.banes for die in bad), signed: true}
    examples:
      - {given: {skill: 2, trouble: 1, good: [two-successes, boon], bad: [both]}, expect: {successes: 1, boons: 0}}
      - {given: {skill: 1, trouble: 1}, odds: {success: {true: 3/8}}}

  hand_of_cards:
    title: A hand of cards
    inputs:
      size: {type: integer, min: 1, max: 13, default: 5, label: Cards}
    rolls:
      hand: {table: deck, count: size, put_back: false}
    outputs:
      aces: count(card == 'ace' for card in hand)
      court_cards: count(card == 'court' for card in hand)
    examples:
      - {given: {size: 3, hand: [ace, court, ace]}, expect: {aces: 2, court_cards: 1}}
      - {given: {size: 5}, odds: {aces: {1+: 18472/54145}}}
