title: T
tables:
  things:
    title: Things
    columns:
      cost: {type: integer}
    rows:
      - {id: rope, name: Rope, cost: 1}
      # expect broken-link: did you mean `[[things/rope]]`?
      - {id: axe, name: Axe, cost: 2, text: "Cuts [[rope]]."}
