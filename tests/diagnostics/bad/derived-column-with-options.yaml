title: T
tables:
  things:
    title: Things
    columns:
      # expect unknown-key: `options` does not go with `formula`
      one: {formula: 1, options: [a]}
    rows:
      - {id: rope, name: Rope}
      - {id: hook, name: Hook}
