title: T
tables:
  things:
    title: Things
    rows:
      - {id: rope, name: Rope}
      - {id: hook, name: Hook}
  # expect indentation: same column as `tables`
  calculators:
  sums:
    title: Sums
    outputs: {one: 1}
