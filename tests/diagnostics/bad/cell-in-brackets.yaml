title: T
tables:
  things:
    title: Things
    columns:
      hit: {type: text}
    rows:
      - {id: rope, name: Rope, hit: none}
      # expect needs-quotes: starts with `[`
      - {id: axe, name: Axe, hit: [HR + 5]}
