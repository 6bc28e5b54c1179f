title: T
tables:
  things:
    title: Things
    columns:
      cost: {type: integer}
    rows:
      - {id: rope, name: Rope, cost: 1}
      # expect comma-in-braces: `sharp` is left over
      - {id: axe, name: Axe, cost: 2, text: Heavy, sharp, and loud}
