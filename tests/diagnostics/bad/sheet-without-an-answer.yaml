title: T
calculators:
  # expect no-answer: shares
  fight:
    title: Fight
    inputs:
      hp: {type: integer, min: 0, max: 9, default: 9}
      shares: {type: integer, min: 0, max: 3, default: 1}
    outputs:
      left: {formula: "max(0, hp - 1)", feeds: hp}
    sheet:
      figures: [shares]
      maxima: {hp: 9 // shares}
