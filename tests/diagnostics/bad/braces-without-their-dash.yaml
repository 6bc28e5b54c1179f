title: T
tables:
  things:
    title: Things
    rows:
      - {id: rope, name: Rope}
      # expect yaml-syntax: lacks its dash
      {id: hook, name: Hook}
