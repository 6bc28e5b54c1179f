title: T
tables:
  things:
    title: Things
    columns:
      cost: {type: integer}
    rows:
      - {id: rope, name: Rope, cost: 1}
      # expect unquoted-colon: colon inside text
      - {id: axe, name: Axe: big, cost: 2}
